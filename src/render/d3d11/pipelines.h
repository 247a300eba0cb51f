#pragma once

#include <map>
#include <utility>

#include "render/d3d11/device.h"
#include "render/frame.h"

namespace sward::d3d11 {

// Shaders and fixed-function state, each made on first use.
class Pipelines {
 public:
  explicit Pipelines(const Device& device);

  void bind(const Draw& draw, bool hasColor);

 private:
  ID3D11VertexShader* vertexShader(Program program);
  ID3D11PixelShader* pixelShader(Program program, bool hasColor);
  ID3D11DepthStencilState* depthState(Depth depth);
  ID3D11BlendState* blendState(Blend blend);

  const Device& device_;
  std::map<Program, ComPtr<ID3D11VertexShader>> vertexShaders_;
  std::map<std::pair<Program, bool>, ComPtr<ID3D11PixelShader>> pixelShaders_;
  std::map<Depth, ComPtr<ID3D11DepthStencilState>> depthStates_;
  std::map<Blend, ComPtr<ID3D11BlendState>> blendStates_;
};

}  // namespace sward::d3d11
