#include "render/vulkan/descriptors.h"

#include <array>
#include <bit>

#include "render/vulkan/pipelines.h"

namespace sward::vulkan {

void Descriptors::reset(const Device& device, const Frame& frame) {
  // One for each draw, and for ComputeRaster one for each pass.
  uint32_t needed = 0;
  for (const Pass& pass : frame.passes) needed += 1 + uint32_t(pass.draws.size());
  if (needed <= capacity_) return pool_.reset();
  const uint32_t sets = std::bit_ceil(needed);
  const std::array<vk::DescriptorPoolSize, 4> sizes{
      {{descriptorTypeOf(0), sets * kConstantSlots},
       {descriptorTypeOf(kFirstBufferBinding), sets * kBufferSlots},
       {descriptorTypeOf(kFirstTextureBinding), sets * kTextureSlots},
       {vk::DescriptorType::eStorageBuffer, sets * kStorageBuffersAPass}}};
  pool_ = device.handle.createDescriptorPool(vk::DescriptorPoolCreateInfo{.maxSets = sets}.setPoolSizes(sizes));
  capacity_ = sets;
}

vk::DescriptorSet Descriptors::allocate(const Device& device, vk::DescriptorSetLayout layout) const {
  // The pool owns it.
  return (*device.handle)
      .allocateDescriptorSets(vk::DescriptorSetAllocateInfo{.descriptorPool = *pool_}.setSetLayouts(layout),
                              *device.handle.getDispatcher())
      .front();
}

}  // namespace sward::vulkan
