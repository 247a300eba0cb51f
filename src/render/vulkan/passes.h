#pragma once

#include "render/frame.h"
#include "render/vulkan/pipelines.h"
#include "render/vulkan/resources.h"
#include "render/vulkan/slow_raster.h"
#include "render/vulkan/uploads.h"

namespace sward::vulkan {

// Turns a frame's passes into commands.
struct PassRecorder {
  void record(const Pass& pass, const Attachments<Surface>& attached) const;

  const Device& device;
  Pipelines& pipelines;
  const SlowRaster* slowRaster;  // null on most devices
  Uploads& uploads;
  const Descriptors& descriptors;
  FrameSurfaces<Surface>& surfaces;
  const vk::raii::CommandBuffer& commands;
};

}  // namespace sward::vulkan
