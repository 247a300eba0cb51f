#include "render/vulkan/passes.h"

#include <array>
#include <bit>

#include "render/vulkan/spirv.h"

namespace sward::vulkan {
namespace {

void prepareTargetsForReading(const PassRecorder& recorder, const Pass& pass) {
  for (const Draw& draw : pass.draws) {
    for (const TextureBinding& binding : draw.textures) {
      if (const auto* id = std::get_if<TargetId>(&binding)) {
        recorder.surfaces.target(*id)->changeLayout(recorder.commands, vk::ImageLayout::eShaderReadOnlyOptimal);
      }
    }
  }
}

void beginRendering(const vk::raii::CommandBuffer& commands, const Pass& pass, const Attachments<Surface>& attached) {
  const auto attach = [&](Surface& surface, vk::ImageLayout layout, bool keeps) {
    if (!keeps) surface.layout = vk::ImageLayout::eUndefined;
    surface.changeLayout(commands, layout);
    return vk::RenderingAttachmentInfo{.imageView = *surface.view,
                                       .imageLayout = layout,
                                       .loadOp = keeps ? vk::AttachmentLoadOp::eLoad : vk::AttachmentLoadOp::eClear};
  };
  const SurfaceShape& shape = (attached.color ? attached.color : attached.depth)->shape;
  vk::RenderingInfo info{.renderArea = {.extent = {uint32_t(shape.width), uint32_t(shape.height)}}, .layerCount = 1};
  vk::RenderingAttachmentInfo color;
  vk::RenderingAttachmentInfo depth;
  if (attached.color) {
    color = attach(*attached.color, vk::ImageLayout::eColorAttachmentOptimal, !pass.clear);
    color.clearValue.color.setFloat32(pass.clear.value_or(std::array<float, 4>{}));
    info.setColorAttachments(color);
  }
  if (attached.resolved) {
    color.resolveImageView = attach(*attached.resolved, color.imageLayout, false).imageView;
    color.resolveImageLayout = color.imageLayout;
    color.resolveMode = vk::ResolveModeFlagBits::eAverage;
    color.storeOp = vk::AttachmentStoreOp::eDontCare;
  }
  if (attached.depth) {
    depth = attach(*attached.depth, vk::ImageLayout::eDepthStencilAttachmentOptimal, false);
    depth.clearValue.setDepthStencil({.depth = 0});
    if (attached.color) depth.storeOp = vk::AttachmentStoreOp::eDontCare;
    info.pDepthAttachment = &depth;
  }
  commands.beginRendering(info);
  // The negative height turns clip space's y up, as in Direct3D.
  const auto height = float(shape.height);
  commands.setViewport(0, vk::Viewport{.y = height, .width = float(shape.width), .height = -height, .maxDepth = 1});
  commands.setScissor(0, info.renderArea);
}

vk::ImageView viewOf(const PassRecorder& recorder, const TextureBinding& binding) {
  if (const auto* id = std::get_if<TargetId>(&binding)) return *recorder.surfaces.target(*id)->view;
  const auto* texture = std::get_if<std::shared_ptr<const Texture>>(&binding);
  return recorder.uploads.texture(texture != nullptr ? *texture : nullptr);
}

void bindInputs(const PassRecorder& recorder, const vk::DescriptorBufferInfo& passConstants, const Draw& draw) {
  const vk::DescriptorSet set = recorder.descriptors.allocate(recorder.device, recorder.pipelines.setLayout());
  const std::array constants{passConstants, recorder.uploads.constants(draw.constants)};
  std::array<vk::BufferView, kTableSlots> tables;
  std::array<vk::DescriptorImageInfo, kTextureSlots> textures;
  std::array<vk::WriteDescriptorSet, kBindings> writes;
  for (uint32_t binding = 0; binding < kBindings; ++binding) {
    writes[binding] = {.dstSet = set, .dstBinding = binding, .descriptorType = descriptorTypeOf(binding)};
  }
  for (uint32_t slot = 0; slot < kConstantSlots; ++slot) writes[slot].setBufferInfo(constants[slot]);
  for (int slot = 0; slot < kTableSlots; ++slot) {
    tables[slot] = recorder.uploads.table(draw.tables[slot]);
    writes[kFirstTableBinding + slot].setTexelBufferView(tables[slot]);
  }
  for (int slot = 0; slot < kTextureSlots; ++slot) {
    textures[slot] = {.imageView = viewOf(recorder, draw.textures[slot]),
                      .imageLayout = vk::ImageLayout::eShaderReadOnlyOptimal};
    writes[kFirstTextureBinding + slot].setImageInfo(textures[slot]);
  }
  recorder.device.handle.updateDescriptorSets(writes, nullptr);
  recorder.commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, recorder.pipelines.layout(), 0, set, nullptr);
}

}  // namespace

void Descriptors::reset(const Device& device, const Frame& frame) {
  uint32_t draws = 1;
  for (const Pass& pass : frame.passes) draws += uint32_t(pass.draws.size());
  if (draws <= capacity_) return pool_.reset();
  const uint32_t sets = std::bit_ceil(draws);
  const std::array<vk::DescriptorPoolSize, 4> sizes{{{descriptorTypeOf(0), sets * kConstantSlots},
                                                     {descriptorTypeOf(kFirstTableBinding), sets * kTableSlots},
                                                     {descriptorTypeOf(kFirstTextureBinding), sets * kTextureSlots},
                                                     {vk::DescriptorType::eStorageBuffer, 1}}};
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

void PassRecorder::record(const Pass& pass, const Attachments<Surface>& attached) const {
  prepareTargetsForReading(*this, pass);
  beginRendering(commands, pass, attached);
  const vk::DescriptorBufferInfo passConstants = uploads.constants(pass.constants);
  for (const Draw& draw : pass.draws) {
    commands.bindPipeline(vk::PipelineBindPoint::eGraphics,
                          pipelines.get({.program = draw.program,
                                         .usual = spirvOf(draw.program).usualIn(pass.constants, draw.constants),
                                         .format = surfaces.target(pass.target)->shape.format,
                                         .samples = pass.samples,
                                         .hasDepthBuffer = attached.depth != nullptr,
                                         .depth = draw.depth,
                                         .blend = draw.blend}));
    bindInputs(*this, passConstants, draw);
    commands.draw(draw.vertexCount, draw.instanceCount, 0, 0);
  }
  commands.endRendering();
}

}  // namespace sward::vulkan
