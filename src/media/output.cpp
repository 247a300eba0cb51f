#include "media/output.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "core/error.h"
#include "core/path.h"
#include "media/video/encoder_plan.h"
#include "media/video/video_writer.h"

namespace sward {
namespace {

void checkOutputSize(const OutputSpec& spec, const OutputFormat& format) {
  const int limit = format.mostPixelsASide;
  if (std::min(spec.width, spec.height) >= 1 && std::max(spec.width, spec.height) <= limit) return;
  throw InputError(
      fmt::format("it would be {} x {} pixels, but the limit is {} a side", spec.width, spec.height, limit));
}

void checkAnimationRate(const OutputSpec& spec, const OutputFormat& format) {
  constexpr double kLongestSeconds = 655;
  if (spec.fps.value() > format.mostFps || spec.fps.value() * kLongestSeconds < 1) {
    throw InputError(fmt::format("time.fps is {:g}, but this format plays from one frame in {} seconds to {} a second",
                                 spec.fps.value(), kLongestSeconds, format.mostFps));
  }
}

std::vector<std::string> notesOn(const OutputSpec& spec, const OutputFormat& format) {
  checkOutputSize(spec, format);
  if (!format.holdsClip()) return {};
  if (!format.isVideo()) {
    checkAnimationRate(spec, format);
    if (format.checkEncoder != nullptr) format.checkEncoder(spec);
    if (spec.encoder.maxBytes == 0) return {};
    return {"video.max_size holds for videos only, not for this animation"};
  }
  const EncoderPlan plan = planEncoder(spec, *format.container);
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

std::vector<std::string> checkOutput(const OutputSpec& spec) {
  const OutputFormat& format = outputFormat(spec.path);
  const auto named = [&](std::string_view text) { return fmt::format("{}: {}", utf8(spec.path), text); };
  try {
    std::vector<std::string> notes = notesOn(spec, format);
    for (std::string& note : notes) note = named(note);
    return notes;
  } catch (const InputError& error) {
    throw InputError(named(error.what()));
  }
}

EncoderSettingsRead encoderSettingsRead(const OutputSpec& spec) {
  const OutputFormat& format = outputFormat(spec.path);
  if (!format.isVideo()) return {.crf = format.readsCrf};
  const EncoderPlan plan = planEncoder(spec, *format.container);
  // The encoders that trade quality for size are also those that trade time for it.
  return {
      .codec = true, .crf = followsQuality(plan) && spec.encoder.maxBytes == 0, .preset = plan.scale.option != nullptr};
}

int64_t encoderMemoryBytes(const OutputSpec& spec) {
  const int64_t pixels = int64_t{spec.width} * spec.height;
  if (!outputFormat(spec.path).isVideo()) return 16 * pixels;
  // x264 holds a frame and its half-pixel planes for each thread, and for each frame that it looks ahead.
  constexpr int64_t kBytesPerPixel = 9, kFramesAhead = 14;
  return kBytesPerPixel * pixels * std::min(spec.frameCount + 2, encoderThreads(spec) + kFramesAhead);
}

std::unique_ptr<Writer> openWriter(const OutputSpec& spec) {
  const OutputFormat& format = outputFormat(spec.path);
  if (format.holdsOneFrame()) throw std::logic_error("a single frame is written by writeFrame");
  return format.isVideo() ? openVideoWriter(spec, *format.container) : format.open(spec);
}

}  // namespace sward
