#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <tuple>

#include "render/vulkan/descriptors.h"
#include "render/vulkan/pipelines.h"
#include "render/vulkan/resources.h"

namespace sward::vulkan {

// Draws opaque passes in compute shaders, for GPUs that give few of their processors to graphics.
// shaders/vulkan/compute_draw.glsl has the method.
class ComputeRaster {
 public:
  // One pass, ready to be recorded.
  struct Work {
    const Pass& pass;
    const Target& target;
    std::span<const vk::DescriptorSet> inputs;  // of each draw
    // Where the result goes: one or the other.
    Surface* surface = nullptr;
    const Buffer* picture = nullptr;
  };

  ComputeRaster(const Device& device, vk::DescriptorSetLayout inputLayout);

  // False where the order of drawing matters, or the target is too large.
  bool canDraw(const Pass& pass, const Target& target) const;
  void record(const vk::raii::CommandBuffer& commands, const Descriptors& descriptors, const Work& work);
  void nextFrame() { scratch_.nextFrame(); }

 private:
  vk::raii::Pipeline makePipeline(std::span<const uint32_t> spirv, uint32_t featuresOff = 0,
                                  uint32_t samples = 1) const;
  vk::Pipeline pipelineFor(const Pass& pass, const Draw& draw);

  const Device& device_;
  vk::raii::DescriptorSetLayout setLayout_{nullptr};
  vk::raii::PipelineLayout layout_{nullptr};
  vk::raii::Pipeline clear_{nullptr};
  vk::raii::Pipeline resolve_{nullptr};
  std::map<std::tuple<Program, uint32_t, int>, vk::raii::Pipeline> draws_;  // by the features that are off, and samples
  // Not from Resources, whose buffers a later frame may fill without waiting for this one.
  Pool<size_t, Buffer> scratch_;
};

}  // namespace sward::vulkan
