#pragma once

#include <array>

#include "render/vulkan/descriptors.h"
#include "render/vulkan/resources.h"

namespace sward::vulkan {

// The part of the range of depths that a pass draws into.
struct DepthBand {
  float least = 0;
  float most = 1;
  bool needsClear = true;
};

// For a Device with slowRaster, where clearing and resolving a multisampled picture takes as long as drawing a
// simple one. Other GPUs do both almost for nothing, and would lose their compression and coarse depth tests to this.
class SlowRaster {
 public:
  explicit SlowRaster(const Device& device);

  // These two compute, which all of the GPU's processors can do.
  void clear(const vk::raii::CommandBuffer& commands, const Descriptors& descriptors, Surface& samples,
             const std::array<float, 4>& color) const;
  void resolve(const vk::raii::CommandBuffer& commands, const Descriptors& descriptors, Surface& samples,
               const Buffer& picture) const;

  // Each pass draws wholly in front of the last, so the buffer is cleared only when the bands run out.
  static DepthBand nextBand(Surface& depth);

 private:
  vk::DescriptorSet describe(const Descriptors& descriptors, const Surface& samples) const;
  void dispatch(const vk::raii::CommandBuffer& commands, vk::Pipeline pipeline, vk::DescriptorSet set,
                Surface& samples) const;

  const Device& device_;
  vk::raii::DescriptorSetLayout setLayout_{nullptr};
  vk::raii::PipelineLayout layout_{nullptr};
  vk::raii::Pipeline clear_{nullptr};
  vk::raii::Pipeline resolve_{nullptr};
};

}  // namespace sward::vulkan
