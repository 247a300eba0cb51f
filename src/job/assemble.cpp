#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/error.h"
#include "core/path.h"
#include "job/plan/budget.h"
#include "job/plan/file_ledger.h"
#include "job/plan/outputs.h"
#include "job/plan/sequence_index.h"
#include "job/plan/sources.h"
#include "job/plan/unread_keys.h"
#include "job/request/wording.h"
#include "job/run/clip_writer.h"
#include "media/input.h"
#include "platform/file_reader.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"
#include "scene/print/print.h"

namespace sward {
namespace {

FrameList existingFrames(const FramePattern& pattern) {
  SequenceIndex index;
  index.add(0, pattern);
  std::vector<int64_t> numbers;
  index.forEachExisting([&](const SequenceIndex::Match& match, const auto&) { numbers.push_back(match.frame); });
  std::sort(numbers.begin(), numbers.end());
  FrameList frames;
  for (const int64_t frame : numbers) frames.append(frame);
  return frames;
}

Stamp stampOfFrame(const FramePattern& pattern, int64_t frame) {
  const std::string file = pattern.pathOf(frame);
  try {
    checkChecksums(pathFromUtf8(file));
  } catch (const UnreadableFile& error) {
    throw InputError(fmt::format("{}: {}", file, error.cause));
  }
  std::optional<Stamp> stamp = stampIn(pathFromUtf8(file));
  if (!stamp) throw InputError(fmt::format("{}: it carries no stamp; sward did not write it", file));
  if (stamp->frames != std::to_string(frame)) {
    throw InputError(fmt::format("{}: it is frame {} under another name", file, stamp->frames));
  }
  return std::move(*stamp);
}

using FramesByMaker = std::map<std::pair<std::string, std::string>, FrameList>;

Maker jointMaker(const FramesByMaker& drawn) {
  Maker maker{.backend = std::string(Maker::kMixed)};
  for (const auto& [who, frames] : drawn) maker.parts.push_back({who.first, who.second, frames.text()});
  return maker.parts.size() == 1 ? Maker{maker.parts.front().backend, maker.parts.front().device} : maker;
}

// Returns what drew them. One InputError names all that is wrong, so that one more render can put it right.
Maker checkFrames(const FramePattern& pattern, const FrameList& wanted, const FrameList& existing, int64_t reference,
                  const Stamp& stamp) {
  constexpr size_t kMostLines = 20;
  std::vector<std::string> lines;
  const FrameList missing = wanted.where([&](int64_t frame) { return !existing.contains(frame); });
  if (!missing.empty()) {
    const std::string others = missing.size() > 1 ? fmt::format(", as are all of {}", framesPhrase(missing)) : "";
    lines.push_back(fmt::format("{}: it is missing{}", pattern.pathOf(missing.front()), others));
  }
  FramesByMaker drawn;
  const FrameList refused = wanted.where([&](int64_t frame) {
    throwIfInterrupted();
    try {
      if (!existing.contains(frame)) return false;
      const Stamp own = stampOfFrame(pattern, frame);
      const std::optional<std::string> reason = whyAnotherRender(own, stamp);
      drawn[{own.maker.backend, own.maker.device}].append(frame);
      if (!reason) return false;
      throw InputError(fmt::format("{}: it is of another render than {}: {}", pattern.pathOf(frame),
                                   pattern.pathOf(reference), *reason));
    } catch (const InputError& error) {
      if (lines.size() < kMostLines) lines.emplace_back(error.what());
      return true;
    }
  });
  if (lines.size() == kMostLines) lines.push_back("refused in all: " + framesPhrase(refused));
  if (!lines.empty()) throw InputError(fmt::format("{}", fmt::join(lines, "\n")));
  return jointMaker(drawn);
}

// The frames are drawn already, so any other key would only make the new stamp lie.
Clip clipOf(const Stamp& stamp, const std::string& file, const Overrides& overrides) {
  Clip clip{.sources = stampedSources(stamp, file, overrides), .length = stamp.length, .program = stamp.program};
  if (!stamp.layout.empty()) clip.layout = layoutNamed(stamp.layout);
  const std::vector<ClipSource> originals = stampedSources(stamp, file, {});
  if (originals.size() != clip.sources.size()) throw InputError("assemble can set only the keys of [video]");
  for (size_t index = 0; index < originals.size(); ++index) {
    for (const std::string& key : differingKeys(
             std::array<const Scene*, 2>{&originals[index].variant.scene, &clip.sources[index].variant.scene})) {
      if (!key.starts_with("video."))
        throw InputError(fmt::format("assemble can set only the keys of [video], not {}", key));
    }
    // {name} in an output's path is the scene's, not that of a frame's file.
    clip.sources[index].file = clip.sources[index].variant.sceneName + ".toml";
  }
  return clip;
}

Image readFrame(const std::string& file, const OutputSettings& size) {
  Image picture = readImage(pathFromUtf8(file));
  if (picture.width() != size.width || picture.height() != size.height) {
    throw InputError(fmt::format("{}: it is {} x {}, but its stamp says {} x {}", file, picture.width(),
                                 picture.height(), size.width, size.height));
  }
  return picture;
}

void encode(const std::vector<Clip>& clips, const FramePattern& pattern, const Maker& maker, const Request& request,
            const PipelineLimits& limits) {
  const Clip& clip = clips.front();
  StepTimes times(clip.sources.size());
  Progress progress(request.progress, clip.frames().size());
  const auto read = [&](int64_t frame) {
    return std::async(std::launch::deferred, readFrame, pattern.pathOf(frame), std::cref(clip.scene().output));
  };
  const PipelineWork work{
      .frameCounts = {clip.frames().size()},
      .open = [&](size_t) { return std::make_unique<ClipWriter>(clip, read, maker, times, progress); },
      .advanced = [&](int64_t frames) { progress.advance(frames); }};
  if (const std::exception_ptr error = runPipeline(work, limits).front()) std::rethrow_exception(error);
  progress.finished();
}

}  // namespace

void assemble(const Request& request) {
  watchForInterrupts();
  const int threads = threadCount(request.threads);
  const std::string& path = request.inputs.front();
  const std::optional<FramePattern> pattern = FramePattern::parse(path);
  const OutputFormat* format = findFileFormat(pathFromUtf8(path));
  if (!pattern || format == nullptr || !format->holdsOneFrame() || request.inputs.size() > 1) {
    throw InputError(fmt::format("{} does not name a sequence of PNGs, as 'frames/####.png' does", path));
  }

  // The lowest frame speaks for the render, since those past its end may be of an older, longer one.
  const FrameList existing = existingFrames(*pattern);
  const std::optional<FrameList> asked = askedFrames(request);
  const FrameList candidates = existing.where([&](int64_t frame) { return !asked || asked->contains(frame); });
  if (candidates.empty()) {
    throw InputError(
        fmt::format("{}: it is missing, as is every other frame", pattern->pathOf(asked ? asked->front() : 0)));
  }
  const Stamp stamp = stampOfFrame(*pattern, candidates.front());

  std::vector<Clip> clips{clipOf(stamp, pattern->pathOf(candidates.front()), request.overrides)};
  planOutputs(clips, request);
  for (const Output& output : clips.front().outputs) {
    if (output.format->holdsOneFrame())
      throw InputError(fmt::format("assemble makes videos and animations, not {}", output.path));
  }
  const FrameList frames = clips.front().frames();
  const Maker maker = checkFrames(*pattern, frames, existing, candidates.front(), stamp);
  FileLedger ledger;
  for (int64_t index = 0; index < existing.size(); ++index) ledger.read(pathFromUtf8(pattern->pathOf(existing[index])));
  for (const ClipSource& source : clips.front().sources) {
    for (const SceneInput& input : inputFiles(source.variant.scene)) ledger.read(pathFromUtf8(input.path));
  }
  ledger.writeOutputs(clips.front());
  ledger.check();
  const PipelineLimits limits = limitsFor(clips, threads, 0, false);
  std::vector<std::string> notes;
  checkOutputs(clips, notes);
  refuseUnreadKeys(clips);
  if (!maker.parts.empty())
    notes.emplace_back("several back ends or devices drew these frames; the stamp says which drew each");
  for (const std::string& note : notes) say(note);
  withThreads(threads, [&] { encode(clips, *pattern, maker, request, limits); });
}

}  // namespace sward
