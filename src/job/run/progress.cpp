#include "job/run/progress.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "job/request/wording.h"
#include "platform/standard_streams.h"

namespace sward {
namespace {

constexpr double kSecondsBetweenBars = 0.1;
// A log gets a line for each tenth of the job, but within these bounds.
constexpr double kLeastSecondsBetweenLines = 2;
constexpr double kMostSecondsBetweenLines = 60;
constexpr int kWidestBar = 30;
constexpr int kMostMinorNotes = 20;

}  // namespace

Progress::Progress(std::string_view style, int64_t totalFrames) : total_(totalFrames) {
  if (style == "bar" || (style == "auto" && isTerminal(stderr))) {
    style_ = Style::bar;
  } else if (style != "none") {
    style_ = Style::lines;
  }
}

Progress::~Progress() { eraseBar(); }

double Progress::elapsedSeconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::advance(int64_t frames) {
  const std::lock_guard lock(mutex_);
  done_ += frames;
  show(false);
}

void Progress::stillEncoding() {
  const std::lock_guard lock(mutex_);
  show(true);
}

void Progress::note(std::string_view line) {
  const std::lock_guard lock(mutex_);
  eraseBar();
  say(line);
}

void Progress::minorNote(std::string_view line) {
  const int earlier = minorNotes_++;
  if (!silent() && earlier <= kMostMinorNotes) note(earlier < kMostMinorNotes ? line : "...");
}

void Progress::finished() {
  if (silent()) return;
  const double seconds = elapsedSeconds();
  note(fmt::format("{} in {} ({:.1f} fps)", counted(total_, "frame"), durationPhrase(seconds),
                   double(total_) / seconds));
}

void Progress::show(bool encoding) {
  if (silent() || done_ == 0) return;
  const double seconds = elapsedSeconds();
  const double waited = seconds - shownSeconds_;
  const bool nextTenth = done_ * 10 / total_ > shownDone_ * 10 / total_;
  const bool due = style_ == Style::bar ? barColumns_ == 0 || waited >= kSecondsBetweenBars
                                        : waited >= (nextTenth ? kLeastSecondsBetweenLines : kMostSecondsBetweenLines);
  if (!due) return;
  shownSeconds_ = seconds;
  shownDone_ = done_;

  const double rate = double(done_) / std::max(seconds, 1e-6);
  const std::string outlook = encoding && done_ == total_ ? "encoding, " + durationPhrase(seconds) + " so far"
                                                          : fmt::format("{:.1f} fps, {} left", rate,
                                                                        durationPhrase(double(total_ - done_) / rate));
  std::string line = fmt::format("{:3}% {}/{} frames, {}", done_ * 100 / total_, done_, total_, outlook);
  if (style_ == Style::lines) {
    say(line);
    return;
  }
  // A line that wraps cannot be overwritten.
  const int columns = terminalColumns() - 1;
  const int width = std::min(columns - int(line.size()) - 3, kWidestBar);
  if (width > 0) line = fmt::format("[{:<{}}] {}", std::string(done_ * width / total_, '#'), width, line);
  barColumns_ = std::min(std::max(barColumns_, int(line.size())), columns);
  std::fprintf(stderr, "\r%-*.*s", barColumns_, barColumns_, line.c_str());
}

void Progress::eraseBar() {
  if (barColumns_ > 0) std::fprintf(stderr, "\r%*s\r", barColumns_, "");
  barColumns_ = 0;
}

}  // namespace sward
