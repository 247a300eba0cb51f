#include "job/run/painter.h"

#include <algorithm>

#include "media/common/alpha.h"
#include "motion/moment.h"

namespace sward {

Painter::Painter(const Clip& clip, Renderer renderer, StepTimes& times)
    : clip_(clip), renderer_(renderer), times_(times), panels_(panelsOf(clip)), overlays_(clip, panels_) {
  for (const Panel& panel : panels_) {
    Pictures own = renderer.inputs.picturesOf(panel.scene);
    pictures_.color.merge(own.color);
    pictures_.grey.merge(own.grey);
  }
}

std::future<Image> Painter::start(int64_t frame) const {
  size_t begin = 0;
  size_t end = panels_.size();
  if (clip_.layout == Layout::sequence) {
    const auto hasStarted = [&](const Panel& panel) { return panel.firstFrame <= frame; };
    end = std::partition_point(panels_.begin(), panels_.end(), hasStarted) - panels_.begin();
    begin = end - 1;
  }
  std::vector<Started> started;
  for (size_t panel = begin; panel < end; ++panel) {
    const StepTime::Lap lap(times_.sources[panel].compose);
    const int64_t ownFrame = frame - panels_[panel].firstFrame;
    started.push_back(
        {.panel = panel,
         .frame = ownFrame,
         .picture = renderer_.backend.submit(renderer_.composer.frame(panels_[panel].scene, pictures_, ownFrame))});
  }
  return std::async(std::launch::deferred, &Painter::finish, this, std::move(started), frame);
}

Image Painter::finish(std::vector<Started> started, int64_t frame) const {
  std::vector<Image> pictures;
  for (Started& each : started) {
    const StepTime::Lap lap(times_.sources[each.panel].draw);
    pictures.push_back(each.picture.get());
  }
  const StepTime::Lap lap(times_.captions);
  for (size_t index = 0; index < started.size(); ++index) {
    overlays_.drawOnPanel(pictures[index], started[index].panel, started[index].frame);
  }
  Image picture = joined(std::move(pictures), frame);
  overlays_.drawOnWhole(picture, frame);
  if (clip_.transparent()) unpremultiply(picture);
  return picture;
}

Image Painter::joined(std::vector<Image> pictures, int64_t frame) const {
  const Scene& scene = clip_.scene();
  if (clip_.layout == Layout::grid) {
    std::vector<Cell> cells;
    cells.reserve(panels_.size());
    for (const Panel& panel : panels_) cells.push_back(panel.cell);
    return joinedAsGrid(pictures, cells, scene.output.width, scene.output.height, clip_.transparent());
  }
  if (clip_.layout == Layout::wipe) {
    const auto placed = momentAt(scene, frame).scene.compare.wipe;
    wipeInto(pictures[0], pictures[1], placed.value_or(swingingWipe(double(frame) / double(clip_.length))));
  }
  return pictures.front();
}

}  // namespace sward
