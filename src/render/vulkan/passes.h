#pragma once

#include <cstdint>

#include "render/frame.h"
#include "render/vulkan/pipelines.h"
#include "render/vulkan/resources.h"
#include "render/vulkan/uploads.h"

namespace sward::vulkan {

// One descriptor set a draw and one for the Resolver, for one frame at a time.
class Descriptors {
 public:
  // Frees the last frame's.
  void reset(const Device& device, const Frame& frame);
  vk::DescriptorSet allocate(const Device& device, vk::DescriptorSetLayout layout) const;

 private:
  vk::raii::DescriptorPool pool_{nullptr};
  uint32_t capacity_ = 0;
};

// Turns a frame's passes into commands.
struct PassRecorder {
  void record(const Pass& pass, const Attachments<Surface>& attached) const;

  const Device& device;
  Pipelines& pipelines;
  Uploads& uploads;
  const Descriptors& descriptors;
  FrameSurfaces<Surface>& surfaces;
  const vk::raii::CommandBuffer& commands;
};

}  // namespace sward::vulkan
