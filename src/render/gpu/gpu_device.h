#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace sward {

class Backend;

// A device that a GPU back end has found but not yet started.
struct GpuDevice {
  std::string name{};
  bool software = false;
  std::function<std::unique_ptr<Backend>()> open{};  // throws RunError
};

// The device that `wanted` means, or null: a number counts from 0, else a name or part of one in any letter case.
const GpuDevice* findDevice(const std::vector<GpuDevice>& devices, const std::string& wanted);

// Whether it is one of NVIDIA's data-centre chips that draw with only a few of their processors. No API says so.
bool isBuiltToCompute(const std::string& deviceName);

}  // namespace sward
