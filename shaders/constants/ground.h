#pragma once

#include "shaders/constants/picture.h"

namespace sward::shader {

// The mesh of the ground. Each row of `runs` is a square patch: x, z and side on the grid, and its seams.
struct GroundMesh {
  uint cellShift;  // a patch is 2^cellShift quads a side
  float extent;
  float morphFrom;  // in sides of a patch; by the end a patch has its parent's grid
  float morphPerSide;
  float2 gridOrigin;
  float metresPerUnit;  // of the grid, which is a height map's own
  float patchCount;
};

struct SoilConstants {
  GroundMesh mesh;
  float3 centerColor;
  float sharesPerMetre;  // of the way to the edge
  float3 edgeColor;
  float unused;
};

struct TerrainConstants {
  GroundMesh mesh;
  Lattice cells;  // of the noise, or the picture's tiles
  Picture image;  // of no size for the noise
  float3 darkColor;
  uint smoothed;  // octaves finer than a pixel fade out
  float3 lightColor;
  float unused;
};

}  // namespace sward::shader
