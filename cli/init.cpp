#include <fmt/format.h>

#include "commands.h"
#include "core/bytes.h"
#include "core/error.h"
#include "core/path.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"
#include "platform/whole_file.h"
#include "scene/load/examples.h"

namespace sward::cli {

static void writeNewScene(const std::string& path, std::string_view scene) {
  watchForInterrupts();
  const std::string taken = fmt::format("{} exists already, and init never writes over a file", path);
  std::error_code missing;
  if (std::filesystem::exists(std::filesystem::symlink_status(pathFromUtf8(path), missing))) throw InputError(taken);
  checkTarget(pathFromUtf8(path));
  WholeFile file(pathFromUtf8(path));
  file.write(asBytes(scene));
  if (!file.commitIfNew()) throw InputError(taken);
}

Command initCommand() {
  struct Arguments {
    std::string technique = "meadow";
    std::string output = "-";
  };
  const auto arguments = std::make_shared<Arguments>();
  return {.name = "init",
          .summary = "Write a commented scene to start from",
          .options = {{.names = "TECHNIQUE",
                       .target = &arguments->technique,
                       .help = "How the grass is drawn",
                       .choices = exampleNames()},
                      {.names = "-o,--output",
                       .target = &arguments->output,
                       .valueName = "FILE",
                       .help = "A new file, in place of standard output"}},
          .examples = {"sward init -o meadow.toml", "sward init shell -o lawn.toml"},
          .run = [arguments] {
            const std::string_view scene = exampleScene(arguments->technique);
            if (arguments->output == "-") {
              printText(scene);
            } else {
              writeNewScene(arguments->output, scene);
            }
            return kExitSuccess;
          }};
}

}  // namespace sward::cli
