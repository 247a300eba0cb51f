#pragma once

#include "shaders/constants/picture.h"
#include "shaders/constants/placement.h"

namespace sward::shader {

// Values of `alpha`; 0 tests it against the cutoff.
static const uint kAlphaToCoverage = 1u;
static const uint kAlphaBlend = 2u;

struct CardConstants {
  Placement placement;
  Sway sway;
  Picture image;
  float width;
  float height;
  float cutoff;
  uint quads;  // a single one turns to face the camera
  uint alpha;
  uint band;
  float2 unused;
};

}  // namespace sward::shader
