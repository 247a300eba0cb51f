#include "world/frame/memory.h"

#include "world/frame/lens.h"
#include "world/frame/sub_frames.h"
#include "world/techniques/techniques.h"

namespace sward {

size_t bytesToDraw(const Scene& scene) {
  const size_t pixels = size_t(scene.output.width) * scene.output.height;
  const bool changes = scene.animation.contains("time.shutter") || scene.animation.contains("output.supersample");
  const size_t subFrames = changes ? SIZE_MAX : subFramesOf(scene).size();
  size_t bytes = 4 * pixels;
  if (subFrames > 1) bytes += 4 * pixels * kSubFramesASum;
  if (subFrames > kSubFramesASum || scene.output.view == View::overdraw) bytes += 16 * pixels;
  if (scene.surroundings.light.enabled) bytes += size_t{4} * shadowMapSide(scene) * shadowMapSide(scene);
  if (const auto plantBytes = rendererOf(scene.technique).plantBytes) bytes += plantBytes(scene.plants, pixels);
  return bytes;
}

}  // namespace sward
