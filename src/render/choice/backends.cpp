#include "render/choice/backends.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/error.h"
#include "render/backend.h"
#include "render/cpu/cpu_backend.h"
#include "render/cpu/instruction_sets.h"

#ifdef _WIN32
#include "render/d3d11/d3d11_backend.h"
#else
#include "render/vulkan/vulkan_backend.h"
#endif

namespace sward {
namespace {

// A build has one GPU back end: its platform's.
struct GpuApi {
  const char* name;
  std::vector<GpuDevice> (*devices)();
  bool (*hardwareIsPossible)();
  const char* otherName;
  const char* otherProblem;
};

#ifdef _WIN32
constexpr GpuApi kGpuApi{"d3d11", d3d11Devices, [] { return true; }, "vulkan", "on Windows, sward uses d3d11"};
#else
constexpr GpuApi kGpuApi{"vulkan", vulkanDevices, vulkanHardwareIsPossible, "d3d11", "it needs Windows"};
#endif

InputError unavailableBackend(const std::string& name, const std::string& problem) {
  return InputError(fmt::format("the {} back end cannot run here: {}", name, problem));
}

std::unique_ptr<Backend> openGpuDevice(const std::string& wanted) {
  std::vector<GpuDevice> devices;
  try {
    devices = kGpuApi.devices();
  } catch (const RunError& error) {
    throw unavailableBackend(kGpuApi.name, error.what());
  }
  const GpuDevice* device = wanted.empty() ? &devices.front() : findDevice(devices, wanted);
  if (device == nullptr) {
    std::string message = fmt::format("the {} back end has no device '{}'; it has", kGpuApi.name, wanted);
    for (size_t index = 0; index < devices.size(); ++index)
      message += fmt::format("\n  {}: {}", index, devices[index].name);
    throw InputError(message);
  }
  try {
    return device->open();
  } catch (const RunError& error) {
    throw RunError(fmt::format("cannot use {}: {}", device->name, error.what()));
  }
}

// A driver or device that fails is passed over; `sward backends` says why.
std::unique_ptr<Backend> openHardwareOrCpu() {
  std::vector<GpuDevice> devices;
  try {
    if (kGpuApi.hardwareIsPossible()) devices = kGpuApi.devices();
  } catch (const RunError&) {
    return openCpuBackend();
  }
  for (const GpuDevice& device : devices) {
    try {
      if (!device.software) return device.open();
    } catch (const RunError&) {
      continue;
    }
  }
  return openCpuBackend();
}

BackendStatus gpuStatus() {
  BackendStatus status{.name = kGpuApi.name};
  try {
    for (const GpuDevice& device : kGpuApi.devices()) {
      DeviceStatus& listed =
          status.devices.emplace_back(DeviceStatus{.name = device.name, .software = device.software});
      try {
        device.open();
      } catch (const RunError& error) {
        listed.problem = error.what();
      }
    }
  } catch (const RunError& error) {
    status.problem = error.what();
  }
  return status;
}

}  // namespace

std::unique_ptr<Backend> openBackend(const BackendChoice& choice) {
  const bool mayBeCpu = choice.name == "cpu" || choice.name == "auto";
  if (mayBeCpu && useInstructionSet(choice.device)) return openCpuBackend();
  if (choice.name == "cpu") {
    if (choice.device.empty()) return openCpuBackend();
    throw InputError(fmt::format("the cpu back end has no device '{}' here; it has {}", choice.device,
                                 fmt::join(instructionSets(), ", ")));
  }
  if (choice.name == "auto") return choice.device.empty() ? openHardwareOrCpu() : openGpuDevice(choice.device);
  if (choice.name == kGpuApi.name) return openGpuDevice(choice.device);
  throw unavailableBackend(choice.name, kGpuApi.otherProblem);
}

std::vector<BackendStatus> listBackends() {
  BackendStatus cpu{.name = "cpu"};
  for (const std::string& name : instructionSets()) cpu.devices.push_back({.name = name});
  return {cpu, gpuStatus(), {.name = kGpuApi.otherName, .problem = kGpuApi.otherProblem}};
}

std::string automaticBackend() { return openHardwareOrCpu()->name(); }

}  // namespace sward
