#pragma once

#include <array>

#include "render/d3d11/pipelines.h"
#include "render/d3d11/resources.h"
#include "render/gpu/upload_cache.h"

namespace sward::d3d11 {

// Turns passes into calls on the device's context.
class PassRecorder {
 public:
  explicit PassRecorder(const Device& device);

  void nextFrame();
  void record(const Pass& pass, FrameSurfaces<Surface>& surfaces);

 private:
  using Views = std::array<ID3D11ShaderResourceView*, kBufferSlots + kTextureSlots>;

  void attach(const Pass& pass, const Attachments<Surface>& attached);
  Views viewsOf(const Draw& draw, FrameSurfaces<Surface>& surfaces);
  void bind(const Views& views);

  const Device& device_;
  Pipelines pipelines_{device_};
  ConstantBuffer passConstants_{device_};
  ConstantBuffer drawConstants_{device_};
  UploadCache<WordBuffer, ComPtr<ID3D11ShaderResourceView>> tables_;
  UploadCache<Texture, ComPtr<ID3D11ShaderResourceView>> textures_;
};

}  // namespace sward::d3d11
