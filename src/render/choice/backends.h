#pragma once

#include <memory>
#include <string>
#include <vector>

namespace sward {

class Backend;

struct BackendChoice {
  std::string name = "auto";  // auto, cpu, vulkan or d3d11
  std::string device{};       // empty for the best one
};

// `auto` takes a hardware GPU, else cpu; a named back end never falls back.
// A choice that names nothing here is an InputError, and a device that fails to start is a RunError.
std::unique_ptr<Backend> openBackend(const BackendChoice& choice);

struct DeviceStatus {
  std::string name{};
  bool software = false;
  std::string problem{};  // why it does not start
};

struct BackendStatus {
  std::string name{};
  std::vector<DeviceStatus> devices{};
  std::string problem{};  // why there are no devices
};

// Starts every device, to see that it works.
std::vector<BackendStatus> listBackends();
std::string automaticBackend();

}  // namespace sward
