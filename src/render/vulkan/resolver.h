#pragma once

#include "render/vulkan/resources.h"

namespace sward::vulkan {

// Averages a multisampled picture straight into a buffer, in one compute pass instead of a resolve and a copy.
// A data-centre GPU draws with a few of its processors but computes with all, so there it is many times faster.
class Resolver {
 public:
  explicit Resolver(const Device& device);

  bool takes(const SurfaceShape& shape) const;
  vk::DescriptorSetLayout setLayout() const { return *setLayout_; }
  void record(const vk::raii::CommandBuffer& commands, vk::DescriptorSet set, Surface& samples,
              const Buffer& picture) const;

 private:
  const Device& device_;
  vk::raii::DescriptorSetLayout setLayout_{nullptr};
  vk::raii::PipelineLayout layout_{nullptr};
  vk::raii::Pipeline pipeline_{nullptr};
};

}  // namespace sward::vulkan
