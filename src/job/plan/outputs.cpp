#include "job/plan/outputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "job/request/wording.h"
#include "scene/print/placeholders.h"

namespace sward {
namespace {

// In a path, {name} is the stem of the file that was given, even where a stamp remembers its scene's.
std::vector<std::string> expandedPaths(const std::vector<std::string>& patterns, const ClipSource& source) {
  Variant variant = source.variant;
  variant.sceneName = utf8(pathFromUtf8(source.file).stem());
  std::vector<std::string> paths;
  paths.reserve(patterns.size());
  for (const std::string& pattern : patterns) {
    paths.push_back(expandPath(pattern, variant));
    if (paths.back() == "-" && pattern != "-") paths.back() = "./-";
  }
  return paths;
}

std::vector<std::string> pathsOf(const Clip& clip, const Request& request) {
  const ClipSource& first = clip.sources.front();
  if (!request.outputs.empty()) return expandedPaths(request.outputs, first);
  std::vector<std::string> paths = expandedPaths(clip.scene().output.paths, first);
  // A path that differs between the panels is meant for each alone, so a comparison must not overwrite it.
  const bool shared = std::all_of(clip.sources.begin() + 1, clip.sources.end(), [&](const ClipSource& source) {
    return expandedPaths(source.variant.scene.output.paths, source) == paths;
  });
  return shared ? paths : expandedPaths({"out/{name}-compare.mp4"}, first);
}

void checkWithin(const Clip& clip, std::string_view what, int64_t frame) {
  if (frame < clip.length) return;
  throw InputError(
      fmt::format("{} names frame {}, but {} has frames 0 to {}", what, frame, clip.name(), clip.length - 1));
}

int64_t stillOf(const Clip& clip, const Output& output, const FrameList& frames, bool asked, bool alone) {
  if (asked && frames.size() == 1) return frames.front();
  const std::optional<int64_t> stamped = clip.sources.front().stampedStill;
  const int64_t still = stamped.value_or(clip.scene().output.still);
  if (asked && alone) {
    throw InputError(
        fmt::format("{} is one still, but {} frames are asked for; a sequence is named like frames/####.png",
                    output.path, frames.size()));
  }
  checkWithin(clip, stamped ? "the stamp" : "output.still", still);
  if (!alone && !frames.contains(still)) {
    throw InputError(fmt::format("{} is frame {}, which the other outputs leave out; set output.still to one of {}",
                                 output.path, still, framesPhrase(frames)));
  }
  return still;
}

void planClip(Clip& clip, const Request& request, const std::optional<FrameList>& asked) {
  const std::optional<FrameList>& selected = asked ? asked : clip.sources.front().stampedFrames;
  if (selected) checkWithin(clip, asked ? "--frames" : "the stamp", selected->back());
  const FrameList frames = selected.value_or(FrameList::firstFrames(clip.length));

  for (const std::string& path : pathsOf(clip, request)) {
    Output output{.path = path,
                  .format = &outputFormat(pathFromUtf8(path)),
                  .frames = frames,
                  .chosenByScene = request.outputs.empty()};
    if (output.format->holdsOneFrame()) output.pattern = FramePattern::parse(path);
    clip.outputs.push_back(std::move(output));
  }
  const auto isStill = [](const Output& output) { return output.format->holdsOneFrame() && !output.pattern; };
  const bool onlyStills = std::all_of(clip.outputs.begin(), clip.outputs.end(), isStill);
  for (Output& output : clip.outputs) {
    if (!isStill(output)) continue;
    output.frames = FrameList::only(stillOf(clip, output, frames, asked.has_value(), onlyStills));
    output.atStillKey = !asked || asked->size() > 1;
  }
}

}  // namespace

std::optional<FrameList> askedFrames(const Request& request) {
  try {
    return request.frames ? std::optional(FrameList::parse(*request.frames)) : std::nullopt;
  } catch (const InputError& error) {
    throw InputError(fmt::format("--frames: {}", error.what()));
  }
}

void planOutputs(std::vector<Clip>& clips, const Request& request) {
  const std::optional<FrameList> asked = askedFrames(request);
  for (Clip& clip : clips) planClip(clip, request, asked);
}

void checkOutputs(const std::vector<Clip>& clips, std::vector<std::string>& notes) {
  // Notes start with their path. One that many outputs share is said once.
  std::map<std::string, std::vector<std::string>> pathsByNote;
  for (const Clip& clip : clips) {
    for (const Output& output : clip.outputs) {
      for (const std::string& note : checkOutput(specFor(clip, output))) {
        pathsByNote[note.substr(note.starts_with(output.path) ? output.path.size() : 0)].push_back(output.path);
      }
    }
  }
  for (const auto& [note, paths] : pathsByNote) {
    notes.push_back(paths.front() + (paths.size() > 1 ? " and " + counted(std::ssize(paths) - 1, "other") : "") + note);
  }
}

void keepShard(std::vector<Clip>& clips, Shard shard) {
  std::vector<Workload> workloads;
  workloads.reserve(clips.size());
  for (const Clip& clip : clips) {
    const bool divisible = std::all_of(clip.outputs.begin(), clip.outputs.end(),
                                       [](const Output& output) { return !output.format->holdsClip(); });
    workloads.push_back({.frames = clip.frames().size(), .divisible = divisible});
  }
  const std::vector<Share> shares = sharesOf(workloads, shard);
  for (size_t index = 0; index < clips.size(); ++index) {
    const FrameList mine = clips[index].frames().slice(shares[index].begin, shares[index].end);
    for (Output& output : clips[index].outputs) {
      output.frames = mine.empty() ? mine : output.frames.between(mine.front(), mine.back());
    }
  }
}

void dropEmptyOutputs(std::vector<Clip>& clips) {
  for (Clip& clip : clips) std::erase_if(clip.outputs, [](const Output& output) { return output.frames.empty(); });
}

}  // namespace sward
