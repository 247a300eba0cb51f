#pragma once

#include "shaders/bindings/scalar.h"
#include "shaders/constants/picture.h"
#include "shaders/constants/placement.h"

namespace sward::shader::scalar {

// The shaders' library on plain floats, for host code that needs a plant's place or the ground's height. It gives
// the very bits that the CPU back end computes. No function changes anything, but HLSL cannot say `const`.
struct Field : Resources {
#include "shaders/library.inc"
};

}  // namespace sward::shader::scalar

namespace sward {

using shader::scalar::Field;

inline Field seededField(int seed) {
  Field field{};
  field.perPass.seed = uint32_t(seed);
  // Odd for any seed, so that the hash stays one to one.
  field.perPass.hashMultiplier = 0x7FEB352Du + (field.perPass.seed >> 29) * 0x1B873592u;
  return field;
}

}  // namespace sward
