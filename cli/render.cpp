#include <memory>

#include "commands.h"
#include "job_options.h"
#include "platform/paths.h"

namespace sward::cli {

Command renderCommand() {
  const auto request = std::make_shared<Request>();
  return {.name = "render",
          .summary = "Render each scene, and each variant of its sweep",
          .options = renderingOptions(*request),
          .examples = {"sward render lawn.toml -o lawn.mp4",
                       "sward render lawn.toml --set shell.layers=48 --frames 30 -o still.png",
                       "sward render lawn.toml --vary seed=1,2,3 -o 'out/{variant}.mp4' --resume",
                       "sward render lawn.toml --shard 2/8 -o 'frames/####.png'",
                       "sward render lawn.mp4 -o lawn.gif --set output.width=640 --set output.height=360"},
          .run = [request] {
            request->inputs = withWildcardsExpanded(request->inputs);
            render(*request);
            return kExitSuccess;
          }};
}

}  // namespace sward::cli
