#include "render/vulkan/passes.h"

#include <array>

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
  const SlowRaster* slowRaster = pass.samples > 1 ? recorder.slowRaster : nullptr;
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
    const std::array<float, 4> clear = pass.clear.value_or(std::array<float, 4>{});
    if (slowRaster != nullptr) slowRaster->clear(commands, recorder.descriptors, *attached.color, clear);
    color = attach(*attached.color, vk::ImageLayout::eColorAttachmentOptimal, !pass.clear || slowRaster != nullptr);
    color.clearValue.color.setFloat32(clear);
    info.setColorAttachments(color);
  }
  if (attached.resolved) {
    color.resolveImageView = attach(*attached.resolved, color.imageLayout, false).imageView;
    color.resolveImageLayout = color.imageLayout;
    color.resolveMode = vk::ResolveModeFlagBits::eAverage;
    color.storeOp = vk::AttachmentStoreOp::eDontCare;
  }
  DepthBand band;
  if (attached.depth) {
    if (slowRaster != nullptr) band = SlowRaster::nextBand(*attached.depth);
    depth = attach(*attached.depth, vk::ImageLayout::eDepthStencilAttachmentOptimal, !band.needsClear);
    depth.clearValue.setDepthStencil({.depth = band.least});
    if (attached.color && slowRaster == nullptr) depth.storeOp = vk::AttachmentStoreOp::eDontCare;
    info.pDepthAttachment = &depth;
  }
  commands.beginRendering(info);
  // The negative height turns clip space's y up, as in Direct3D.
  const auto height = float(shape.height);
  commands.setViewport(0, vk::Viewport{0, height, float(shape.width), -height, band.least, band.most});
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

void PassRecorder::record(const Pass& pass, const Attachments<Surface>& attached) const {
  prepareTargetsForReading(*this, pass);
  beginRendering(*this, pass, attached);
  const vk::DescriptorBufferInfo passConstants = uploads.constants(pass.constants);
  for (const Draw& draw : pass.draws) {
    commands.bindPipeline(vk::PipelineBindPoint::eGraphics,
                          pipelines.get({.program = draw.program,
                                         .usual = spirvOf(draw.program).usualIn(pass.constants, draw.constants),
                                         .format = attached.color ? attached.color->shape.format : Format::depth,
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
