#include "grass/memory.h"

#include "grass/lens.h"
#include "grass/sub_frames.h"

namespace sward {

static int scatteredCount(const Scene& scene) {
  if (scene.technique == Technique::billboard) return scene.plants.billboard.count;
  if (scene.technique == Technique::hybrid) return scene.plants.hybrid.blades.count;
  return scene.technique == Technique::blades ? scene.plants.blades.count : 0;
}

size_t bytesToDraw(const Scene& scene) {
  const size_t pixels = size_t(scene.output.width) * scene.output.height;
  const bool changes = scene.animation.contains("time.shutter") || scene.animation.contains("output.supersample");
  const size_t subFrames = changes ? SIZE_MAX : subFramesOf(scene).size();
  size_t bytes = 4 * pixels;
  if (subFrames > 1) bytes += 4 * pixels * kSubFramesASum;
  if (subFrames > kSubFramesASum || scene.output.view == View::overdraw) bytes += 16 * pixels;
  if (scene.surroundings.light.enabled) bytes += size_t{4} * shadowMapSide(scene) * shadowMapSide(scene);
  // Sorting plants takes 16 bytes each, or 40 for blending. On the CPU each tile that one touches takes 4 more,
  // and a plant spans more tiles in a larger picture.
  const bool blends = scene.technique == Technique::billboard && scene.plants.billboard.alpha == CardAlpha::blend;
  bytes += size_t(scatteredCount(scene)) * ((blends ? 40 : 16) + pixels / 1'000'000);
  // The usual meadow draws a plant for every two pixels, and each takes about 12 bytes.
  if (scene.technique == Technique::meadow)
    bytes += size_t(6 * double(pixels) * crowdingOf(scene.plants.meadow) / crowdingOf({}));
  return bytes;
}

}  // namespace sward
