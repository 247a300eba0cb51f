#pragma once

#include <d3d11.h>
#include <dxgi1_6.h>
#include <wrl/client.h>

#include <string_view>

namespace sward::d3d11 {

using Microsoft::WRL::ComPtr;

// Throws a RunError if `result` is a failure. `doing` completes "failed while".
void checkResult(HRESULT result, std::string_view doing);

struct Device {
  // A null adapter means WARP.
  explicit Device(IDXGIAdapter* adapter);

  // As checkResult, but gives the reason if the device has been removed.
  void check(HRESULT result, std::string_view doing) const;

  ComPtr<ID3D11Device> handle;
  ComPtr<ID3D11DeviceContext> context;  // for one thread at a time
};

}  // namespace sward::d3d11
