#include "render/vulkan/pipelines.h"

#include <array>

#include "render/vulkan/resources.h"
#include "render/vulkan/spirv.h"

namespace sward::vulkan {
namespace {

vk::PipelineColorBlendAttachmentState blendOf(Blend blend) {
  using Channel = vk::ColorComponentFlagBits;
  const vk::BlendFactor kept = blend == Blend::over ? vk::BlendFactor::eOneMinusSrcAlpha : vk::BlendFactor::eOne;
  return {.blendEnable = blend != Blend::replace,
          .srcColorBlendFactor = vk::BlendFactor::eOne,
          .dstColorBlendFactor = kept,
          .srcAlphaBlendFactor = vk::BlendFactor::eOne,
          .dstAlphaBlendFactor = kept,
          .colorWriteMask = Channel::eR | Channel::eG | Channel::eB | Channel::eA};
}

}  // namespace

vk::DescriptorType descriptorTypeOf(uint32_t binding) {
  if (binding < kFirstBufferBinding) return vk::DescriptorType::eUniformBuffer;
  return binding < kFirstTextureBinding ? vk::DescriptorType::eUniformTexelBuffer : vk::DescriptorType::eSampledImage;
}

Pipelines::Pipelines(const Device& device) : device_(device) {
  std::array<vk::DescriptorSetLayoutBinding, kBindings> bindings;
  for (uint32_t binding = 0; binding < kBindings; ++binding) {
    bindings[binding] = {.binding = binding,
                         .descriptorType = descriptorTypeOf(binding),
                         .descriptorCount = 1,
                         .stageFlags = vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment |
                                       vk::ShaderStageFlagBits::eCompute};
  }
  setLayout_ = device.handle.createDescriptorSetLayout(vk::DescriptorSetLayoutCreateInfo().setBindings(bindings));
  layout_ = device.handle.createPipelineLayout(vk::PipelineLayoutCreateInfo().setSetLayouts(*setLayout_));
}

vk::Pipeline Pipelines::get(const PipelineState& state) {
  auto found = made_.find(state);
  if (found == made_.end()) found = made_.emplace(state, make(state)).first;
  return *found->second;
}

vk::raii::Pipeline Pipelines::make(const PipelineState& state) const {
  const bool hasColor = state.format != Format::depth;
  const Spirv& spirv = spirvOf(state.program);
  const vk::raii::ShaderModule vertex = device_.shader(spirv.vertex);
  const vk::raii::ShaderModule pixel = device_.shader(hasColor ? spirv.pixel : spirv.depth);
  const vk::SpecializationMapEntry entry{.size = sizeof state.featuresOff};
  const vk::SpecializationInfo specialisation{
      .mapEntryCount = 1, .pMapEntries = &entry, .dataSize = sizeof state.featuresOff, .pData = &state.featuresOff};
  const std::array<vk::PipelineShaderStageCreateInfo, 2> stages{{{.stage = vk::ShaderStageFlagBits::eVertex,
                                                                  .module = *vertex,
                                                                  .pName = "main",
                                                                  .pSpecializationInfo = &specialisation},
                                                                 {.stage = vk::ShaderStageFlagBits::eFragment,
                                                                  .module = *pixel,
                                                                  .pName = "main",
                                                                  .pSpecializationInfo = &specialisation}}};

  const vk::Format colorFormat = formatOf(state.format);
  const vk::PipelineRenderingCreateInfo formats{
      .colorAttachmentCount = hasColor,
      .pColorAttachmentFormats = &colorFormat,
      .depthAttachmentFormat = state.hasDepthBuffer ? formatOf(Format::depth) : vk::Format::eUndefined};
  const vk::PipelineVertexInputStateCreateInfo noVertexBuffers;
  const vk::PipelineInputAssemblyStateCreateInfo strip{.topology = vk::PrimitiveTopology::eTriangleStrip};
  const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
  const vk::PipelineRasterizationStateCreateInfo rasterization{.frontFace = vk::FrontFace::eClockwise, .lineWidth = 1};
  const vk::PipelineMultisampleStateCreateInfo samples{.rasterizationSamples = vk::SampleCountFlagBits(state.samples)};
  const vk::PipelineDepthStencilStateCreateInfo depth{
      .depthTestEnable = state.depth != Depth::off,
      .depthWriteEnable = state.depth == Depth::testAndWrite,
      .depthCompareOp = passesTies(state.depth) ? vk::CompareOp::eGreaterOrEqual : vk::CompareOp::eGreater};
  const vk::PipelineColorBlendAttachmentState blend = blendOf(state.blend);
  const vk::PipelineColorBlendStateCreateInfo blends{.attachmentCount = hasColor, .pAttachments = &blend};
  const std::array dynamicStates{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
  const auto dynamic = vk::PipelineDynamicStateCreateInfo().setDynamicStates(dynamicStates);
  return device_.handle.createGraphicsPipeline(nullptr, {.pNext = &formats,
                                                         .stageCount = uint32_t(stages.size()),
                                                         .pStages = stages.data(),
                                                         .pVertexInputState = &noVertexBuffers,
                                                         .pInputAssemblyState = &strip,
                                                         .pViewportState = &viewport,
                                                         .pRasterizationState = &rasterization,
                                                         .pMultisampleState = &samples,
                                                         .pDepthStencilState = &depth,
                                                         .pColorBlendState = &blends,
                                                         .pDynamicState = &dynamic,
                                                         .layout = *layout_});
}

}  // namespace sward::vulkan
