#include <memory>

#include "commands.h"
#include "core/path.h"
#include "job/diff_job.h"

namespace sward::cli {

Command diffCommand() {
  struct Arguments {
    std::string expected{};
    std::string actual{};
    std::string tolerance = "exact";
    bool update = false;
    std::optional<std::string> report{};
  };
  const auto arguments = std::make_shared<Arguments>();
  return {
      .name = "diff",
      .summary = "Compare two pictures, videos or folders of them; exit 1 where they differ",
      .options =
          {{.names = "EXPECTED", .target = &arguments->expected, .help = "What is known to be right", .required = true},
           {.names = "ACTUAL", .target = &arguments->actual, .help = "What was just rendered", .required = true},
           {.names = "--tolerance",
            .target = &arguments->tolerance,
            .help = "Fail any changed pixel, or pass what differs between two GPUs",
            .choices = {"exact", "gpu"}},
           {.names = "--update",
            .target = &arguments->update,
            .help = "Accept the change: copy new and failing files, and remove stamped ones that are gone"},
           {.names = "--report",
            .target = &arguments->report,
            .valueName = "DIR",
            .help = "Write index.html, report.json, summary.md and junit.xml"}},
      .examples = {"sward diff expected out --report report", "sward diff cpu.png vulkan.png --tolerance gpu",
                   "sward diff expected out --update"},
      .run = [arguments] {
        DiffRequest request{.expected = pathFromUtf8(arguments->expected),
                            .actual = pathFromUtf8(arguments->actual),
                            .gpuTolerance = arguments->tolerance == "gpu",
                            .update = arguments->update};
        if (arguments->report) request.report = pathFromUtf8(*arguments->report);
        return runDiff(request) ? kExitSuccess : kExitDifference;
      }};
}

}  // namespace sward::cli
