#include "grass/ground.h"

#include <bit>
#include <glm/common.hpp>

#include "grass/nearest_first.h"
#include "grass/placement.h"
#include "grass/views.h"

namespace sward {
namespace {

constexpr uint32_t kGroundCellShift = 3;
constexpr float kFinestPatch = 2;
// A patch splits when the eye is nearer than this many of its sides. A finer neighbour then has its parent's grid
// by the time they meet, and the parent has not yet begun to change its own (Strugar, 2009).
constexpr float kSplitWithinSides = 4;
constexpr float kMorphFromSides = 1.45f * kSplitWithinSides;
constexpr float kMorphToSides = 1.95f * kSplitWithinSides;

struct Square {
  glm::vec2 corner{};
  float side = 0;
};

void splitGround(const Stage& stage, Square square, float extent, std::vector<Square>& leaves, NearestFirst& order) {
  const glm::vec2 least = square.corner;
  const glm::vec2 most = square.corner + square.side;
  if (std::max({least.x, least.y, -most.x, -most.y}) >= extent) return;
  // As a patch takes its parent's grid, it can sink or rise with ground just outside it.
  const float margin = square.side / (1 << kGroundCellShift);
  if (!stage.frustum.touches(stage.groundUnder(least - margin, most + margin))) return;
  const shader::Camera& camera = stage.field.stage.camera;
  const float range =
      Box{{least.x, 0, least.y}, {most.x, 0, most.y}}.nearestTo({camera.eye.x, camera.heightAboveGround, camera.eye.z});
  if (square.side <= kFinestPatch || range >= kSplitWithinSides * square.side) {
    order.add(range, leaves.size());
    leaves.push_back(square);
    return;
  }
  const float half = square.side / 2;
  for (int child = 0; child < 4; ++child)
    splitGround(stage, {least + glm::vec2(child & 1, child >> 1) * half, half}, extent, leaves, order);
}

void appendSquare(Table& table, Square square) {
  for (const float value : {square.corner.x, square.corner.y, square.side})
    table.push_back(std::bit_cast<uint32_t>(value));
}

}  // namespace

GroundPatches groundPatches(const Stage& stage) {
  const float extent = stage.endless() ? kUnbounded : float(stage.scene.plants.terrain.extent);
  const shader::StageConstants& constants = stage.field.stage;
  Table table;
  // Cloud shadows are worked out at vertices, so they need a mesh too.
  if (!stage.endless() && constants.land.relief == 0 && constants.light.cloudDarkness == 0) {
    appendSquare(table, {{-extent, -extent}, 2 * extent});
    return {.mesh = {.cellShift = 0, .extent = extent, .morphFrom = 0, .morphPerSide = 0},
            .table = std::make_shared<const Table>(std::move(table)),
            .flat = true};
  }

  // Sixteen squares of the world's own grid surround the eye out past the corners of the far plane.
  const double side = std::bit_ceil(uint64_t(2 * stage.scene.camera.farPlane) + 4);
  const glm::dvec2 eye = stage.eyeInWorld();
  const glm::dvec2 first = (glm::round(eye / side) - 2.0) * side - stage.origin;
  std::vector<Square> leaves;
  NearestFirst order;
  for (int root = 0; root < 16; ++root)
    splitGround(stage, {first + glm::dvec2(root & 3, root >> 2) * side, float(side)}, extent, leaves, order);
  for (const uint32_t index : order.sorted()) appendSquare(table, leaves[index]);
  return {.mesh = {.cellShift = kGroundCellShift,
                   .extent = extent,
                   .morphFrom = kMorphFromSides,
                   .morphPerSide = 1 / (kMorphToSides - kMorphFromSides)},
          .table = std::make_shared<const Table>(std::move(table)),
          .flat = !stage.endless() && constants.land.relief == 0};
}

void addSoil(const Stage& stage, Draws& draws) {
  const TerrainSettings& terrain = stage.scene.plants.terrain;
  if (countsCost(stage.scene.output.view) || terrain.extent == 0) return;
  shader::SoilConstants constants{};
  constants.centerColor = floats(terrain.soilColor);
  constants.edgeColor = floats(terrain.soilEdgeColor);
  constants.sharesPerMetre = float(1 / terrain.extent);
  addGround(stage, Program::soil, constants, draws);
}

}  // namespace sward
