#include "render/d3d11/resources.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace sward::d3d11 {
namespace {

[[noreturn]] void refuseSize(const SurfaceShape& shape) {
  throw RunError(
      fmt::format("a texture of {} x {} pixels with {} is past what this Direct3D 11 device allows; lower the size, or "
                  "use --backend cpu",
                  shape.width, shape.height, counted(shape.samples, "sample")));
}

ComPtr<ID3D11Texture2D> makeTexture(const Device& device, const SurfaceShape& shape, D3D11_USAGE usage, UINT bindings,
                                    const D3D11_SUBRESOURCE_DATA* contents = nullptr) {
  if (std::max(shape.width, shape.height) > D3D11_REQ_TEXTURE2D_U_OR_V_DIMENSION) refuseSize(shape);
  const D3D11_TEXTURE2D_DESC description{
      .Width = UINT(shape.width),
      .Height = UINT(shape.height),
      .MipLevels = 1,
      .ArraySize = 1,
      .Format = formatOf(shape.format),
      .SampleDesc = {UINT(shape.samples), shape.samples > 1 ? UINT(D3D11_STANDARD_MULTISAMPLE_PATTERN) : 0},
      .Usage = usage,
      .BindFlags = bindings,
      .CPUAccessFlags = usage == D3D11_USAGE_STAGING ? UINT(D3D11_CPU_ACCESS_READ) : 0,
      .MiscFlags = 0};
  ComPtr<ID3D11Texture2D> texture;
  const HRESULT result = device.handle->CreateTexture2D(&description, contents, &texture);
  // Past the limit in bytes, which follows the GPU's memory, a driver gives either of these.
  if (result == E_OUTOFMEMORY || result == E_INVALIDARG) refuseSize(shape);
  device.check(result, fmt::format("making a texture of {} x {} pixels", shape.width, shape.height));
  return texture;
}

ComPtr<ID3D11ShaderResourceView> makeView(const Device& device, ID3D11Resource* resource,
                                          const D3D11_SHADER_RESOURCE_VIEW_DESC& description) {
  ComPtr<ID3D11ShaderResourceView> view;
  device.check(device.handle->CreateShaderResourceView(resource, &description, &view), "making a view");
  return view;
}

ComPtr<ID3D11ShaderResourceView> makeTextureView(const Device& device, ID3D11Texture2D* texture, Format format) {
  D3D11_SHADER_RESOURCE_VIEW_DESC description{};
  description.Format = formatOf(format == Format::depth ? Format::r32f : format);
  description.ViewDimension = D3D11_SRV_DIMENSION_TEXTURE2D;
  description.Texture2D.MipLevels = 1;
  return makeView(device, texture, description);
}

}  // namespace

DXGI_FORMAT formatOf(Format format) {
  switch (format) {
    case Format::rgba8:
      return DXGI_FORMAT_R8G8B8A8_UNORM;
    case Format::rgba32f:
      return DXGI_FORMAT_R32G32B32A32_FLOAT;
    case Format::r32f:
      return DXGI_FORMAT_R32_FLOAT;
    case Format::depth:
      return DXGI_FORMAT_R32_TYPELESS;  // drawn as depth, read as colour
  }
  return DXGI_FORMAT_UNKNOWN;
}

Surface::Surface(const Device& device, const SurfaceShape& shape) : shape(shape) {
  const bool isDepth = shape.format == Format::depth;
  const bool isReadable = shape.samples == 1;
  handle = makeTexture(device, shape, D3D11_USAGE_DEFAULT,
                       UINT(isDepth ? D3D11_BIND_DEPTH_STENCIL : D3D11_BIND_RENDER_TARGET) |
                           (isReadable ? D3D11_BIND_SHADER_RESOURCE : 0));
  if (isReadable) view = makeTextureView(device, handle.Get(), shape.format);
  if (isDepth) {
    D3D11_DEPTH_STENCIL_VIEW_DESC description{};
    description.Format = DXGI_FORMAT_D32_FLOAT;
    description.ViewDimension = shape.samples > 1 ? D3D11_DSV_DIMENSION_TEXTURE2DMS : D3D11_DSV_DIMENSION_TEXTURE2D;
    device.check(device.handle->CreateDepthStencilView(handle.Get(), &description, &depthView),
                 "making a depth buffer");
  } else {
    device.check(device.handle->CreateRenderTargetView(handle.Get(), nullptr, &colorView), "making a target");
  }
}

ComPtr<ID3D11Texture2D> makeStaging(const Device& device, const SurfaceShape& shape) {
  return makeTexture(device, shape, D3D11_USAGE_STAGING, 0);
}

ComPtr<ID3D11ShaderResourceView> upload(const Device& device, const WordBuffer& words) {
  constexpr size_t kMostNumbers = size_t(1) << D3D11_REQ_BUFFER_RESOURCE_TEXEL_COUNT_2_TO_EXP;
  if (words.size() > kMostNumbers) {
    throw RunError(fmt::format("a buffer of {} numbers is past Direct3D 11's limit of {}", words.size(), kMostNumbers));
  }
  const D3D11_BUFFER_DESC description{
      UINT(words.size() * sizeof(uint32_t)), D3D11_USAGE_IMMUTABLE, D3D11_BIND_SHADER_RESOURCE, 0, 0, 0};
  const D3D11_SUBRESOURCE_DATA contents{words.data(), 0, 0};
  ComPtr<ID3D11Buffer> buffer;
  device.check(device.handle->CreateBuffer(&description, &contents, &buffer), "uploading a buffer");
  D3D11_SHADER_RESOURCE_VIEW_DESC view{};
  view.Format = DXGI_FORMAT_R32_UINT;
  view.ViewDimension = D3D11_SRV_DIMENSION_BUFFER;
  view.Buffer.NumElements = UINT(words.size());
  return makeView(device, buffer.Get(), view);
}

ComPtr<ID3D11ShaderResourceView> upload(const Device& device, const Texture& texture) {
  const D3D11_SUBRESOURCE_DATA contents{texture.texels.data(), UINT(texture.width * sizeof(uint32_t)), 0};
  const ComPtr<ID3D11Texture2D> made = makeTexture(device, {texture.width, texture.height, texture.format},
                                                   D3D11_USAGE_IMMUTABLE, D3D11_BIND_SHADER_RESOURCE, &contents);
  return makeTextureView(device, made.Get(), texture.format);
}

ConstantBuffer::ConstantBuffer(const Device& device) : device_(device) {
  const D3D11_BUFFER_DESC description{
      kMostConstantBytes, D3D11_USAGE_DYNAMIC, D3D11_BIND_CONSTANT_BUFFER, D3D11_CPU_ACCESS_WRITE, 0, 0};
  device.check(device.handle->CreateBuffer(&description, nullptr, &handle_), "making a constant buffer");
}

void ConstantBuffer::write(const Constants& constants) {
  D3D11_MAPPED_SUBRESOURCE mapped{};
  device_.check(device_.context->Map(handle_.Get(), 0, D3D11_MAP_WRITE_DISCARD, 0, &mapped), "writing constants");
  std::copy(constants.begin(), constants.end(), static_cast<std::byte*>(mapped.pData));
  device_.context->Unmap(handle_.Get(), 0);
}

}  // namespace sward::d3d11
