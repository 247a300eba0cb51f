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

struct BackendStatus {
  std::string name{};
  std::vector<std::string> devices{};
  std::string problem{};  // why there are no devices
};

std::vector<BackendStatus> listBackends();

}  // namespace sward
