#include "job/run/dry_run.h"

#include <cstdio>

#include "core/json.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"

namespace sward {
namespace {

constexpr int kPlanVersion = 1;

const char* formOf(const Output& output) {
  if (!output.format->isFile()) return "raw";
  if (output.format->holdsClip()) return output.format->isVideo() ? "video" : "animation";
  return output.pattern ? "sequence" : "still";
}

// Piece by piece, since a sequence may have millions of files.
void printOutput(const Clip& clip, const Output& output) {
  const Variant& variant = clip.sources.front().variant;
  std::string head = jsonString({{"path", output.path},
                                 {"kind", formOf(output)},
                                 {"scene", variant.sceneName},
                                 {"variant", clip.layout ? "" : variant.name},
                                 {"width", clip.scene().output.width},
                                 {"height", clip.scene().output.height},
                                 {"frames", output.frames.text()},
                                 {"frame_count", output.frames.size()}});
  head.pop_back();
  printText(head + R"(,"files":[)");
  const int64_t files = output.fileCount();
  for (int64_t index = 0; index < files && std::ferror(stdout) == 0; ++index) {
    throwIfInterrupted();
    printText((index > 0 ? "," : "") + jsonString(output.fileOf(output.frames[index])));
  }
  printText("]}");
}

}  // namespace

void printPlan(const Plan& plan, const Request& request) {
  printText("{\n  \"version\": " + std::to_string(kPlanVersion) + ",\n  \"outputs\": [");
  const char* separator = "\n    ";
  Json removed = Json::array();
  for (const auto& [clip, share, leftovers] : plan.clips) {
    for (const Output& output : clip.outputs) {
      printText(separator);
      printOutput(clip, output);
      separator = ",\n    ";
    }
    if (request.prune) std::ranges::copy(leftovers, std::back_inserter(removed));
  }
  printText("\n  ],\n  \"prune\": " + jsonString(removed));
  printText(",\n  \"stats\": " + jsonString(request.stats ? Json(*request.stats) : Json()));
  printText(",\n  \"report\": " + jsonString(request.report ? Json(*request.report) : Json()) + "\n}\n");
}

}  // namespace sward
