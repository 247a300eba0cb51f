#pragma once

#include "render/d3d11/device.h"
#include "render/frame.h"
#include "render/gpu/attachments.h"

namespace sward::d3d11 {

// A target. It has the views that its shape allows.
struct Surface {
  Surface(const Device& device, const SurfaceShape& shape);

  SurfaceShape shape;
  ComPtr<ID3D11Texture2D> handle;
  ComPtr<ID3D11RenderTargetView> colorView;
  ComPtr<ID3D11DepthStencilView> depthView;
  ComPtr<ID3D11ShaderResourceView> view;
};

DXGI_FORMAT formatOf(Format format);

// A texture that the host can map.
ComPtr<ID3D11Texture2D> makeStaging(const Device& device, const SurfaceShape& shape);

ComPtr<ID3D11ShaderResourceView> upload(const Device& device, const WordBuffer& words);
ComPtr<ID3D11ShaderResourceView> upload(const Device& device, const Texture& texture);

class ConstantBuffer {
 public:
  explicit ConstantBuffer(const Device& device);

  // Draws made earlier keep what they were given.
  void write(const Constants& constants);
  ID3D11Buffer* handle() const { return handle_.Get(); }

 private:
  const Device& device_;
  ComPtr<ID3D11Buffer> handle_;
};

}  // namespace sward::d3d11
