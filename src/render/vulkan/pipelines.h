#pragma once

#include <compare>
#include <cstdint>
#include <map>

#include "render/frame.h"
#include "render/vulkan/device.h"

namespace sward::vulkan {

// The one descriptor set of every program: the b registers, then the t registers.
constexpr uint32_t kConstantSlots = 2;
constexpr uint32_t kFirstBufferBinding = kConstantSlots;
constexpr uint32_t kFirstTextureBinding = kFirstBufferBinding + kBufferSlots;
constexpr uint32_t kBindings = kFirstTextureBinding + kTextureSlots;

vk::DescriptorType descriptorTypeOf(uint32_t binding);

struct PipelineState {
  Program program{};
  uint32_t featuresOff = 0;  // from Spirv::featuresOffIn
  Format format = Format::rgba8;
  int samples = 1;
  bool hasDepthBuffer = false;
  Depth depth = Depth::off;
  Blend blend = Blend::replace;

  auto operator<=>(const PipelineState&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 sees a 0
};

// Makes each pipeline on first use.
class Pipelines {
 public:
  explicit Pipelines(const Device& device);

  vk::DescriptorSetLayout setLayout() const { return *setLayout_; }
  vk::PipelineLayout layout() const { return *layout_; }
  vk::Pipeline get(const PipelineState& state);

 private:
  vk::raii::Pipeline make(const PipelineState& state) const;

  const Device& device_;
  vk::raii::DescriptorSetLayout setLayout_{nullptr};
  vk::raii::PipelineLayout layout_{nullptr};
  std::map<PipelineState, vk::raii::Pipeline> made_;
};

}  // namespace sward::vulkan
