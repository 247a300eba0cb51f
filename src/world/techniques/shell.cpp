#include <bit>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "world/techniques/ground.h"
#include "world/techniques/techniques.h"

namespace sward {
namespace {

// The side of a flat layer's quads: gusts need them small, and a ball's trail smaller.
constexpr double kGustQuadMetres = 1;
constexpr double kTrailQuadMetres = 0.3;
constexpr uint32_t kMostGridShift = 8;
constexpr double kLayersForgiveBy = 4;
constexpr uint32_t kLeastFinShift = 5;
constexpr float kMostFinPieces = 250'000;

uint32_t gridShiftFor(const DrawContext& context, double extent) {
  const shader::PassConstants& constants = context.field.perPass;
  if (constants.land.relief == 0 && constants.winds.pushes == 0 && constants.light.cloudDarkness == 0) return 0;
  const double quadMetres = constants.winds.trailSegments > 0 ? kTrailQuadMetres : kGustQuadMetres;
  return std::clamp(uint32_t(std::bit_width(uint32_t(2 * extent / quadMetres))), 4u,
                    context.endless() ? 6u : kMostGridShift);
}

void addFins(const DrawContext& context, shader::StrandConstants strands, Draws& draws) {
  const float lastRow = std::floor(strands.extent * strands.cells.cellsPerMetre - 0.5f);
  const float rows = 2 * (lastRow + 1);
  if (rows <= 0) return;
  strands.gridShift = std::max(strands.gridShift, kLeastFinShift);
  if (context.heightMap) {
    // A piece is straight, so it should span no more than a texel.
    const double texels =
        2 * strands.extent / context.scene.surroundings.ground.mapSize * context.heightMap->texture.width;
    const auto pieces = uint32_t(std::min<double>(texels, kMostFinPieces / rows));
    strands.gridShift = std::max(strands.gridShift, uint32_t(std::bit_width(pieces)));
  }
  strands.firstSlice = -lastRow - 1;
  for (const uint32_t alongZ : {0u, 1u}) {
    const double eye = alongZ != 0 ? context.camera.position.x : context.camera.position.z;
    strands.finsAlongZ = alongZ;
    strands.slicesBelow =
        std::clamp(std::round(float(eye) * strands.cells.cellsPerMetre) - strands.firstSlice, 0.0f, rows);
    Draw draw = context.draw(Program::fin, strands);
    draw.vertexCount = 10;
    draw.instanceCount = int(rows) << strands.gridShift;
    draws.solid.push_back(std::move(draw));
  }
}

}  // namespace

shader::StrandConstants strandsOf(const DrawContext& context, const ShellSettings& shell) {
  const WindSettings& wind = context.scene.surroundings.wind;
  // Taller grass has longer waves.
  const double scale = shell.height / ShellSettings{}.height;
  shader::StrandConstants strands{};
  strands.cells = context.lattice(shell.cellSize);
  strands.fade = noFade();
  strands.sheetWave = context.windWave({0.15, 0.12}, 1.3);
  strands.broadWave = context.windWave(context.downwind({-0.33, -0.12}) / scale, 1.3);
  strands.fineWave = context.windWave(context.downwind({-0.5, 0.55}) / scale, 2.9);
  strands.reach = floats(context.downwind({0.7, 0.28}) * (wind.strength * scale));
  strands.rootColor = floats(shell.rootColor);
  strands.tipColor = floats(shell.tipColor);
  strands.extent = float(shell.extent);
  strands.height = float(shell.height);
  strands.density = shell.stage >= ShellStage::density ? float(shell.density) : 1;
  strands.shortest = float(shell.shortest);
  strands.thickness = float(shell.thickness);
  strands.lean = float(shell.lean);
  strands.highestKept = shell.stage >= ShellStage::height ? 1 : kUnbounded;
  strands.extraRadius = shell.stage == ShellStage::cone ? 0 : 1e6f;
  strands.solidBelow = shell.base ? 1e-6f : -1;
  strands.flutter = float(0.12 * std::min(wind.strength, 1.5));
  strands.windAtStrands = shell.wind == ShellWind::strand;
  strands.gridShift = gridShiftFor(context, shell.extent);
  strands.layers = float(shell.layers);
  return strands;
}

GroundCover coverOf(const DrawContext& context, const ShellSettings& shell) {
  const shader::float2 sway = strandsOf(context, shell).reach;
  return {.plantHeight = shell.height,
          .layers = shell.layers,
          .extent = shell.extent,
          .reach = context.reachOf(1.1 * shell.height, glm::length(glm::vec2(sway.x, sway.y)))};
}

void addLayers(const DrawContext& context, const ShellSettings& shell, shader::StrandConstants strands,
               const GroundCover& cover, Draws& draws) {
  int count = shell.layers - int(strands.firstSlice);
  if (shell.onlyLayer) {
    strands.firstSlice = float(*shell.onlyLayer);
    count = *shell.onlyLayer < shell.layers ? 1 : 0;
  }
  if (count <= 0) return;
  const float eyeLevel = context.castsShadows ? 1 : context.field.perPass.camera.heightAboveGround / strands.height;
  strands.slicesBelow = std::clamp(std::ceil(eyeLevel * strands.layers) - strands.firstSlice, 0.0f, float(count));
  if (context.field.perPass.land.relief == 0) {
    draws.solid.emplace_back(context.draw(Program::shell, strands)).instanceCount = count << 2 * strands.gridShift;
    return;
  }
  const GroundPatches patches = context.endless() ? groundPatches(context, cover, kUnbounded, shell.extent)
                                                  : groundPatches(context, cover, shell.extent);
  if (patches.words->empty()) return;
  strands.mesh = patches.mesh;
  patches.bindTo(draws.solid.emplace_back(context.draw(Program::shell, strands)), count);
}

static void drawShell(const DrawContext& context, Draws& draws) {
  const ShellSettings& shell = context.scene.plants.shell;
  const shader::StrandConstants strands = strandsOf(context, shell);
  GroundCover cover = coverOf(context, shell);
  // Layers rise and fall with the mesh, so it buries nothing, and each of its quads is drawn many times.
  cover.plantHeight *= kLayersForgiveBy;
  GroundCover overSoil = cover;
  // Where a hill's edge is seen side on, depth is too coarse to keep soil under a solid layer.
  overSoil.hidesGround =
      shell.base && shell.layers > 0 && shell.onlyLayer.value_or(0) == 0 && context.field.perPass.land.relief > 0;
  addSoil(context, overSoil, draws);
  // Fins first: where they show at all, they hide most of the layers.
  if (shell.fins && !shell.onlyLayer && !context.castsShadows) addFins(context, strands, draws);
  addLayers(context, shell, strands, cover, draws);
}

TechniqueRenderer shellRenderer() { return {.draw = drawShell}; }

}  // namespace sward
