#include "job/backends.h"

#include <fmt/format.h>

#include "core/error.h"

#if __has_include("render/cpu/cpu_backend.h")
#include "render/cpu/cpu_backend.h"

namespace sward {

std::unique_ptr<Backend> openBackend(const BackendChoice& choice) {
  if (choice.name != "auto" && choice.name != "cpu") {
    throw InputError(fmt::format("this build has no {} back end", choice.name));
  }
  if (!choice.device.empty()) throw InputError(fmt::format("the cpu back end has no device '{}'", choice.device));
  return openCpuBackend();
}

std::vector<BackendStatus> listBackends() { return {{.name = "cpu", .devices = {openCpuBackend()->device()}}}; }

}  // namespace sward
#endif
