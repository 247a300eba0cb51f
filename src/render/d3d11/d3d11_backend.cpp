#include "render/d3d11/d3d11_backend.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/handle.h"
#include "core/path.h"
#include "render/backend.h"
#include "render/d3d11/passes.h"
#include "render/gpu/pool.h"

namespace sward::d3d11 {
namespace {

// Sleep() would take a whole tick of the system's clock, which is longer than most frames.
void napBriefly() {
  constexpr DWORD kHighResolution = 2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, since Windows 10 1803
  const Handle<void, CloseHandle> timer(CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS));
  LARGE_INTEGER due{};
  due.QuadPart = -5000;  // half a millisecond from now
  if (timer && SetWaitableTimer(timer.get(), &due, 0, nullptr, nullptr, FALSE) != 0) {
    WaitForSingleObject(timer.get(), INFINITE);
  } else {
    Sleep(1);
  }
}

class D3d11Backend final : public Backend {
 public:
  D3d11Backend(IDXGIAdapter* adapter, std::string deviceName) : device_(adapter), deviceName_(std::move(deviceName)) {}

  std::string name() const override { return "d3d11"; }
  std::string device() const override { return deviceName_; }

  // Each outstanding frame has a staging texture of its own, so reading one back never holds up drawing the next.
  std::future<Image> start(Frame frame) override {
    const std::lock_guard lock(mutex_);
    surfaces_.nextFrame();
    stagings_.nextFrame();
    recorder_.nextFrame();
    FrameSurfaces<Surface> surfaces(frame, [this](const SurfaceShape& shape) {
      return surfaces_.take(shape, [&] { return Surface(device_, shape); });
    });
    for (const Pass& pass : frame.passes) recorder_.record(pass, surfaces);

    const Surface& result = *surfaces.target(frame.passes.back().target);
    auto staging = stagings_.take(result.shape, [&] { return makeStaging(device_, result.shape); });
    device_.context->CopyResource(staging->Get(), result.handle.Get());
    device_.context->Flush();
    return std::async(std::launch::deferred, [this, shape = result.shape, staging = std::move(staging)]() mutable {
      return readBack(std::exchange(staging, nullptr)->Get(), shape);
    });
  }

 private:
  // Waiting inside Map would keep other threads from the context, and spinning would take a core from the encoder.
  D3D11_MAPPED_SUBRESOURCE mapWhenDrawn(ID3D11Texture2D* staging) {
    for (D3D11_MAPPED_SUBRESOURCE mapped{};; napBriefly()) {
      const std::lock_guard lock(mutex_);
      const HRESULT result = device_.context->Map(staging, 0, D3D11_MAP_READ, D3D11_MAP_FLAG_DO_NOT_WAIT, &mapped);
      if (result == DXGI_ERROR_WAS_STILL_DRAWING) continue;
      device_.check(result, "reading a frame back");
      return mapped;
    }
  }

  Image readBack(ID3D11Texture2D* staging, const SurfaceShape& shape) {
    Image image(shape.width, shape.height);
    const D3D11_MAPPED_SUBRESOURCE mapped = mapWhenDrawn(staging);
    const auto* rows = static_cast<const uint8_t*>(mapped.pData);
    for (int y = 0; y < shape.height; ++y) {
      std::copy_n(rows + size_t(y) * mapped.RowPitch, image.rowBytes(), image.pixel(0, y));
    }
    const std::lock_guard lock(mutex_);
    device_.context->Unmap(staging, 0);
    device_.check(device_.handle->GetDeviceRemovedReason(), "drawing");
    return image;
  }

  Device device_;
  std::string deviceName_;
  PassRecorder recorder_{device_};
  Pool<SurfaceShape, Surface> surfaces_;
  Pool<SurfaceShape, ComPtr<ID3D11Texture2D>> stagings_;
  std::mutex mutex_;  // for the context
};

GpuDevice deviceOn(const ComPtr<IDXGIAdapter1>& adapter, const std::string& name) {
  return {.name = name, .software = adapter.Get() == nullptr, .open = [adapter, name] {
            return std::make_unique<D3d11Backend>(adapter.Get(), name);
          }};
}

std::vector<GpuDevice> findDevices() {
  ComPtr<IDXGIFactory1> factory;
  checkResult(CreateDXGIFactory1(IID_PPV_ARGS(&factory)), "looking for adapters");
  // Since Windows 10 1803. Without it, a laptop lists its integrated GPU first.
  ComPtr<IDXGIFactory6> ranking;
  const bool canRank = SUCCEEDED(factory.As(&ranking));

  std::vector<GpuDevice> devices;
  for (UINT index = 0;; ++index) {
    ComPtr<IDXGIAdapter1> adapter;
    const HRESULT result = canRank ? ranking->EnumAdapterByGpuPreference(index, DXGI_GPU_PREFERENCE_HIGH_PERFORMANCE,
                                                                         IID_PPV_ARGS(&adapter))
                                   : factory->EnumAdapters1(index, &adapter);
    if (result == DXGI_ERROR_NOT_FOUND) break;
    checkResult(result, "looking for adapters");
    DXGI_ADAPTER_DESC1 description{};
    checkResult(adapter->GetDesc1(&description), "asking an adapter's name");
    // The Basic Render Driver is WARP, and lacks the flag when it also drives the display.
    const bool isBasicRenderDriver = description.VendorId == 0x1414 && description.DeviceId == 0x8c;
    if (isBasicRenderDriver || (description.Flags & DXGI_ADAPTER_FLAG_SOFTWARE) != 0) continue;
    devices.push_back(deviceOn(adapter, utf8(description.Description)));
  }
  devices.push_back(deviceOn(nullptr, "WARP"));
  return devices;
}

}  // namespace
}  // namespace sward::d3d11

namespace sward {

std::vector<GpuDevice> d3d11Devices() { return d3d11::findDevices(); }

}  // namespace sward
