
#include "grass/techniques.h"

namespace sward {

void drawHybrid(const Stage& stage, Draws& draws) {
  const HybridSettings& hybrid = stage.scene.plants.hybrid;
  const BladeSettings& blades = hybrid.blades;
  TerrainSettings terrain = stage.scene.plants.terrain;
  if (hybrid.matched) terrain = matchedTo(terrain, blades.rootColor, blades.tipColor);
  addTerrain(stage, terrain, {.plantHeight = blades.height}, draws);

  const auto planter = [&](Reach reach) {
    if (!hybrid.fadeDistance) return scatterOver(stage, {.count = blades.count, .radius = blades.radius}, reach);
    const double fade = *hybrid.fadeDistance;
    return growIn(
        stage,
        {.density = densityOf(blades),
         .fade = blendedInto(stage, fadeOut(0.45 * fade, fade), terrain, hybrid.matched ? 2 * fade : kUnbounded),
         .extent = terrain.extent},
        reach);
  };
  const shader::Sway sway = swayOf(stage, {0.3 * blades.height, 0}, {1.6, 0}, 0);
  addBlades(stage, blades, {.sway = sway, .varied = false}, planter, draws);
}

}  // namespace sward
