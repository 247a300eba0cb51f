#include "render/vulkan/resolver.h"

#include <array>

#include "core/image.h"
#include "render/vulkan/spirv.h"

namespace sward::vulkan {
namespace {

// As in resolve.comp.
constexpr uint32_t kGroupWidth = 16;
constexpr uint32_t kGroupHeight = 8;

}  // namespace

Resolver::Resolver(const Device& device) : device_(device) {
  constexpr auto kStage = vk::ShaderStageFlagBits::eCompute;
  const std::array<vk::DescriptorSetLayoutBinding, 2> bindings{
      {{0, vk::DescriptorType::eSampledImage, 1, kStage}, {1, vk::DescriptorType::eStorageBuffer, 1, kStage}}};
  setLayout_ = device.handle.createDescriptorSetLayout(vk::DescriptorSetLayoutCreateInfo().setBindings(bindings));
  layout_ = device.handle.createPipelineLayout(vk::PipelineLayoutCreateInfo().setSetLayouts(*setLayout_));
  const vk::raii::ShaderModule shader = device.shader(resolveSpirv());
  pipeline_ = device.handle.createComputePipeline(
      nullptr, {.stage = {.stage = kStage, .module = *shader, .pName = "main"}, .layout = *layout_});
}

bool Resolver::takes(const SurfaceShape& shape) const {
  return shape.samples > 1 &&
         size_t(shape.width) * shape.height * Image::kChannels <= device_.properties.limits.maxStorageBufferRange;
}

void Resolver::record(const vk::raii::CommandBuffer& commands, vk::DescriptorSet set, Surface& samples,
                      const Buffer& picture) const {
  samples.changeLayout(commands, vk::ImageLayout::eShaderReadOnlyOptimal);
  const vk::DescriptorImageInfo from{.imageView = *samples.view, .imageLayout = samples.layout};
  const vk::DescriptorBufferInfo to{*picture.handle, 0, VK_WHOLE_SIZE};
  using Type = vk::DescriptorType;
  device_.handle.updateDescriptorSets(
      {vk::WriteDescriptorSet{.dstSet = set, .descriptorType = Type::eSampledImage}.setImageInfo(from),
       vk::WriteDescriptorSet{.dstSet = set, .dstBinding = 1, .descriptorType = Type::eStorageBuffer}.setBufferInfo(
           to)},
      nullptr);
  commands.bindPipeline(vk::PipelineBindPoint::eCompute, *pipeline_);
  commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout_, 0, set, nullptr);
  commands.dispatch((samples.shape.width + kGroupWidth - 1) / kGroupWidth,
                    (samples.shape.height + kGroupHeight - 1) / kGroupHeight, 1);
}

}  // namespace sward::vulkan
