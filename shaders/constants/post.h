#pragma once

#include "shaders/constants/types.h"

namespace sward::shader {

// Adds up to four pictures of the target's size.
struct SumConstants {
  float2 unused;
  uint count;
  float weight;
};

// Turns a picture of counts into colours.
struct RampConstants {
  float3 unused;
  uint asNumbers;  // the count's bytes in red, green and blue
};

}  // namespace sward::shader
