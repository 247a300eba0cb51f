#include "render/d3d11/pipelines.h"

#include <d3dcompiler.h>
#include <fmt/format.h>

#include <array>
#include <span>

#include "core/error.h"
#include "render/gpu/attachments.h"

namespace sward {

// Embedded at build time.
#define SWARD_DECLARE_HLSL(name) std::span<const uint8_t> name##Hlsl();
SWARD_FOR_EACH_PROGRAM(SWARD_DECLARE_HLSL)

}  // namespace sward

namespace sward::d3d11 {
namespace {

#define SWARD_LIST_HLSL(name) name##Hlsl,
constexpr std::array kHlsl{SWARD_FOR_EACH_PROGRAM(SWARD_LIST_HLSL)};

ComPtr<ID3DBlob> compile(Program program, const char* entryPoint, const char* profile) {
  const std::span<const uint8_t> source = kHlsl[size_t(program)]();
  ComPtr<ID3DBlob> code;
  ComPtr<ID3DBlob> messages;
  // Not D3DCOMPILE_IEEE_STRICTNESS: with it Microsoft's compiler marks SV_Coverage precise, which Wine mistranslates,
  // so the program that ships could not be tested. The pictures agree with cpu's without it.
  const HRESULT result = D3DCompile(source.data(), source.size(), kProgramNames[size_t(program)], nullptr, nullptr,
                                    entryPoint, profile, D3DCOMPILE_OPTIMIZATION_LEVEL3, 0, &code, &messages);
  if (FAILED(result) && messages) {
    throw RunError(fmt::format("cannot compile {}:\n{:.{}}", entryPoint,
                               static_cast<const char*>(messages->GetBufferPointer()), messages->GetBufferSize()));
  }
  checkResult(result, "compiling a shader");
  return code;
}

}  // namespace

Pipelines::Pipelines(const Device& device) : device_(device) {
  D3D11_RASTERIZER_DESC description{};
  description.FillMode = D3D11_FILL_SOLID;
  description.CullMode = D3D11_CULL_NONE;
  description.DepthClipEnable = TRUE;
  description.MultisampleEnable = TRUE;
  ComPtr<ID3D11RasterizerState> state;
  device.check(device.handle->CreateRasterizerState(&description, &state), "making the rasteriser's state");
  device.context->RSSetState(state.Get());
  device.context->IASetPrimitiveTopology(D3D11_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
}

void Pipelines::bind(const Draw& draw, bool hasColor) {
  device_.context->VSSetShader(vertexShader(draw.program), nullptr, 0);
  device_.context->PSSetShader(pixelShader(draw.program, hasColor), nullptr, 0);
  device_.context->OMSetDepthStencilState(depthState(draw.depth), 0);
  device_.context->OMSetBlendState(blendState(draw.blend), nullptr, D3D11_DEFAULT_SAMPLE_MASK);
}

ID3D11VertexShader* Pipelines::vertexShader(Program program) {
  ComPtr<ID3D11VertexShader>& shader = vertexShaders_[program];
  if (!shader) {
    const ComPtr<ID3DBlob> code = compile(program, "vertexMain", "vs_5_0");
    device_.check(device_.handle->CreateVertexShader(code->GetBufferPointer(), code->GetBufferSize(), nullptr, &shader),
                  "making a vertex shader");
  }
  return shader.Get();
}

ID3D11PixelShader* Pipelines::pixelShader(Program program, bool hasColor) {
  ComPtr<ID3D11PixelShader>& shader = pixelShaders_[{program, hasColor}];
  if (!shader) {
    const ComPtr<ID3DBlob> code = compile(program, hasColor ? "pixelMain" : "depthMain", "ps_5_0");
    device_.check(device_.handle->CreatePixelShader(code->GetBufferPointer(), code->GetBufferSize(), nullptr, &shader),
                  "making a pixel shader");
  }
  return shader.Get();
}

ID3D11DepthStencilState* Pipelines::depthState(Depth depth) {
  ComPtr<ID3D11DepthStencilState>& state = depthStates_[depth];
  if (!state) {
    D3D11_DEPTH_STENCIL_DESC description{};
    description.DepthEnable = depth != Depth::off;
    description.DepthWriteMask =
        depth == Depth::testAndWrite ? D3D11_DEPTH_WRITE_MASK_ALL : D3D11_DEPTH_WRITE_MASK_ZERO;
    description.DepthFunc = passesTies(depth) ? D3D11_COMPARISON_GREATER_EQUAL : D3D11_COMPARISON_GREATER;
    description.FrontFace = description.BackFace = {D3D11_STENCIL_OP_KEEP, D3D11_STENCIL_OP_KEEP, D3D11_STENCIL_OP_KEEP,
                                                    D3D11_COMPARISON_ALWAYS};
    device_.check(device_.handle->CreateDepthStencilState(&description, &state), "making a depth state");
  }
  return state.Get();
}

ID3D11BlendState* Pipelines::blendState(Blend blend) {
  ComPtr<ID3D11BlendState>& state = blendStates_[blend];
  if (!state) {
    const D3D11_BLEND kept = blend == Blend::over ? D3D11_BLEND_INV_SRC_ALPHA : D3D11_BLEND_ONE;
    D3D11_BLEND_DESC description{};
    description.RenderTarget[0] = {.BlendEnable = blend != Blend::replace,
                                   .SrcBlend = D3D11_BLEND_ONE,
                                   .DestBlend = kept,
                                   .BlendOp = D3D11_BLEND_OP_ADD,
                                   .SrcBlendAlpha = D3D11_BLEND_ONE,
                                   .DestBlendAlpha = kept,
                                   .BlendOpAlpha = D3D11_BLEND_OP_ADD,
                                   .RenderTargetWriteMask = D3D11_COLOR_WRITE_ENABLE_ALL};
    device_.check(device_.handle->CreateBlendState(&description, &state), "making a blend state");
  }
  return state.Get();
}

}  // namespace sward::d3d11
