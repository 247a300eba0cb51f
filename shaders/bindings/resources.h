#pragma once

#include <cstdint>

#include "shaders/constants/pass.h"
#include "shaders/slots.h"

// HLSL's annotations mean nothing in C++.
#define CONSTANT static constexpr
#define LOOP
#define nointerpolation
#define withDerivatives

namespace sward::shader {

// Reading past the end of either view gives its last element, since dead lanes hold any index at all.
struct BufferView {
  const uint32_t* words;
  uint32_t last;
};

struct TextureView {
  const uint32_t* texels;
  uint32_t width;
  uint32_t last;
  uint32_t floatChannels;  // whether each channel is a plane of floats, rather than a byte of the texel
};

// What a shader can read in C++.
struct Resources {
  PassConstants perPass;
#define SWARD_DECLARE_BUFFER(name) BufferView name;
#define SWARD_DECLARE_TEXTURE(name) TextureView name;
  SWARD_FOR_EACH_BUFFER(SWARD_DECLARE_BUFFER)
  SWARD_FOR_EACH_TEXTURE(SWARD_DECLARE_TEXTURE)
};

}  // namespace sward::shader
