#include "render/vulkan/uploads.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/error.h"

namespace sward::vulkan {
namespace {

constexpr size_t kBlockBytes = size_t(1) << 20;
// Copying this much anew for each frame costs less than a buffer of its own would.
constexpr size_t kMostSmallBufferBytes = kBlockBytes / 8;

// Few distinct sizes, so that a buffer whose length changes with each frame still finds one in the pool.
size_t pooledSize(size_t bytes) { return roundUp(bytes, std::max(kBlockBytes, std::bit_floor(bytes) / 4)); }

void copyBytes(std::span<const std::byte> bytes, uint8_t* destination) {
  std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::byte*>(destination));
}

}  // namespace

vk::DescriptorBufferInfo Uploads::append(std::span<const std::byte> bytes) {
  if (blocks_.empty() || blocks_.back().usedBytes + std::max(bytes.size(), kMostConstantBytes) > kBlockBytes) {
    blocks_.push_back({.host = resources_.buffer(kBlockBytes, Memory::upload),
                       .device = resources_.buffer(kBlockBytes, Memory::device)});
  }
  Block& block = blocks_.back();
  const size_t offset = block.usedBytes;
  copyBytes(bytes, block.host->mapped + offset);
  block.usedBytes = roundUp(offset + std::max<size_t>(bytes.size(), 1), kAlignmentBytes);
  return {*block.device->handle, offset, bytes.size()};
}

vk::Buffer Uploads::stage(std::span<const std::byte> bytes) {
  const std::shared_ptr<Buffer> buffer = resources_.buffer(pooledSize(bytes.size()), Memory::upload);
  copyBytes(bytes, buffer->mapped);
  held_.push_back(buffer);
  return *buffer->handle;
}

vk::DescriptorBufferInfo Uploads::constants(const Constants& constants) {
  return append(constants).setRange(kMostConstantBytes);
}

vk::DescriptorBufferInfo Uploads::largeBuffer(const std::shared_ptr<const WordBuffer>& words) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(*words));
  const std::shared_ptr<Buffer> buffer = uploaded_.buffers.get(words, [&](const WordBuffer& /*words*/) {
    std::shared_ptr<Buffer> made = resources_.buffer(pooledSize(bytes.size()), Memory::device);
    commands_.copyBuffer(stage(bytes), *made->handle, vk::BufferCopy{.size = bytes.size()});
    return made;
  });
  held_.push_back(buffer);
  return {*buffer->handle, 0, bytes.size()};
}

vk::BufferView Uploads::buffer(const std::shared_ptr<const WordBuffer>& words) {
  static const auto kZeros = std::make_shared<const WordBuffer>(1);
  if (!words) return buffer(kZeros);
  if (const auto found = views_.find(words.get()); found != views_.end()) return *found->second;

  const uint32_t most = device_.properties.limits.maxTexelBufferElements;
  if (words->size() > most) {
    throw RunError(fmt::format("a buffer of {} numbers is past the device's limit of {}", words->size(), most));
  }
  const std::span<const std::byte> bytes = std::as_bytes(std::span(*words));
  const vk::DescriptorBufferInfo place = bytes.size() <= kMostSmallBufferBytes ? append(bytes) : largeBuffer(words);
  vk::raii::BufferView view = device_.handle.createBufferView(
      {.buffer = place.buffer, .format = vk::Format::eR32Uint, .offset = place.offset, .range = place.range});
  return *views_.emplace(words.get(), std::move(view)).first->second;
}

vk::ImageView Uploads::texture(const std::shared_ptr<const Texture>& texture) {
  static const auto kZeros = std::make_shared<const Texture>(Texture{.width = 1, .height = 1, .texels = {0}});
  const std::shared_ptr<Surface> surface = uploaded_.textures.get(texture ? texture : kZeros, [&](const Texture& from) {
    std::shared_ptr<Surface> made = resources_.surface({from.width, from.height, from.format});
    made->changeLayout(commands_, vk::ImageLayout::eTransferDstOptimal);
    commands_.copyBufferToImage(stage(std::as_bytes(std::span(from.texels))), *made->handle, made->layout,
                                made->wholeCopy());
    made->changeLayout(commands_, vk::ImageLayout::eShaderReadOnlyOptimal);
    return made;
  });
  held_.push_back(surface);
  return *surface->view;
}

void Uploads::finish() {
  for (const Block& block : blocks_) {
    commands_.copyBuffer(*block.host->handle, *block.device->handle, vk::BufferCopy{.size = block.usedBytes});
  }
  using Stage = vk::PipelineStageFlagBits2;
  const vk::MemoryBarrier2 barrier{
      .srcStageMask = Stage::eTransfer,
      .srcAccessMask = vk::AccessFlagBits2::eTransferWrite,
      .dstStageMask = Stage::eVertexShader | Stage::eFragmentShader | Stage::eComputeShader,
      .dstAccessMask = vk::AccessFlagBits2::eUniformRead | vk::AccessFlagBits2::eShaderRead};
  commands_.pipelineBarrier2(vk::DependencyInfo().setMemoryBarriers(barrier));
}

}  // namespace sward::vulkan
