#include "grass/ground.h"

#include "grass/techniques.h"
#include "grass/views.h"

namespace sward {

void addSoil(const Stage& stage, const GroundCover& cover, Draws& draws) {
  const TerrainSettings& terrain = stage.scene.plants.terrain;
  if (countsCost(stage.scene.output.view) || terrain.extent == 0) return;
  if (!terrain.texture.path.empty()) return addTerrain(stage, terrain, cover, draws);
  shader::SoilConstants constants{};
  constants.centerColor = floats(terrain.soilColor);
  constants.edgeColor = floats(terrain.soilEdgeColor);
  constants.sharesPerMetre = float(1 / terrain.extent);
  addGround(stage, Program::soil, constants, cover, draws);
}

}  // namespace sward
