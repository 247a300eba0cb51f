#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "render/frame.h"
#include "render/gpu/upload_cache.h"
#include "render/vulkan/resources.h"

namespace sward::vulkan {

// What outlives a frame: textures and large buffers.
struct Uploaded {
  UploadCache<WordBuffer, std::shared_ptr<Buffer>> buffers;
  UploadCache<Texture, std::shared_ptr<Surface>> textures;
};

// Brings one frame's data to the device, through `commands`, which must run before its draws.
// It holds all that the frame reads, so it lives until the frame is drawn.
class Uploads {
 public:
  Uploads(const Device& device, Resources& resources, Uploaded& uploaded, const vk::raii::CommandBuffer& commands)
      : device_(device), resources_(resources), uploaded_(uploaded), commands_(commands) {}

  vk::DescriptorBufferInfo constants(const Constants& constants);
  // A null buffer or texture gives one of zeros.
  vk::BufferView buffer(const std::shared_ptr<const WordBuffer>& words);
  vk::ImageView texture(const std::shared_ptr<const Texture>& texture);
  void finish();

 private:
  // Small things share a block, which one copy takes to the device.
  struct Block {
    std::shared_ptr<Buffer> host{};
    std::shared_ptr<Buffer> device{};
    size_t usedBytes = 0;
  };

  vk::DescriptorBufferInfo append(std::span<const std::byte> bytes);
  vk::Buffer stage(std::span<const std::byte> bytes);
  vk::DescriptorBufferInfo largeBuffer(const std::shared_ptr<const WordBuffer>& words);

  const Device& device_;
  Resources& resources_;
  Uploaded& uploaded_;
  const vk::raii::CommandBuffer& commands_;
  std::vector<Block> blocks_;
  std::vector<std::shared_ptr<void>> held_;
  std::unordered_map<const WordBuffer*, vk::raii::BufferView> views_;
};

}  // namespace sward::vulkan
