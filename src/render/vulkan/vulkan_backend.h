#pragma once

#include <vector>

#include "render/gpu/gpu_device.h"

namespace sward {

// Best first. Throws a RunError that says why if there are none.
std::vector<GpuDevice> vulkanDevices();

// False where the kernel shows no GPU. It loads no driver, which for a software one takes longer than a small render.
bool vulkanHardwareIsPossible();

}  // namespace sward
