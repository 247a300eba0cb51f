#include "shaders/constants/blade.h"
#include "world/techniques/ground.h"
#include "world/techniques/techniques.h"

namespace sward {

shader::Sway travellingSway(const DrawContext& context, double height) {
  return swayOf(context, glm::dvec2(0.45, 0.25) * height, {1.6, 3.1}, 0.4, 0.3);
}

void addBlades(const DrawContext& context, const BladeSettings& blades, const BladeStyle& style, const Planter& planter,
               Draws& draws) {
  const Planting planting = planter(
      context.reachOf(Field::kTallestPlant * blades.height, blades.width / 2 + context.field.swayBound(style.sway)));
  Draw draw = context.draw(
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

static void drawBlades(const DrawContext& context, Draws& draws) {
  const BladeSettings& blades = context.scene.plants.blades;
  addSoil(context, {.plantHeight = blades.height}, draws);
  addBlades(
      context, blades, {.sway = travellingSway(context, blades.height)},
      [&](Reach reach) { return scatterOver(context, {.count = blades.count, .radius = blades.radius}, reach); },
      draws);
}

static size_t bladesBytes(const Plants& plants, size_t pixels) {
  return bytesToScatter(plants.blades.count, false, pixels);
}

TechniqueRenderer bladesRenderer() { return {.draw = drawBlades, .plantBytes = bladesBytes}; }

}  // namespace sward
