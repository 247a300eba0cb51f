#include "job_options.h"

namespace sward::cli {

std::vector<Option> encodingOptions(Request& request) {
  return {
      {"--set", &request.overrides.set, "KEY=VALUE", "Override a key of the scene"},
      {"--frames", &request.frames, "LIST", "Only these frames, from 0: 12, 0-59 or 1-3,5,7-20:2"},
      {"--threads", &request.threads, "N", "How many threads (default: all that it may use)"},
      {"--progress",
       &request.progress,
       "",
       "A bar on a terminal, sparse lines in a log",
       {"auto", "bar", "lines", "none"}},
  };
}

std::vector<Option> renderingOptions(Request& request) {
  std::vector<Option> options{
      {.names = "SCENE",
       .target = &request.inputs,
       .help = "Scene files, or videos and PNGs that sward wrote",
       .required = true},
      {"-o,--output", &request.outputs, "PATH", "a.mp4 (mkv, mov, webm, gif, webp, apng), a.png, f/####.png or -"},
      {"--vary", &request.overrides.vary, "KEY=A,B,C", "Add an axis to the sweep"},
  };
  const std::vector<Option> shared = encodingOptions(request);
  options.insert(options.end(), shared.begin(), shared.end());
  options.insert(options.end(),
                 {
                     {"--backend",
                      &request.backend.name,
                      "",
                      "auto takes a hardware GPU, else cpu",
                      {"auto", "cpu", "vulkan", "d3d11"}},
                     {"--device", &request.backend.device, "NAME",
                      "Which GPU, or which instruction set for cpu; 'sward backends' lists them"},
                     {"--shard", &request.shard, "I/N", "Only the I-th of N even shares of the job, from 1"},
                     {"--resume", &request.resume, "", "Keep the outputs that this very render has finished"},
                     {"--prune", &request.prune, "", "Remove stamped frames past the end of a sequence"},
                     {"--dry-run", &request.dryRun, "", "Print the planned outputs as JSON, and render nothing"},
                     {"--stats", &request.stats, "FILE", "Write times, triangles and overdraw as JSON"},
                     {"--report", &request.report, "DIR", "Write index.html, report.json and summary.md"},
                 });
  return options;
}

}  // namespace sward::cli
