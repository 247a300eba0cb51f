#pragma once

#include "shaders/constants/ground.h"
#include "shaders/constants/placement.h"

namespace sward::shader {

// What a meadow's plants and its ground share, so that they meet without a seam.
struct Sward {
  Lattice patches;
  Wave stripes;
  float3 dryColor;
  float dryness;
};

// Values of `head`; any other is a flower.
static const uint kNoHead = 0u;
static const uint kSeedHead = 1u;

struct StalkConstants {
  Placement placement;
  Sward sward;
  Lattice clumps;
  Lattice drifts;
  float4 coarsenAt;  // x, y, z: the distances by which a blade has 4, 2 and 1 segments
  float3 rootColor;
  float height;
  float3 tipColor;
  float width;
  float3 headColor;
  float headSize;
  float3 eyeColor;
  uint head;
  float lean;
  float pliancy;
  float clumping;
  float patchiness;
  float2 swayTurns;
  float breeze;
  float segments;
  float3 unused;
  uint band;
};

struct TurfConstants {
  GroundMesh mesh;
  Sward sward;
  Lattice tufts;
  float3 rootColor;
  float thinning;
  float3 tipColor;
  float sparseness;  // how much of the ground shows between the nearest blades
  float3 soilColor;
  float pliancy;
};

}  // namespace sward::shader
