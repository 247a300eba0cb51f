#pragma once

#include "grass/stage.h"
#include "shaders/constants/ground.h"

namespace sward {

// The patches of ground that may show: one quad when it is flat and has an edge, else finer toward the camera.
struct GroundPatches {
  shader::GroundMesh mesh{};
  std::shared_ptr<const Table> table{};
  bool flat = false;
};

GroundPatches groundPatches(const Stage& stage);

// Makes `draws.ground` from a program whose constants start with the mesh.
template <typename Block>
void addGround(const Stage& stage, Program program, Block constants, Draws& draws) {
  if (stage.castsShadows) return;
  const GroundPatches patches = groundPatches(stage);
  if (patches.table->empty()) return;
  constants.mesh = patches.mesh;
  Draw& draw = draws.ground.emplace(stage.draw(program, constants));
  draw.tables[kRunsSlot] = patches.table;
  draw.vertexCount = 2 * ((1 << patches.mesh.cellShift) + 1);
  draw.instanceCount = int(patches.table->size() / 3) << patches.mesh.cellShift;
  // Flat ground never hides the grass that stands on it, even from below.
  if (patches.flat) draw.depth = Depth::off;
}

// Bare earth. The views that count cost leave it out.
void addSoil(const Stage& stage, Draws& draws);

}  // namespace sward
