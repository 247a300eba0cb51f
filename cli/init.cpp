#include <fmt/format.h>

#include <memory>

#include "commands.h"
#include "scene/examples.h"

namespace sward::cli {

Command initCommand() {
  const auto technique = std::make_shared<std::string>("meadow");
  return {.name = "init",
          .summary = "Print a commented scene to start from",
          .options = {{.names = "TECHNIQUE",
                       .target = technique.get(),
                       .help = "How the grass is drawn",
                       .choices = exampleNames()}},
          .examples = {"sward init > meadow.toml", "sward init shell > lawn.toml"},
          .run = [technique] {
            fmt::print("{}", exampleScene(*technique));
            return kExitSuccess;
          }};
}

}  // namespace sward::cli
