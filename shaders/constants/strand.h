#pragma once

#include "shaders/constants/ground.h"
#include "shaders/constants/placement.h"

namespace sward::shader {

// The cones that shells, fins and rays all show.
struct StrandConstants {
  GroundMesh mesh;  // of each layer on hills; on flat ground it has no cells, and a layer is a plain grid
  Lattice cells;
  Fade fade;
  Wave sheetWave;
  Wave broadWave;
  Wave fineWave;
  float2 center;
  float2 reach;  // of the wind, at the top of the stack
  float3 rootColor;
  float extent;
  float3 tipColor;
  float height;
  float density;
  float shortest;
  float thickness;
  float lean;
  float highestKept;  // these three lift the discards that a teaching stage leaves out
  float extraRadius;
  float solidBelow;
  float flutter;  // in cells
  uint windAtStrands;
  uint fades;
  uint gridShift;  // a flat layer is 2^gridShift quads a side, and a fin as many long
  uint band;
  float layers;
  float firstSlice;   // layers and rows of fins are slices
  float slicesBelow;  // how many lie before the eye along their axis
  uint finsAlongZ;
  float3 unused;
  uint steps;
};

}  // namespace sward::shader
