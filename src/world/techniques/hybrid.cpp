
#include "world/techniques/techniques.h"

namespace sward {

static void drawHybrid(const DrawContext& context, Draws& draws) {
  const HybridSettings& hybrid = context.scene.plants.hybrid;
  const BladeSettings& blades = hybrid.blades;
  TerrainSettings terrain = context.scene.plants.terrain;
  if (hybrid.matched) terrain = matchedTo(terrain, blades.rootColor, blades.tipColor);
  addTerrain(context, terrain, {.plantHeight = blades.height}, draws);

  const auto planter = [&](Reach reach) {
    if (!hybrid.fadeDistance) return scatterOver(context, {.count = blades.count, .radius = blades.radius}, reach);
    const double fade = *hybrid.fadeDistance;
    return growIn(
        context,
        {.density = densityOf(blades),
         .fade = blendedInto(context, fadeOut(0.45 * fade, fade), terrain, hybrid.matched ? 2 * fade : kUnbounded),
         .extent = terrain.extent},
        reach);
  };
  const shader::Sway sway = swayOf(context, {0.3 * blades.height, 0}, {1.6, 0}, 0);
  addBlades(context, blades, {.sway = sway, .varied = false}, planter, draws);
}

static size_t hybridBytes(const Plants& plants, size_t pixels) {
  return bytesToScatter(plants.hybrid.blades.count, false, pixels);
}

TechniqueRenderer hybridRenderer() { return {.draw = drawHybrid, .plantBytes = hybridBytes}; }

}  // namespace sward
