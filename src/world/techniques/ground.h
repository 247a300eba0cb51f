#pragma once

#include "world/placement/ground_mesh.h"
#include "world/placement/placement.h"

namespace sward {

// Makes `draws.ground` from a program whose constants start with the mesh.
template <typename Block>
void addGround(const DrawContext& context, Program program, Block constants, const GroundCover& cover, Draws& draws) {
  if (context.castsShadows) return;
  const GroundPatches patches =
      groundPatches(context, cover, context.endless() ? kUnbounded : context.scene.plants.terrain.extent);
  if (patches.words->empty()) return;
  constants.mesh = patches.mesh;
  Draw& draw = draws.ground.emplace(context.draw(program, constants));
  patches.bindTo(draw);
  // Flat ground never hides the grass that stands on it, even from below.
  if (!context.endless() && context.field.perPass.land.relief == 0) draw.depth = Depth::off;
}

// Bare earth, or terrain.texture. The views that count cost leave it out.
void addSoil(const DrawContext& context, const GroundCover& cover, Draws& draws);

}  // namespace sward
