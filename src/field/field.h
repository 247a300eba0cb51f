#pragma once

#include "shaders/bindings/scalar.h"
#include "shaders/constants/picture.h"
#include "shaders/constants/placement.h"

namespace sward::shader::scalar {

// The shaders' library on plain floats, for host code that needs a plant's place or the ground's height. It gives
// the very bits that the CPU back end computes. No function changes anything, but HLSL cannot say `const`.
struct Field : Resources {
  // clang-format off
#include "shaders/library/math.hlsl"
#include "shaders/library/noise.hlsl"
#include "shaders/library/filtering.hlsl"
#include "shaders/library/ground.hlsl"
#include "shaders/library/wind.hlsl"
#include "shaders/library/plants.hlsl"
#include "shaders/library/light.hlsl"
#include "shaders/library/views.hlsl"
  // clang-format on
};

}  // namespace sward::shader::scalar

namespace sward {

using shader::scalar::Field;

inline Field seededField(int seed) {
  Field field{};
  field.stage.seed = uint32_t(seed);
  // Odd for any seed, so that the hash stays one to one.
  field.stage.hashMultiplier = 0x7FEB352Du + (field.stage.seed >> 29) * 0x1B873592u;
  return field;
}

}  // namespace sward
