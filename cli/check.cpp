
#include <memory>

#include "commands.h"
#include "job/request/request.h"
#include "platform/standard_streams.h"

namespace sward::cli {

Command checkCommand() {
  struct Arguments {
    std::string scene{};
    Overrides overrides{};
  };
  const auto arguments = std::make_shared<Arguments>();
  return {.name = "check",
          .summary = "Validate a scene, and print it with every default filled in",
          .options = {{.names = "SCENE",
                       .target = &arguments->scene,
                       .help = "A scene file, or an output of sward",
                       .required = true},
                      {.names = "--set",
                       .target = &arguments->overrides.set,
                       .valueName = "KEY=VALUE",
                       .help = "Override a scene key"},
                      {.names = "--vary",
                       .target = &arguments->overrides.vary,
                       .valueName = "KEY=A,B,C",
                       .help = "Add an axis to the sweep"}},
          .examples = {"sward check lawn.toml --set shell.layers=48", "sward check old.mp4 > recovered.toml"},
          .run = [arguments] {
            printText(checkedScene(arguments->scene, arguments->overrides));
            return kExitSuccess;
          }};
}

}  // namespace sward::cli
