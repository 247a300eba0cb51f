#include <memory>

#include "commands.h"
#include "core/error.h"

namespace sward::cli {

Command renderCommand() {
  const auto scenes = std::make_shared<std::vector<std::string>>();
  return {.name = "render",
          .summary = "Render each scene, and each variant of its sweep",
          .options = {{.names = "SCENE", .target = scenes.get(), .help = "Scene files", .required = true}},
          .examples = {"sward render lawn.toml"},
          .run = [scenes]() -> int { throw RunError("rendering is not built yet"); }};
}

}  // namespace sward::cli
