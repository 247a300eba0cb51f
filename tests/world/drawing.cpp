#include "drawing.h"

#include <cstdlib>

#include "render/cpu/cpu_backend.h"
#include "scene/load/load.h"

namespace sward::test {

Drawing::Drawing(const std::string& toml, const std::vector<std::string>& overrides)
    : scene(loadSceneText(toml, "test.toml", {.set = overrides}).front().scene) {}

Frame Drawing::frame(int64_t number) const { return composer_.frame(scene, pictures, number); }

Image Drawing::image(int64_t number) const { return openCpuBackend()->submit(frame(number)).get(); }

Image Drawing::overdraw() const { return openCpuBackend()->submit(composer_.overdrawFrame(scene, pictures, 0)).get(); }

double meanDifference(const Image& a, const Image& b, int top) {
  double sum = 0;
  for (size_t index = top * a.rowBytes(); index < a.bytes().size(); ++index) {
    if (index % 4 != 3) sum += std::abs(a.bytes()[index] - b.bytes()[index]);
  }
  return sum / (3.0 * a.width() * (a.height() - top));
}

double flicker(const Drawing& drawing, int steps, int top) {
  double sum = 0;
  Image last = drawing.image(0);
  for (int step = 1; step <= steps; ++step) {
    const Image next = drawing.image(step);
    sum += meanDifference(last, next, top);
    last = next;
  }
  return sum / steps;
}

double meanOf(const Image& image, int channel, int top, int bottom) {
  if (bottom < 0) bottom = image.height();
  double sum = 0;
  for (size_t index = top * image.rowBytes() + channel; index < bottom * image.rowBytes(); index += 4)
    sum += image.bytes()[index];
  return sum / (double(image.width()) * (bottom - top));
}

double shareOf(const Image& image, const std::function<bool(const uint8_t* pixel)>& counts) {
  double sum = 0;
  for (size_t index = 0; index < image.bytes().size(); index += 4) sum += counts(&image.bytes()[index]) ? 1 : 0;
  return sum / (double(image.width()) * image.height());
}

int64_t instancesIn(const Pass& pass) {
  int64_t sum = 0;
  for (const Draw& draw : pass.draws) sum += draw.instanceCount;
  return sum;
}

}  // namespace sward::test
