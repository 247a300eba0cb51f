#pragma once

#include <vector>

#include "render/gpu/gpu_device.h"

namespace sward {

// The hardware adapters, fastest first, then WARP. Throws a RunError if DXGI does not start.
std::vector<GpuDevice> d3d11Devices();

}  // namespace sward
