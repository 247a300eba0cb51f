#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "job/plan/layout.h"
#include "job/request/frame_list.h"
#include "job/request/frame_pattern.h"
#include "media/output.h"
#include "scene/keys/variant.h"
#include "stamp/stamp.h"

namespace sward {

// One variant, and where it came from.
struct ClipSource {
  Variant variant{};
  std::string file{};
  std::map<std::string, std::string> hashes{};  // of the files that it reads, by key
  // What the stamped file held, unless that was the whole clip: a picture's frame, or a video's frames.
  std::optional<int64_t> stampedStill{};
  std::optional<FrameList> stampedFrames{};
  std::optional<Maker> stampedBy{};
  std::string stampedProgram{};
};

struct Output {
  std::string path{};
  const OutputFormat* format = nullptr;
  std::optional<FramePattern> pattern{};
  FrameList frames{};          // still to be made
  bool chosenByScene = false;  // and not by -o
  bool atStillKey = false;     // its one frame is output.still

  int64_t fileCount() const { return pattern ? frames.size() : int64_t(format->isFile()); }
  std::string fileOf(int64_t frame) const { return pattern ? pattern->pathOf(frame) : path; }
};

FrameList framesOf(const std::vector<Output>& outputs);

// One run of pictures and the outputs that it feeds: a variant, or a comparison of several.
struct Clip {
  std::vector<ClipSource> sources{};
  std::optional<Layout> layout{};
  int64_t length = 0;
  std::string program = SWARD_VERSION;  // that draws its frames
  std::vector<Output> outputs{};

  // It sets the size, the rate and the encoder.
  const Scene& scene() const { return sources.front().variant.scene; }
  bool transparent() const;
  std::string name() const;
  FrameList frames() const { return framesOf(outputs); }
};

std::string nameOf(const Variant& variant);

// With no back end, device or frames yet.
Stamp stampFor(const Clip& clip, const Output& output);
// With no stamp yet.
OutputSpec specFor(const Clip& clip, const Output& output);

}  // namespace sward
