#pragma once

#include <cstdint>

#include "shaders/constants/stage.h"

// HLSL's annotations mean nothing in C++.
#define CONSTANT static constexpr
#define LOOP
#define nointerpolation
#define graded

namespace sward::shader {

// Reading past the end of either view gives its last element, since dead lanes hold any index at all.
struct TableView {
  const uint32_t* words;
  uint32_t last;
};

struct TextureView {
  const uint32_t* texels;
  uint32_t width;
  uint32_t last;
  uint32_t floatChannels;  // whether each channel is a plane of floats, rather than a byte of the texel
};

// What a shader can read in C++, in the order of the registers in gpu.hlsl.
struct Resources {
  StageConstants stage;
  TableView runs;
  TableView plantNumbers;
  TableView trail;
  TextureView picture;
  TextureView secondPicture;
  TextureView thirdPicture;
  TextureView fourthPicture;
  TextureView heightMap;
  TextureView densityMap;
  TextureView shadowMap;
  TextureView hillShadowMap;
};

}  // namespace sward::shader
