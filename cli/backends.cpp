#include "render/choice/backends.h"

#include <fmt/format.h>

#include "commands.h"

namespace sward::cli {
namespace {

int printBackends() {
  for (const BackendStatus& backend : listBackends()) {
    if (backend.devices.empty()) fmt::print("{:<8}unavailable: {}\n", backend.name, backend.problem);
    for (size_t index = 0; index < backend.devices.size(); ++index) {
      const DeviceStatus& device = backend.devices[index];
      const std::string number = backend.name == "cpu" ? "" : fmt::format("{}: ", index);
      const std::string remark = !device.problem.empty() ? ", unavailable: " + device.problem
                                 : device.software       ? ", software"
                                                         : "";
      fmt::print("{:<8}{}{}{}\n", backend.name, number, device.name, remark);
    }
  }
  fmt::print("{:<8}takes {}\n", "auto", automaticBackend());
  return kExitSuccess;
}

}  // namespace

Command backendsCommand() {
  return {.name = "backends",
          .summary = "List the back ends and devices that work here, and why the others do not",
          .examples = {"sward backends"},
          .run = printBackends};
}

}  // namespace sward::cli
