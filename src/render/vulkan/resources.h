#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "render/gpu/attachments.h"
#include "render/gpu/pool.h"
#include "render/vulkan/device.h"

namespace sward::vulkan {

// The most that any device asks of the offset of a buffer in a descriptor.
constexpr size_t kAlignmentBytes = 256;

constexpr size_t roundUp(size_t bytes, size_t step) { return (bytes + step - 1) / step * step; }

vk::Format formatOf(Format format);

struct Buffer {
  Buffer(const Device& device, size_t bytes, Memory kind);

  vk::raii::DeviceMemory memory{nullptr};
  vk::raii::Buffer handle{nullptr};
  uint8_t* mapped = nullptr;  // null for Memory::device
};

// A target or a texture.
struct Surface {
  Surface(const Device& device, const SurfaceShape& shape);

  // Waits for all earlier use of the image.
  void changeLayout(const vk::raii::CommandBuffer& commands, vk::ImageLayout wanted);
  vk::BufferImageCopy wholeCopy() const;

  SurfaceShape shape;
  vk::ImageSubresourceRange range;
  vk::raii::DeviceMemory memory{nullptr};
  vk::raii::Image handle{nullptr};
  vk::raii::ImageView view{nullptr};
  vk::ImageLayout layout = vk::ImageLayout::eUndefined;  // after the commands recorded so far
  int era = 0;                                           // for Resources
};

// Allocating takes longer than drawing a frame, so buffers and surfaces are lent and come back.
class Resources {
 public:
  explicit Resources(const Device& device) : device_(device) {}

  std::shared_ptr<Buffer> buffer(size_t bytes, Memory kind);
  std::shared_ptr<Surface> surface(const SurfaceShape& shape);
  void nextFrame();
  // After commands were recorded but never run, no surface is in the layout that it says.
  void forgetLayouts() { ++era_; }

 private:
  const Device& device_;
  Pool<std::pair<size_t, Memory>, Buffer> buffers_;
  Pool<SurfaceShape, Surface> surfaces_;
  int era_ = 0;
};

}  // namespace sward::vulkan
