#pragma once

#include "shaders/constants/placement.h"

namespace sward::shader {

struct BladeConstants {
  Placement placement;
  Sway sway;
  float3 rootColor;
  float halfWidth;
  float3 tipColor;
  float height;
  float3 tipGlow;
  float segments;
  float darkestTint;
  float lightestTint;
  float2 unused;
};

}  // namespace sward::shader
