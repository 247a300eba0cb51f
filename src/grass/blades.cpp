#include "grass/ground.h"
#include "grass/techniques.h"
#include "shaders/constants/blade.h"

namespace sward {

shader::Sway travellingSway(const Stage& stage, double height) {
  return swayOf(stage, glm::dvec2(0.45, 0.25) * height, {1.6, 3.1}, 0.4, 0.3);
}

void addBlades(const Stage& stage, const BladeSettings& blades, const BladeStyle& style, const Planter& planter,
               Draws& draws) {
  const Planting planting = planter(
      stage.reachOf(Field::kTallestPlant * blades.height, blades.width / 2 + stage.field.swayBound(style.sway)));
  Draw draw = stage.draw(
      Program::blade,
      shader::BladeConstants{.placement = planting.placement,
                             .sway = style.sway,
                             .rootColor = floats(blades.rootColor),
                             .halfWidth = float(blades.width / 2),
                             .tipColor = floats(blades.tipColor),
                             .height = float(blades.height),
                             .tipGlow = style.varied ? shader::float3{0.04f, 0.07f, 0.02f} : shader::float3{},
                             .segments = float(blades.segments),
                             .darkestTint = style.varied ? 0.8f : 1,
                             .lightestTint = style.varied ? 1.15f : 1,
                             .unused = {}});
  // Both edges meet at the tip.
  draw.vertexCount = 2 * blades.segments + 1;
  planting.addTo(draws.solid, std::move(draw));
}

void drawBlades(const Stage& stage, Draws& draws) {
  const BladeSettings& blades = stage.scene.plants.blades;
  addSoil(stage, {.plantHeight = blades.height}, draws);
  addBlades(
      stage, blades, {.sway = travellingSway(stage, blades.height)},
      [&](Reach reach) { return scatterOver(stage, {.count = blades.count, .radius = blades.radius}, reach); }, draws);
}

}  // namespace sward
