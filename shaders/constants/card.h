#pragma once

#include "shaders/constants/picture.h"
#include "shaders/constants/placement.h"

namespace sward::shader {

struct CardConstants {
  Placement placement;
  Sway sway;
  Picture image;
  float width;
  float height;
  float cutoff;
  uint quads;  // a single one turns to face the camera
  uint alpha;  // as enum CardAlpha
  uint band;
  float2 unused;
};

}  // namespace sward::shader
