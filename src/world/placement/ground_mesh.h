#pragma once

#include "shaders/constants/ground.h"
#include "world/draw_context.h"

namespace sward {

// What stands on the ground, which decides how closely the mesh must follow it.
struct GroundCover {
  double plantHeight = 1;
  double farthestPlant = 0;  // from the eye, on a field with no edge
  // For shells, which are drawn on the ground's own patches: how many, and how far they reach from it.
  int layers = 0;
  double extent = 0;
  Reach reach{};
  bool hidesGround = false;  // within `extent`, so those patches are left out
};

// The patches of ground that may show, nearest first.
struct GroundPatches {
  shader::GroundMesh mesh{};
  std::shared_ptr<const WordBuffer> words{};

  // Gives the draw each row of each patch as an instance, that many times over.
  void bindTo(Draw& draw, int copies = 1) const;
};

// One quad where the ground is flat and has an edge. Otherwise the mesh strays from the ground that plants stand on by
// less than a pixel, or by a small share of their height. Whatever `extent` and `within` leave out, the patches that
// remain are the same.
GroundPatches groundPatches(const DrawContext& context, const GroundCover& cover, double extent,
                            double within = INFINITY);

}  // namespace sward
