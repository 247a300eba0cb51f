#include "support/backends.h"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

#include "support/shell.h"

namespace sward::test {

std::vector<std::string> testBackends() {
  const char* listed = std::getenv("SWARD_TEST_BACKENDS");
  std::istringstream list(listed != nullptr ? listed : "cpu,vulkan,vulkan_compute");
  std::vector<std::string> names;
  for (std::string name; std::getline(list, name, ',');) names.push_back(name);
  return names;
}

std::string swardCommand(const std::string& backend, const std::string& command) {
  if (backend == "vulkan_compute") return "env SWARD_VULKAN_RASTERISER=compute " + swardCommand("vulkan", command);
  if (backend == "vulkan") {
    return fmt::format("env SWARD_VULKAN_VALIDATION=1 sward {} --backend vulkan --device llvmpipe", command);
  }
  if (backend == "d3d11_microsoft") return fmt::format("{} {} --backend d3d11", windowsSward("microsoft/"), command);
  return fmt::format("{} {} --backend {}", backend == "d3d11" ? windowsSward() : "sward", command, backend);
}

std::string windowsSward(const std::string& folder) {
  return shellWord(SWARD_SOURCE_DIR "/scripts/wine") + " " +
         shellWord(SWARD_SOURCE_DIR "/build-windows/" + folder + "sward.exe");
}

}  // namespace sward::test
