#include "diff/file_diff.h"

#include <fmt/format.h>
#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "media/input.h"
#include "platform/file_reader.h"
#include "platform/interrupt.h"

namespace sward {
namespace {

// Isolated, or a thread that waits would start on another file, and hold its frames too.
template <typename First, typename Second>
void runTogether(const First& first, const Second& second) {
  tbb::this_task_arena::isolate([&] { tbb::parallel_invoke(first, second); });
}

std::string describeFrames(const FileDiff& file, Tolerance tolerance) {
  const Agreement& worst = file.frames[file.worstFrame];
  std::string text = fmt::format("{} {}, PSNR {:.1f} dB", worst.changedPixels,
                                 worst.changedPixels == 1 ? "pixel differs" : "pixels differ", worst.psnr);
  if (tolerance == Tolerance::gpu && worst.worstWindow > Agreement::kMostStraysInAWindow) {
    text += fmt::format(", {0} of them visibly within one {1} x {1} patch", worst.worstWindow, Agreement::kWindowSide);
  }
  if (file.frames.size() == 1) return text;
  const Tolerance counted = file.passes() ? Tolerance::exact : tolerance;
  const auto failing = std::count_if(file.frames.begin(), file.frames.end(),
                                     [&](const Agreement& frame) { return !passes(frame, counted); });
  return fmt::format("{} of {} frames {}; in the worst, frame {}, {}", failing, file.frames.size(),
                     failing == 1 ? "differs" : "differ", file.worstFrame, text);
}

void compareFrames(FileDiff& file, Tolerance tolerance) {
  std::unique_ptr<Reader> expected, actual;
  runTogether([&] { expected = openReader(file.expected); }, [&] { actual = openReader(file.actual); });
  int64_t expectedFrames = 0, actualFrames = 0;
  for (bool expectedEnded = false, actualEnded = false; !expectedEnded || !actualEnded;) {
    throwIfInterrupted();
    std::optional<DecodedImage> first, second;
    runTogether([&] { first = expectedEnded ? std::nullopt : expected->next(); },
                [&] { second = actualEnded ? std::nullopt : actual->next(); });
    expectedFrames += int(!(expectedEnded = !first));
    actualFrames += int(!(actualEnded = !second));
    if (!first || !second) continue;
    if (first->width() != second->width() || first->height() != second->height()) {
      file.verdict = Verdict::otherSize;
      file.message = fmt::format("its size is {} x {}, but {} x {} was expected", second->width(), second->height(),
                                 first->width(), first->height());
      return;
    }
    file.frames.push_back(agreementOf(*first, *second));
    if (isWorse(file.frames.back(), file.frames[file.worstFrame])) file.worstFrame = int64_t(file.frames.size()) - 1;
  }
  if (expectedFrames != actualFrames) {
    file.verdict = Verdict::otherLength;
    file.message = fmt::format("its frame count is {}, but {} was expected", actualFrames, expectedFrames);
  } else if (file.frames.empty()) {
    throw InputError("neither file holds a frame");
  } else if (const Agreement& worst = file.frames[file.worstFrame]; worst.changedPixels > 0) {
    file.verdict = passes(worst, tolerance) ? Verdict::agrees : Verdict::differs;
    file.message = describeFrames(file, tolerance);
  }
}

}  // namespace

void compareFiles(FileDiff& file, Tolerance tolerance) {
  throwIfInterrupted();
  // A link that leads nowhere is there, and cannot be read.
  const auto isThere = [](const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
  };
  if (!isThere(file.actual)) {
    file.verdict = Verdict::missing;
    file.message = "missing: it was expected, but is not there";
  } else if (!isThere(file.expected)) {
    file.verdict = Verdict::extra;
    file.message = "extra: nothing of this name was expected";
  } else {
    try {
      if (haveSameBytes(file.expected, file.actual)) {
        checkSound(file.actual);  // two copies of a broken file must not pass
      } else {
        compareFrames(file, tolerance);
      }
    } catch (const InputError& error) {
      file.verdict = Verdict::unreadable;
      file.message = error.what();
    }
  }
}

bool passes(const Agreement& frame, Tolerance tolerance) {
  return tolerance == Tolerance::gpu ? frame.agrees() : frame.changedPixels == 0;
}

bool isWorse(const Agreement& first, const Agreement& second) {
  return std::pair(first.agrees(), first.psnr) < std::pair(second.agrees(), second.psnr);
}

bool isWorse(const FileDiff& first, const FileDiff& second) {
  if (first.verdict != second.verdict) return first.verdict > second.verdict;
  const bool measured = first.verdict == Verdict::agrees || first.verdict == Verdict::differs;
  return measured && isWorse(first.frames[first.worstFrame], second.frames[second.worstFrame]);
}

const char* nameOf(Verdict verdict) {
  constexpr std::array kNames = {"same", "agrees", "differs", "frame-count", "size", "unreadable", "extra", "missing"};
  return kNames.at(size_t(verdict));
}

}  // namespace sward
