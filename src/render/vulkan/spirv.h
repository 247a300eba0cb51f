#pragma once

#include <cstdint>
#include <span>

#include "render/frame.h"

namespace sward::vulkan {

struct Spirv {
  std::span<const uint32_t> vertex{};
  std::span<const uint32_t> pixel{};
  std::span<const uint32_t> depth{};
  std::span<const uint32_t> compute{};
  // The shaders' specialisation constant: a bit for each feature that is off.
  uint32_t (*featuresOffIn)(const Constants& pass, const Constants& draw) = nullptr;
};

// Made by glslang at build time.
const Spirv& spirvOf(Program program);
std::span<const uint32_t> clearSpirv();
std::span<const uint32_t> resolveSpirv();

}  // namespace sward::vulkan
