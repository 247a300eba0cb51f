#pragma once

#include "shaders/constants/types.h"

namespace sward::shader {

struct SkyConstants {
  float3 cloudColor;
  float unused;
  float3 shadeColor;
  float unusedToo;
};

struct BallConstants {
  float3 center;
  float radius;
  float3 color;
  float rings;
};

}  // namespace sward::shader
