#include <glm/common.hpp>

#include "world/techniques/techniques.h"

namespace sward {
namespace {

constexpr uint32_t kMiddleBand = 1;

// Cards and shells shade themselves differently from blades, so the one palette is trimmed to match on screen.
Color shaded(const Color& color, double gain) { return {color.red * gain, color.green * gain, color.blue * gain}; }

void addMiddleCards(const DrawContext& context, const LodSettings& lod, const shader::Fade& fade, Draws& draws) {
  const BillboardSettings& own = context.scene.plants.billboard;
  const BillboardSettings cards{.shape = CardShape::cross,
                                .mipmaps = Mipmaps::coverage,
                                .alpha = CardAlpha::coverage,
                                .texture = own.texture,
                                .cutoff = own.texture.path.empty() ? BillboardSettings().cutoff : own.cutoff,
                                .width = 1.3 * lod.height,
                                .height = 0.9 * lod.height,
                                .thinningDistance = 1.5 * lod.bladeDistance,
                                .card = {.strokes = 12,
                                         .strokeWidth = 0.6,
                                         .taper = 1,
                                         .rootColor = shaded(lod.rootColor, 1.1),
                                         .tipColor = shaded(lod.tipColor, 0.94)}};
  const Patches patches{
      .density = lod.cardDensity, .fade = fade, .thinningDistance = *cards.thinningDistance, .kind = 1};
  addCards(context, cards, kMiddleBand, [&](Reach reach) { return growIn(context, patches, reach); }, draws);
}

void addMiddleShells(const DrawContext& context, const LodSettings& lod, const shader::Fade& fade, GroundCover& cover,
                     Draws& draws) {
  const ShellSettings shell{.layers = 12,
                            .density = 1,
                            .wind = ShellWind::strand,
                            .height = 1.5 * lod.height,
                            .extent = 1.1 * fade.goneAt,
                            .cellSize = 0.3 * lod.height,
                            .thickness = 0.45,
                            .rootColor = shaded(lod.rootColor, 1.1),
                            .tipColor = lod.tipColor};
  shader::StrandConstants strands = strandsOf(context, shell);
  // On flat ground the layers follow the camera by whole quads, so that the gusts' shape on them holds still.
  const double quad = 2 * shell.extent / (1 << std::max(strands.gridShift, 6u));
  const glm::dvec2 eye = context.eyeInWorld();
  strands.center = floats(glm::round(eye / quad) * quad - context.origin);
  strands.fade = fade;
  strands.fades = 1;
  strands.band = kMiddleBand;
  strands.firstSlice = 1;  // the lowest layer would lie in the ground
  cover = coverOf(context, shell);
  cover.farthestPlant = lod.middleDistance;
  addLayers(context, shell, strands, cover, draws);
}

}  // namespace

static void drawLod(const DrawContext& context, Draws& draws) {
  const LodSettings& lod = context.scene.plants.lod;
  const BladeSettings blades{.segments = 4,
                             .width = 0.07 * lod.height,
                             .height = lod.height,
                             .rootColor = lod.rootColor,
                             .tipColor = lod.tipColor};
  const TerrainSettings& own = context.scene.plants.terrain;
  const TerrainSettings terrain =
      matchedTo({.texture = own.texture, .tile = own.tile, .anisotropy = own.anisotropy, .cellSize = 3}, lod.rootColor,
                lod.tipColor);
  const auto blended = [&](const shader::Fade& fade) {
    return blendedInto(context, fade, terrain, lod.middleDistance);
  };
  const Patches nearPatches{.density = lod.bladeDensity,
                            .fade = blended(fadeOut(0.5 * lod.bladeDistance, lod.bladeDistance))};
  addBlades(
      context, blades, {.sway = travellingSway(context, 0.6 * lod.height)},
      [&](Reach reach) { return growIn(context, nearPatches, reach); }, draws);

  // The middle band is grown before the blades are gone, so that the ground never shows between them.
  const shader::Fade fade =
      fadeBetween(0.3 * lod.bladeDistance, 0.9 * lod.bladeDistance, 0.45 * lod.middleDistance, lod.middleDistance);
  GroundCover cover{.plantHeight = lod.height, .farthestPlant = std::max(lod.bladeDistance, lod.middleDistance)};
  if (lod.middle == MiddleBand::cards) {
    addMiddleCards(context, lod, blended(fade), draws);
  } else {
    addMiddleShells(context, lod, blended(fade), cover, draws);
  }
  addTerrain(context, terrain, cover, draws);
}

TechniqueRenderer lodRenderer() { return {.draw = drawLod}; }

}  // namespace sward
