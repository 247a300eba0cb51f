#pragma once

#include <string>
#include <vector>

namespace sward::test {

// The names in SWARD_TEST_BACKENDS, which is "cpu,vulkan,vulkan_compute" unless set.
std::vector<std::string> testBackends();

// The start of a shell command that runs `sward COMMAND` on a back end. Vulkan runs on lavapipe, where any message
// from the validation layers fails the run; vulkan_compute is its compute rasteriser. Direct3D runs under Wine: d3d11
// with Wine's shader compiler, and d3d11_microsoft with Microsoft's.
std::string swardCommand(const std::string& backend, const std::string& command = "render");

// The start of a shell command that runs the Windows program.
std::string windowsSward(const std::string& folder = "");

}  // namespace sward::test
