#pragma once

#include "render/frame.h"
#include "render/vulkan/compute_raster.h"
#include "render/vulkan/pipelines.h"
#include "render/vulkan/resources.h"
#include "render/vulkan/uploads.h"

namespace sward::vulkan {

// Turns a frame's passes into commands.
struct PassRecorder {
  // With a `picture`, the target's pixels end up there, and perhaps only there.
  void record(const Pass& pass, const Target& target, const Buffer* picture) const;

  const Device& device;
  Pipelines& pipelines;
  ComputeRaster* computeRaster;  // null on most devices
  Uploads& uploads;
  const Descriptors& descriptors;
  FrameSurfaces<Surface>& surfaces;
  const vk::raii::CommandBuffer& commands;
};

}  // namespace sward::vulkan
