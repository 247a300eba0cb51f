#include "render/d3d11/passes.h"

namespace sward::d3d11 {

PassRecorder::PassRecorder(const Device& device) : device_(device) {
  const std::array constants{passConstants_.handle(), drawConstants_.handle()};
  device.context->VSSetConstantBuffers(0, UINT(constants.size()), constants.data());
  device.context->PSSetConstantBuffers(0, UINT(constants.size()), constants.data());
}

void PassRecorder::nextFrame() {
  tables_.dropUnused();
  textures_.dropUnused();
}

void PassRecorder::record(const Pass& pass, FrameSurfaces<Surface>& surfaces) {
  const Attachments<Surface> attached = surfaces.attachments(pass);
  attach(pass, attached);
  passConstants_.write(pass.constants);
  for (const Draw& draw : pass.draws) {
    pipelines_.bind(draw, attached.color != nullptr);
    drawConstants_.write(draw.constants);
    bind(viewsOf(draw, surfaces));
    device_.context->DrawInstanced(draw.vertexCount, draw.instanceCount, 0, 0);
  }
  if (attached.resolved) {
    device_.context->ResolveSubresource(attached.resolved->handle.Get(), 0, attached.color->handle.Get(), 0,
                                        formatOf(attached.color->shape.format));
  }
}

void PassRecorder::attach(const Pass& pass, const Attachments<Surface>& attached) {
  // A texture cannot be an input and a target at once.
  bind({});
  ID3D11RenderTargetView* color = attached.color ? attached.color->colorView.Get() : nullptr;
  ID3D11DepthStencilView* depth = attached.depth ? attached.depth->depthView.Get() : nullptr;
  device_.context->OMSetRenderTargets(1, &color, depth);
  if (color != nullptr && pass.clear) device_.context->ClearRenderTargetView(color, pass.clear->data());
  if (depth != nullptr) device_.context->ClearDepthStencilView(depth, D3D11_CLEAR_DEPTH, 0, 0);
  const SurfaceShape& shape = (attached.color ? attached.color : attached.depth)->shape;
  const D3D11_VIEWPORT viewport{0, 0, float(shape.width), float(shape.height), 0, 1};
  device_.context->RSSetViewports(1, &viewport);
}

// An empty slot stays null, which reads as zeros.
PassRecorder::Views PassRecorder::viewsOf(const Draw& draw, FrameSurfaces<Surface>& surfaces) {
  const auto toDevice = [this](const auto& original) { return upload(device_, original); };
  Views views{};
  for (int slot = 0; slot < kBufferSlots; ++slot) {
    if (draw.buffers[slot]) views[slot] = tables_.get(draw.buffers[slot], toDevice).Get();
  }
  for (int slot = 0; slot < kTextureSlots; ++slot) {
    const auto* id = std::get_if<TargetId>(&draw.textures[slot]);
    const auto* texture = std::get_if<std::shared_ptr<const Texture>>(&draw.textures[slot]);
    if (id != nullptr) views[kBufferSlots + slot] = surfaces.target(*id)->view.Get();
    if (texture != nullptr && *texture) views[kBufferSlots + slot] = textures_.get(*texture, toDevice).Get();
  }
  return views;
}

void PassRecorder::bind(const Views& views) {
  device_.context->VSSetShaderResources(0, UINT(views.size()), views.data());
  device_.context->PSSetShaderResources(0, UINT(views.size()), views.data());
}

}  // namespace sward::d3d11
