#pragma once

#include "grass/ground_mesh.h"
#include "grass/placement.h"

namespace sward {

// Makes `draws.ground` from a program whose constants start with the mesh.
template <typename Block>
void addGround(const Stage& stage, Program program, Block constants, const GroundCover& cover, Draws& draws) {
  if (stage.castsShadows) return;
  const GroundPatches patches =
      groundPatches(stage, cover, stage.endless() ? kUnbounded : stage.scene.plants.terrain.extent);
  if (patches.table->empty()) return;
  constants.mesh = patches.mesh;
  Draw& draw = draws.ground.emplace(stage.draw(program, constants));
  patches.bindTo(draw);
  // Flat ground never hides the grass that stands on it, even from below.
  if (!stage.endless() && stage.field.stage.land.relief == 0) draw.depth = Depth::off;
}

// Bare earth, or terrain.texture. The views that count cost leave it out.
void addSoil(const Stage& stage, const GroundCover& cover, Draws& draws);

}  // namespace sward
