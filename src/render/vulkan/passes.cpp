#include "render/vulkan/passes.h"

#include <array>
#include <span>
#include <vector>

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

void beginRendering(const PassRecorder& recorder, const Pass& pass, const Attachments<Surface>& attached) {
  const vk::raii::CommandBuffer& commands = recorder.commands;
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
  commands.setViewport(0, vk::Viewport{0, height, float(shape.width), -height, 0, 1});
  commands.setScissor(0, info.renderArea);
}

vk::ImageView viewOf(const PassRecorder& recorder, const TextureBinding& binding) {
  if (const auto* id = std::get_if<TargetId>(&binding)) return *recorder.surfaces.target(*id)->view;
  const auto* texture = std::get_if<std::shared_ptr<const Texture>>(&binding);
  return recorder.uploads.texture(texture != nullptr ? *texture : nullptr);
}

vk::DescriptorSet describeInputs(const PassRecorder& recorder, const vk::DescriptorBufferInfo& passConstants,
                                 const Draw& draw) {
  const vk::DescriptorSet set = recorder.descriptors.allocate(recorder.device, recorder.pipelines.setLayout());
  const std::array constants{passConstants, recorder.uploads.constants(draw.constants)};
  std::array<vk::BufferView, kBufferSlots> buffers;
  std::array<vk::DescriptorImageInfo, kTextureSlots> textures;
  std::array<vk::WriteDescriptorSet, kBindings> writes;
  for (uint32_t binding = 0; binding < kBindings; ++binding) {
    writes[binding] = {.dstSet = set, .dstBinding = binding, .descriptorType = descriptorTypeOf(binding)};
  }
  for (uint32_t slot = 0; slot < kConstantSlots; ++slot) writes[slot].setBufferInfo(constants[slot]);
  for (int slot = 0; slot < kBufferSlots; ++slot) {
    buffers[slot] = recorder.uploads.buffer(draw.buffers[slot]);
    writes[kFirstBufferBinding + slot].setTexelBufferView(buffers[slot]);
  }
  for (int slot = 0; slot < kTextureSlots; ++slot) {
    textures[slot] = {.imageView = viewOf(recorder, draw.textures[slot]),
                      .imageLayout = vk::ImageLayout::eShaderReadOnlyOptimal};
    writes[kFirstTextureBinding + slot].setImageInfo(textures[slot]);
  }
  recorder.device.handle.updateDescriptorSets(writes, nullptr);
  return set;
}

void drawWithGraphics(const PassRecorder& recorder, const Pass& pass, std::span<const vk::DescriptorSet> inputs) {
  const vk::raii::CommandBuffer& commands = recorder.commands;
  const Attachments<Surface> attached = recorder.surfaces.attachments(pass);
  beginRendering(recorder, pass, attached);
  for (size_t index = 0; index < pass.draws.size(); ++index) {
    const Draw& draw = pass.draws[index];
    commands.bindPipeline(
        vk::PipelineBindPoint::eGraphics,
        recorder.pipelines.get({.program = draw.program,
                                .featuresOff = spirvOf(draw.program).featuresOffIn(pass.constants, draw.constants),
                                .format = attached.color ? attached.color->shape.format : Format::depth,
                                .samples = pass.samples,
                                .hasDepthBuffer = attached.depth != nullptr,
                                .depth = draw.depth,
                                .blend = draw.blend}));
    commands.bindDescriptorSets(vk::PipelineBindPoint::eGraphics, recorder.pipelines.layout(), 0, inputs[index],
                                nullptr);
    commands.draw(draw.vertexCount, draw.instanceCount, 0, 0);
  }
  commands.endRendering();
}

}  // namespace

void PassRecorder::record(const Pass& pass, const Target& target, const Buffer* picture) const {
  prepareTargetsForReading(*this, pass);
  const vk::DescriptorBufferInfo passConstants = uploads.constants(pass.constants);
  std::vector<vk::DescriptorSet> inputs;
  inputs.reserve(pass.draws.size());
  for (const Draw& draw : pass.draws) inputs.push_back(describeInputs(*this, passConstants, draw));

  if (computeRaster != nullptr && computeRaster->canDraw(pass, target)) {
    Surface* surface = picture == nullptr ? surfaces.target(pass.target).get() : nullptr;
    return computeRaster->record(commands, descriptors, {pass, target, inputs, surface, picture});
  }
  drawWithGraphics(*this, pass, inputs);
  if (picture == nullptr) return;
  Surface& result = *surfaces.target(pass.target);
  result.changeLayout(commands, vk::ImageLayout::eTransferSrcOptimal);
  commands.copyImageToBuffer(*result.handle, result.layout, *picture->handle, result.wholeCopy());
}

}  // namespace sward::vulkan
