#include "render/d3d11/device.h"

#include <fmt/format.h>

#include <cstdint>
#include <string>

#include "core/error.h"

namespace sward::d3d11 {
namespace {

std::string_view meaningOf(HRESULT result) {
  switch (result) {
    case DXGI_ERROR_DEVICE_HUNG:
      return "the GPU took too long over a frame";
    case DXGI_ERROR_DEVICE_REMOVED:
      return "the GPU was unplugged or its driver was replaced";
    case DXGI_ERROR_DEVICE_RESET:
      return "the GPU was reset";
    case DXGI_ERROR_DRIVER_INTERNAL_ERROR:
      return "the driver failed";
    case DXGI_ERROR_UNSUPPORTED:
      return "feature level 11_0 is not supported";
    case E_OUTOFMEMORY:
      return "out of memory";
    case E_INVALIDARG:
    case DXGI_ERROR_INVALID_CALL:
      return "the request was refused";
    default:
      return "error";
  }
}

std::string describe(HRESULT result) { return fmt::format("{} (0x{:08X})", meaningOf(result), uint32_t(result)); }

}  // namespace

void checkResult(HRESULT result, std::string_view doing) {
  if (FAILED(result)) throw RunError(fmt::format("Direct3D 11 failed while {}: {}", doing, describe(result)));
}

Device::Device(IDXGIAdapter* adapter) {
  const D3D_FEATURE_LEVEL level = D3D_FEATURE_LEVEL_11_0;
  checkResult(D3D11CreateDevice(adapter, adapter != nullptr ? D3D_DRIVER_TYPE_UNKNOWN : D3D_DRIVER_TYPE_WARP, nullptr,
                                0, &level, 1, D3D11_SDK_VERSION, &handle, nullptr, &context),
              "starting the device");
}

void Device::check(HRESULT result, std::string_view doing) const {
  if (SUCCEEDED(result)) return;
  const HRESULT reason = handle->GetDeviceRemovedReason();
  if (FAILED(reason)) throw RunError("the Direct3D 11 device was removed: " + describe(reason));
  checkResult(result, doing);
}

}  // namespace sward::d3d11
