#include "media/output.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <set>
#include <stdexcept>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "media/encoder_plan.h"
#include "media/input.h"
#include "media/writers.h"

namespace sward {
namespace {

// In the order of OutputKind.
constexpr std::array<std::string_view, 8> kEndings{".mp4", ".mkv", ".mov", ".webm", ".gif", ".webp", ".apng", ".png"};

void checkOutputSize(const OutputSpec& spec, OutputKind kind) {
  const int limit = kind == OutputKind::webp ? 16383 : kMostPixelsASide;
  if (std::min(spec.width, spec.height) >= 1 && std::max(spec.width, spec.height) <= limit) return;
  throw InputError(
      fmt::format("it would be {} x {} pixels, but the limit is {} a side", spec.width, spec.height, limit));
}

void checkAnimationRate(const OutputSpec& spec, OutputKind kind) {
  // Browsers stretch a delay of 10 ms or less to 100 ms.
  const double fastest = kind == OutputKind::gif ? 50 : 90;
  constexpr double kLongestSeconds = 655;
  if (spec.fps.value() > fastest || spec.fps.value() * kLongestSeconds < 1) {
    throw InputError(fmt::format("time.fps is {:g}, but this format plays from one frame in {} seconds to {} a second",
                                 spec.fps.value(), kLongestSeconds, fastest));
  }
}

// Only opening an encoder shows that it takes its options, and that its hardware is there.
void tryEncoder(EncoderPlan plan) {
  static std::mutex mutex;
  static std::set<std::string> opened;
  const std::string settings =
      fmt::format("{} {} {} {}x{} {} {} {}", plan.muxer, fmt::ptr(plan.encoder), int(plan.layout.format),
                  plan.layout.width, plan.layout.height, plan.fps.value(), plan.quality, plan.options);
  const std::lock_guard lock(mutex);
  if (opened.contains(settings)) return;
  plan.threads = 1;
  openEncoder(plan);
  opened.insert(settings);
}

std::vector<std::string> notesOn(const OutputSpec& spec, OutputKind kind) {
  checkOutputSize(spec, kind);
  if (kind == OutputKind::png || kind == OutputKind::raw) return {};
  if (!isVideo(kind)) {
    checkAnimationRate(spec, kind);
    if (kind == OutputKind::gif) tryEncoder(planEncoder(spec));
    if (spec.encoder.maxBytes == 0) return {};
    return {"video.max_size holds for videos only, not for this animation"};
  }
  const EncoderPlan plan = planEncoder(spec);
  tryEncoder(plan);
  std::vector<std::string> notes;
  if (plan.layout.width != spec.width || plan.layout.height != spec.height) {
    notes.push_back(fmt::format("the codec needs even sizes, so {} x {} becomes {} x {}", spec.width, spec.height,
                                plan.layout.width, plan.layout.height));
  }
  if (plan.scale.option == nullptr && spec.encoder.crf != EncoderSettings().crf) {
    notes.push_back(fmt::format("video.crf has no effect on {}", plan.encoder->name));
  }
  return notes;
}

}  // namespace

std::optional<OutputKind> kindOfPath(const std::filesystem::path& path) {
  if (path == "-") return OutputKind::raw;
  const std::string name = lowerCase(utf8(path.filename()));
  const auto found = std::ranges::find_if(kEndings, [&](std::string_view ending) { return name.ends_with(ending); });
  if (found == kEndings.end()) return std::nullopt;
  return OutputKind(found - kEndings.begin());
}

OutputKind outputKind(const std::filesystem::path& path) {
  if (const std::optional<OutputKind> kind = kindOfPath(path)) return *kind;
  throw InputError(fmt::format("cannot tell what to write to '{}': an output ends in one of {}, or is - for raw frames",
                               utf8(path), fmt::join(kEndings, " ")));
}

std::vector<std::string> checkOutput(const OutputSpec& spec) {
  const OutputKind kind = outputKind(spec.path);
  const auto named = [&](std::string_view text) { return fmt::format("{}: {}", utf8(spec.path), text); };
  try {
    std::vector<std::string> notes = notesOn(spec, kind);
    for (std::string& note : notes) note = named(note);
    return notes;
  } catch (const InputError& error) {
    throw InputError(named(error.what()));
  }
}

EncoderSettingsRead encoderSettingsRead(const OutputSpec& spec) {
  const OutputKind kind = outputKind(spec.path);
  if (!isVideo(kind)) return {.crf = kind == OutputKind::webp};
  const EncoderPlan plan = planEncoder(spec);
  // The encoders that trade quality for size are also those that trade time for it.
  return {
      .codec = true, .crf = followsQuality(plan) && spec.encoder.maxBytes == 0, .preset = plan.scale.option != nullptr};
}

int64_t encoderMemoryBytes(const OutputSpec& spec) {
  const int64_t pixels = int64_t{spec.width} * spec.height;
  if (!isVideo(outputKind(spec.path))) return 16 * pixels;
  // x264 holds a frame and its half-pixel planes for each thread, and for each frame that it looks ahead.
  constexpr int64_t kBytesPerPixel = 9, kFramesAhead = 14;
  return kBytesPerPixel * pixels * std::min(spec.frameCount + 2, encoderThreads(spec) + kFramesAhead);
}

std::unique_ptr<Writer> openWriter(const OutputSpec& spec) {
  const OutputKind kind = outputKind(spec.path);
  if (isVideo(kind)) return openVideoWriter(spec);
  if (kind == OutputKind::gif) return openGifWriter(spec);
  if (kind == OutputKind::webp) return openWebpWriter(spec);
  if (kind == OutputKind::apng) return openApngWriter(spec);
  if (kind == OutputKind::raw) return openRawWriter();
  throw std::logic_error("PNGs are written by writePng");
}

}  // namespace sward
