#include "render/vulkan/slow_raster.h"

#include <cmath>

#include "render/vulkan/spirv.h"

namespace sward::vulkan {
namespace {

// As in samples.comp.
constexpr uint32_t kGroupWidth = 16;
constexpr uint32_t kGroupHeight = 8;

// Bands differ by a power of two, so depths round alike in each, and a frame's pixels do not depend on which it gets.
// A band starts at 2^-16 of its end, not at 0, which leaves steps of 2^-39 at the far plane.
constexpr int kOctavesABand = 16;
constexpr int kDepthBands = 5;

}  // namespace

SlowRaster::SlowRaster(const Device& device) : device_(device) {
  constexpr auto kStage = vk::ShaderStageFlagBits::eCompute;
  const std::array<vk::DescriptorSetLayoutBinding, 2> bindings{
      {{0, vk::DescriptorType::eStorageImage, 1, kStage}, {1, vk::DescriptorType::eStorageBuffer, 1, kStage}}};
  const vk::PushConstantRange color{.stageFlags = kStage, .size = sizeof(std::array<float, 4>)};
  setLayout_ = device.handle.createDescriptorSetLayout(vk::DescriptorSetLayoutCreateInfo().setBindings(bindings));
  layout_ = device.handle.createPipelineLayout(
      vk::PipelineLayoutCreateInfo().setSetLayouts(*setLayout_).setPushConstantRanges(color));
  const auto pipelineOf = [&](std::span<const uint32_t> spirv) {
    const vk::raii::ShaderModule shader = device.shader(spirv);
    return device.handle.createComputePipeline(
        nullptr, {.stage = {.stage = kStage, .module = *shader, .pName = "main"}, .layout = *layout_});
  };
  clear_ = pipelineOf(clearSpirv());
  resolve_ = pipelineOf(resolveSpirv());
}

void SlowRaster::clear(const vk::raii::CommandBuffer& commands, const Descriptors& descriptors, Surface& samples,
                       const std::array<float, 4>& color) const {
  commands.pushConstants<float>(*layout_, vk::ShaderStageFlagBits::eCompute, 0, color);
  dispatch(commands, *clear_, describe(descriptors, samples), samples);
}

void SlowRaster::resolve(const vk::raii::CommandBuffer& commands, const Descriptors& descriptors, Surface& samples,
                         const Buffer& picture) const {
  const vk::DescriptorSet set = describe(descriptors, samples);
  const vk::DescriptorBufferInfo whole{*picture.handle, 0, VK_WHOLE_SIZE};
  device_.handle.updateDescriptorSets(
      vk::WriteDescriptorSet{.dstSet = set, .dstBinding = 1, .descriptorType = vk::DescriptorType::eStorageBuffer}
          .setBufferInfo(whole),
      nullptr);
  dispatch(commands, *resolve_, set, samples);
}

DepthBand SlowRaster::nextBand(Surface& depth) {
  const bool needsClear = depth.layout == vk::ImageLayout::eUndefined || depth.depthBandsLeft == 0;
  depth.depthBandsLeft = (needsClear ? kDepthBands : depth.depthBandsLeft) - 1;
  const float most = std::ldexp(1.0f, -kOctavesABand * depth.depthBandsLeft);
  return {.least = std::ldexp(most, -kOctavesABand), .most = most, .needsClear = needsClear};
}

vk::DescriptorSet SlowRaster::describe(const Descriptors& descriptors, const Surface& samples) const {
  const vk::DescriptorSet set = descriptors.allocate(device_, *setLayout_);
  const vk::DescriptorImageInfo image{.imageView = *samples.view, .imageLayout = vk::ImageLayout::eGeneral};
  device_.handle.updateDescriptorSets(
      vk::WriteDescriptorSet{.dstSet = set, .descriptorType = vk::DescriptorType::eStorageImage}.setImageInfo(image),
      nullptr);
  return set;
}

void SlowRaster::dispatch(const vk::raii::CommandBuffer& commands, vk::Pipeline pipeline, vk::DescriptorSet set,
                          Surface& samples) const {
  samples.changeLayout(commands, vk::ImageLayout::eGeneral);
  commands.bindPipeline(vk::PipelineBindPoint::eCompute, pipeline);
  commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout_, 0, set, nullptr);
  commands.dispatch((samples.shape.width + kGroupWidth - 1) / kGroupWidth,
                    (samples.shape.height + kGroupHeight - 1) / kGroupHeight, 1);
}

}  // namespace sward::vulkan
