#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "shaders/bindings/resources.h"

// The dialect on plain floats: for host code, and for the uniform values of the vector binding.
namespace sward::shader::scalar {

using Real = float;
using Bits = uint;
using Mask = bool;

// A NaN in either argument gives the second, on every processor.
inline float min(float a, float b) { return a < b ? a : b; }
inline float max(float a, float b) { return a > b ? a : b; }
inline float abs(float x) { return std::fabs(x); }
inline float floor(float x) { return std::floor(x); }
inline float sqrt(float x) { return std::sqrt(x); }
inline bool any(bool mask) { return mask; }
inline float choose(bool mask, float yes, float no) { return mask ? yes : no; }
inline uint choose(bool mask, uint yes, uint no) { return mask ? yes : no; }
inline float toReal(uint bits) { return float(int32_t(bits)); }
inline float realOf(uint bits) { return std::bit_cast<float>(bits); }
inline uint bitsOf(float real) { return std::bit_cast<uint>(real); }
inline uint wordAt(const BufferView& words, uint index) { return words.words[std::min(index, words.last)]; }
inline uint texelAt(const TextureView& image, uint index, uint plane) {
  return image.texels[size_t{plane} * (size_t{image.last} + 1) + std::min(index, image.last)];
}

#include "shaders/bindings/derived.inc"

}  // namespace sward::shader::scalar
