#pragma once

#include <cstdint>

#include "render/frame.h"
#include "render/vulkan/device.h"

namespace sward::vulkan {

constexpr uint32_t kStorageBuffersAPass = 5;  // for ComputeRaster

// The descriptor sets of one frame at a time.
class Descriptors {
 public:
  // Frees the last frame's.
  void reset(const Device& device, const Frame& frame);
  vk::DescriptorSet allocate(const Device& device, vk::DescriptorSetLayout layout) const;

 private:
  vk::raii::DescriptorPool pool_{nullptr};
  uint32_t capacity_ = 0;
};

}  // namespace sward::vulkan
