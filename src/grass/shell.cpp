#include <bit>

#include "grass/ground.h"
#include "grass/techniques.h"

namespace sward {
namespace {

// The side of a layer's quads: hills need them small, and a ball's trail smaller.
constexpr double kHillQuadMetres = 1;
constexpr double kTrailQuadMetres = 0.3;
constexpr uint32_t kMostGridShift = 8;
constexpr uint32_t kLeastFinShift = 5;

uint32_t gridShiftFor(const Stage& stage, double extent) {
  const shader::StageConstants& constants = stage.field.stage;
  if (constants.land.relief == 0 && constants.winds.pushes == 0 && constants.light.cloudDarkness == 0) return 0;
  const double quadMetres = constants.winds.trailSegments > 0 ? kTrailQuadMetres : kHillQuadMetres;
  return std::clamp(uint32_t(std::bit_width(uint32_t(2 * extent / quadMetres))), 4u,
                    stage.endless() ? 6u : kMostGridShift);
}

void addFins(const Stage& stage, shader::StrandConstants strands, Draws& draws) {
  const float lastRow = std::floor(strands.extent * strands.cells.cellsPerMetre - 0.5f);
  const float rows = 2 * (lastRow + 1);
  if (rows <= 0) return;
  strands.gridShift = std::max(strands.gridShift, kLeastFinShift);
  strands.firstSlice = -lastRow - 1;
  for (const uint32_t alongZ : {0u, 1u}) {
    const double eye = alongZ != 0 ? stage.camera.position.x : stage.camera.position.z;
    strands.finsAlongZ = alongZ;
    strands.slicesBelow =
        std::clamp(std::round(float(eye) * strands.cells.cellsPerMetre) - strands.firstSlice, 0.0f, rows);
    Draw draw = stage.draw(Program::fin, strands);
    draw.vertexCount = 10;
    draw.instanceCount = int(rows) << strands.gridShift;
    draws.solid.push_back(std::move(draw));
  }
}

}  // namespace

shader::StrandConstants strandsOf(const Stage& stage, const ShellSettings& shell) {
  const WindSettings& wind = stage.scene.surroundings.wind;
  // Taller grass has longer waves.
  const double scale = shell.height / ShellSettings{}.height;
  shader::StrandConstants strands{};
  strands.cells = stage.lattice(shell.cellSize);
  strands.fade = noFade();
  strands.sheetWave = stage.wave({0.15, 0.12}, 1.3 * wind.speed);
  strands.broadWave = stage.wave(stage.downwind({-0.33, -0.12}) / scale, 1.3 * wind.speed);
  strands.fineWave = stage.wave(stage.downwind({-0.5, 0.55}) / scale, 2.9 * wind.speed);
  strands.reach = floats(stage.downwind({0.7, 0.28}) * (wind.strength * scale));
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
  strands.gridShift = gridShiftFor(stage, shell.extent);
  strands.layers = float(shell.layers);
  return strands;
}

void addLayers(const Stage& stage, const ShellSettings& shell, shader::StrandConstants strands, Draws& draws) {
  int count = shell.layers - int(strands.firstSlice);
  if (shell.onlyLayer) {
    strands.firstSlice = float(*shell.onlyLayer);
    count = *shell.onlyLayer < shell.layers ? 1 : 0;
  }
  if (count <= 0) return;
  const float eyeLevel = stage.castsShadows ? 1 : stage.field.stage.camera.heightAboveGround / strands.height;
  strands.slicesBelow = std::clamp(std::ceil(eyeLevel * strands.layers) - strands.firstSlice, 0.0f, float(count));
  Draw draw = stage.draw(Program::shell, strands);
  draw.instanceCount = count << 2 * strands.gridShift;
  draws.solid.push_back(std::move(draw));
}

void drawShell(const Stage& stage, Draws& draws) {
  const ShellSettings& shell = stage.scene.plants.shell;
  const shader::StrandConstants strands = strandsOf(stage, shell);
  addSoil(stage, draws);
  // Fins first: where they show at all, they hide most of the layers.
  if (shell.fins && !shell.onlyLayer && !stage.castsShadows) addFins(stage, strands, draws);
  addLayers(stage, shell, strands, draws);
}

}  // namespace sward
