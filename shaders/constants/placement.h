#pragma once

#include "shaders/constants/pass.h"

namespace sward::shader {

// A size that grows in, and later shrinks away, with distance from the camera.
struct Fade {
  float growFrom;
  float growPerMetre;
  float goneAt;
  float shrinkPerMetre;
  float3 distantColor;  // what a plant turns into as it shrinks or recedes
  float blendPerMetre;  // 0 to keep its own
};

// Where a draw's plants stand. Instances come in runs, one row of the buffer `runs` each.
struct Placement {
  Fade fade;
  uint runShift;
  uint endless;  // hashed from patches of ground, or else scattered over a disc
  uint originX;  // in the smallest patches
  uint originZ;
  float radius;    // of the disc, or the half-side of the square outside which no patch grows anything
  float fullness;  // the disc's count, or the patches' plants a square metre
  float thinning;  // the distance at which plants start to thin out; 0 for never
  uint salt;       // tells one kind of plant from another
};

// Two sines that bend a plant by `reach` metres at its tip.
struct Sway {
  float2 reach;
  float firstTurns;
  float secondTurns;
  float2 unused;
  float secondWeight;
  float turnsPerMetre;  // the first sine travels along x
};

}  // namespace sward::shader
