#pragma once

#include <cstdint>
#include <span>

#include "render/programs.h"

namespace sward::vulkan {

struct Spirv {
  std::span<const uint32_t> vertex{};
  std::span<const uint32_t> pixel{};
  std::span<const uint32_t> depth{};
};

// Made by glslang at build time.
const Spirv& spirvOf(Program program);

}  // namespace sward::vulkan
