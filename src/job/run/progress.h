#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

namespace sward {

// Tells the user on standard error how far a job is. Any thread may call it.
class Progress {
 public:
  // `style` is auto, bar, lines or none.
  Progress(std::string_view style, int64_t totalFrames);
  ~Progress();

  double elapsedSeconds() const;

  void advance(int64_t frames);
  // Shows that the job lives while an encoder goes over its frames again.
  void stillEncoding();
  // A line that stays, above the bar.
  void note(std::string_view line);
  // The same for a line that may be left out: a large batch shows only its first few.
  void minorNote(std::string_view line);
  // The last line: how many frames, and how fast.
  void finished();

 private:
  enum class Style { bar, lines, none };

  bool silent() const { return style_ == Style::none; }
  void show(bool encoding);
  void eraseBar();

  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Style style_ = Style::none;
  int64_t total_ = 0;
  std::mutex mutex_;
  int64_t done_ = 0;
  int64_t shownDone_ = 0;
  double shownSeconds_ = 0;
  std::atomic<int> minorNotes_{0};
  int barColumns_ = 0;  // 0 while no bar shows
};

}  // namespace sward
