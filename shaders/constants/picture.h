#pragma once

#include "shaders/constants/pass.h"

namespace sward::shader {

// The texture `picture`. Its mip levels lie one under another; see levelRow().
struct Picture {
  float2 size;
  float lastLevel;
  float anisotropy;
};

}  // namespace sward::shader
