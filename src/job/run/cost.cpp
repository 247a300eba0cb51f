#include "job/run/cost.h"

#include <algorithm>

#include "diff/agreement.h"
#include "diff/ssim.h"
#include "media/common/alpha.h"
#include "platform/interrupt.h"
#include "report/preview.h"
#include "world/views.h"

namespace sward {
namespace {

constexpr int kFramesCounted = 3;
constexpr int kFramesCompared = 5;

// At most `most`, from the first to the last. Scenes that play in turn are sampled where the first one plays.
FrameList spreadOf(const Clip& clip, const FrameList& rendered, int most) {
  FrameList frames = clip.layout == Layout::sequence ? FrameList::firstFrames(frameCount(clip.scene())) : rendered;
  if (frames.size() <= most) return frames;
  FrameList spread;
  for (int sample = 0; sample < most; ++sample) spread.append(frames[(frames.size() - 1) * sample / (most - 1)]);
  return spread;
}

Scene atFullSize(const Clip& clip, const ClipSource& source) {
  Scene scene = source.variant.scene;
  scene.output.width = clip.scene().output.width;
  scene.output.height = clip.scene().output.height;
  return scene;
}

Cost costOf(const Scene& scene, const FrameList& sampled, Renderer renderer) {
  const Pictures pictures = renderer.inputs.picturesOf(scene);
  int64_t instances = 0;
  int64_t triangles = 0;
  int64_t shaded = 0;
  int most = 0;
  for (int64_t index = 0; index < sampled.size(); ++index) {
    throwIfInterrupted();
    for (const Pass& pass : renderer.composer.frame(scene, pictures, sampled[index]).passes) {
      for (const Draw& draw : pass.draws) {
        instances += draw.instanceCount;
        triangles += int64_t(draw.instanceCount) * (draw.vertexCount - 2);
      }
    }
    const Image counts =
        renderer.backend.submit(renderer.composer.overdrawFrame(scene, pictures, sampled[index])).get();
    for (int y = 0; y < counts.height(); ++y) {
      for (int x = 0; x < counts.width(); ++x) {
        const int count = overdrawAt(counts, x, y);
        shaded += count;
        most = std::max(most, count);
      }
    }
  }
  const auto samples = double(sampled.size());
  return {.instances = double(instances) / samples,
          .triangles = double(triangles) / samples,
          .meanOverdraw = double(shaded) / samples / scene.output.width / scene.output.height,
          .mostOverdraw = most};
}

// The first drawing builds the buffers and textures, which later frames of a clip do not pay for.
Image drawTimed(const Scene& scene, int64_t frame, Renderer renderer, std::vector<double>& milliseconds) {
  const Pictures pictures = renderer.inputs.picturesOf(scene);
  const auto draw = [&] {
    throwIfInterrupted();
    return renderer.backend.submit(renderer.composer.frame(scene, pictures, frame)).get();
  };
  draw();
  const auto start = std::chrono::steady_clock::now();
  Image picture = draw();
  milliseconds.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  unpremultiply(picture);
  return picture;
}

}  // namespace

std::vector<Cost> costsOf(const Clip& clip, const FrameList& frames, Renderer renderer) {
  std::vector<Cost> costs;
  costs.reserve(clip.sources.size());
  for (const ClipSource& source : clip.sources) {
    costs.push_back(costOf(atFullSize(clip, source), spreadOf(clip, frames, kFramesCounted), renderer));
  }
  return costs;
}

std::vector<QualityMetrics> qualityMetricsOf(const Clip& clip, const FrameList& frames, Renderer renderer) {
  const FrameList sampled = spreadOf(clip, frames, kFramesCompared);
  const auto samples = double(sampled.size());
  std::vector<QualityMetrics> qualityMetrics(clip.sources.size());
  std::vector<double> errors(qualityMetrics.size());
  std::vector<std::vector<double>> milliseconds(qualityMetrics.size());
  for (int64_t sample = 0; sample < sampled.size(); ++sample) {
    Image first;
    for (size_t index = 0; index < qualityMetrics.size(); ++index) {
      const Image picture =
          drawTimed(atFullSize(clip, clip.sources[index]), sampled[sample], renderer, milliseconds[index]);
      if (index == 0) first = picture;
      // A copy, since a back end's picture may not outlive it.
      if (sample == 0) qualityMetrics[index].preview = previewOf(picture).clone();
      errors[index] += agreementOf(first, picture).meanSquareError;
      qualityMetrics[index].ssim += ssimOf(first, picture);
    }
  }
  for (size_t index = 0; index < qualityMetrics.size(); ++index) {
    std::sort(milliseconds[index].begin(), milliseconds[index].end());
    qualityMetrics[index].millisecondsPerFrame = milliseconds[index][milliseconds[index].size() / 2];
    qualityMetrics[index].psnr = psnrOf(errors[index] / samples);
    qualityMetrics[index].ssim /= samples;
  }
  return qualityMetrics;
}

}  // namespace sward
