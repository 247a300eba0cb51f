#include "world/techniques/ground.h"

#include "world/techniques/techniques.h"
#include "world/views.h"

namespace sward {

void addSoil(const DrawContext& context, const GroundCover& cover, Draws& draws) {
  const TerrainSettings& terrain = context.scene.plants.terrain;
  if (countsCost(context.scene.output.view) || terrain.extent == 0) return;
  if (!terrain.texture.path.empty()) return addTerrain(context, terrain, cover, draws);
  shader::SoilConstants constants{};
  constants.centerColor = floats(terrain.soilColor);
  constants.edgeColor = floats(terrain.soilEdgeColor);
  constants.sharesPerMetre = float(1 / terrain.extent);
  addGround(context, Program::soil, constants, cover, draws);
}

}  // namespace sward
