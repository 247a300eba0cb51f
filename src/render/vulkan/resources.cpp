#include "render/vulkan/resources.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"

namespace sward::vulkan {

vk::Format formatOf(Format format) {
  switch (format) {
    case Format::rgba8:
      return vk::Format::eR8G8B8A8Unorm;
    case Format::rgba32f:
      return vk::Format::eR32G32B32A32Sfloat;
    case Format::r32f:
      return vk::Format::eR32Sfloat;
    case Format::depth:
      return vk::Format::eD32Sfloat;
  }
  return vk::Format::eUndefined;
}

Buffer::Buffer(const Device& device, size_t bytes, Memory kind) {
  if (bytes > device.mostBufferBytes) refuseSize(bytes);
  using Usage = vk::BufferUsageFlagBits;
  vk::BufferCreateInfo info{.size = bytes, .usage = Usage::eTransferSrc | Usage::eTransferDst};
  if (kind == Memory::device)
    info.usage |= Usage::eUniformBuffer | Usage::eUniformTexelBuffer | Usage::eStorageBuffer | Usage::eIndirectBuffer;
  if (device.families.size() > 1) {
    info.setSharingMode(vk::SharingMode::eConcurrent).setQueueFamilyIndices(device.families);
  }
  handle = device.handle.createBuffer(info);
  memory = device.allocate(handle.getMemoryRequirements(), kind);
  handle.bindMemory(*memory, 0);
  if (kind != Memory::device) mapped = static_cast<uint8_t*>(memory.mapMemory(0, VK_WHOLE_SIZE));
}

Surface::Surface(const Device& device, const SurfaceShape& shape) : shape(shape) {
  const vk::PhysicalDeviceLimits& limits = device.properties.limits;
  const int most = int(std::min({limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight}));
  if (std::max(shape.width, shape.height) > most) {
    throw RunError(
        fmt::format("{} x {} pixels is past the device's limit of {} a side", shape.width, shape.height, most));
  }
  using Usage = vk::ImageUsageFlagBits;
  const bool isDepth = shape.format == Format::depth;
  vk::ImageUsageFlags usage = isDepth ? Usage::eDepthStencilAttachment : Usage::eColorAttachment;
  if (shape.samples == 1) usage |= Usage::eSampled | Usage::eTransferSrc | Usage::eTransferDst;
  handle = device.handle.createImage({.imageType = vk::ImageType::e2D,
                                      .format = formatOf(shape.format),
                                      .extent = {uint32_t(shape.width), uint32_t(shape.height), 1},
                                      .mipLevels = 1,
                                      .arrayLayers = 1,
                                      .samples = vk::SampleCountFlagBits(shape.samples),
                                      .usage = usage});
  memory = device.allocate(handle.getMemoryRequirements(), Memory::device);
  handle.bindMemory(*memory, 0);
  range = {.aspectMask = isDepth ? vk::ImageAspectFlagBits::eDepth : vk::ImageAspectFlagBits::eColor,
           .levelCount = 1,
           .layerCount = 1};
  view = device.handle.createImageView({.image = *handle,
                                        .viewType = vk::ImageViewType::e2D,
                                        .format = formatOf(shape.format),
                                        .subresourceRange = range});
}

void Surface::changeLayout(const vk::raii::CommandBuffer& commands, vk::ImageLayout wanted) {
  if (layout == wanted && wanted == vk::ImageLayout::eShaderReadOnlyOptimal) return;
  const vk::ImageMemoryBarrier2 barrier{
      .srcStageMask = vk::PipelineStageFlagBits2::eAllCommands,
      .srcAccessMask = vk::AccessFlagBits2::eMemoryWrite,
      .dstStageMask = vk::PipelineStageFlagBits2::eAllCommands,
      .dstAccessMask = vk::AccessFlagBits2::eMemoryRead | vk::AccessFlagBits2::eMemoryWrite,
      .oldLayout = layout,
      .newLayout = wanted,
      .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
      .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
      .image = *handle,
      .subresourceRange = range};
  commands.pipelineBarrier2(vk::DependencyInfo().setImageMemoryBarriers(barrier));
  layout = wanted;
}

vk::BufferImageCopy Surface::wholeCopy() const {
  return {.imageSubresource = {.aspectMask = range.aspectMask, .layerCount = 1},
          .imageExtent = {uint32_t(shape.width), uint32_t(shape.height), 1}};
}

std::shared_ptr<Buffer> Resources::buffer(size_t bytes, Memory kind) {
  return buffers_.take({bytes, kind}, [&] { return Buffer(device_, bytes, kind); });
}

std::shared_ptr<Surface> Resources::surface(const SurfaceShape& shape) {
  std::shared_ptr<Surface> surface = surfaces_.take(shape, [&] { return Surface(device_, shape); });
  if (std::exchange(surface->era, era_) != era_) surface->layout = vk::ImageLayout::eUndefined;
  return surface;
}

void Resources::nextFrame() {
  buffers_.nextFrame();
  surfaces_.nextFrame();
}

}  // namespace sward::vulkan
