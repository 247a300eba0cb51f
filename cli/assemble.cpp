#include <memory>

#include "commands.h"
#include "job_options.h"

namespace sward::cli {

Command assembleCommand() {
  const auto request = std::make_shared<Request>();
  std::vector<Option> options{
      {.names = "PATTERN", .target = &request->inputs, .help = "The frames: 'frames/####.png'", .required = true},
      {.names = "-o,--output",
       .target = &request->outputs,
       .valueName = "PATH",
       .help = "a.mp4 (mkv, mov, webm, gif, webp, apng) or -",
       .required = true},
  };
  const std::vector<Option> shared = encodingOptions(*request);
  options.insert(options.end(), shared.begin(), shared.end());
  return {.name = "assemble",
          .summary = "Encode a finished PNG sequence",
          .options = options,
          .examples = {"sward assemble 'frames/####.png' -o lawn.mp4",
                       "sward assemble 'frames/####.png' --frames 0-59 --set video.crf=16 -o start.mp4"},
          .run = [request] {
            assemble(*request);
            return kExitSuccess;
          }};
}

}  // namespace sward::cli
