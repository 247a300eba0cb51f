#include <memory>

#include "commands.h"
#include "job_options.h"
#include "platform/paths.h"

namespace sward::cli {

Command compareCommand() {
  const auto request = std::make_shared<Request>();
  std::vector<Option> options = renderingOptions(*request);
  options.push_back({"--layout",
                     &request->layout,
                     "",
                     "Side by side (the default), under a divider, or in turn",
                     {"grid", "wipe", "sequence"}});
  return {.name = "compare",
          .summary = "Render scenes or variants side by side, with labels",
          .options = options,
          .examples = {"sward compare lawn.toml --vary technique=shell,billboard,blades -o three.mp4",
                       "sward compare before.toml after.toml --layout wipe -o wipe.mp4",
                       "sward compare lawn.toml --vary shell.layers=64,16,4 -o layers.png --report report"},
          .run = [request] {
            request->inputs = withWildcardsExpanded(request->inputs);
            compare(*request);
            return kExitSuccess;
          }};
}

}  // namespace sward::cli
