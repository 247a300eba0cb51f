#include "job/request/wording.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

namespace sward {

std::string framesPhrase(const FrameList& frames) {
  constexpr size_t kLongest = 60;
  std::string text = frames.text();
  if (text.size() > kLongest) {
    text = fmt::format("{},... ({} in all)", text.substr(0, text.rfind(',', kLongest)), frames.size());
  }
  return (frames.size() == 1 ? "frame " : "frames ") + text;
}

std::string bytesPhrase(double bytes) {
  if (bytes < 1e3) return fmt::format("{:.0f} bytes", bytes);
  if (bytes < 1e6) return fmt::format("{:.0f} kB", bytes / 1e3);
  return bytes < 1e9 ? fmt::format("{:.1f} MB", bytes / 1e6) : fmt::format("{:.2f} GB", bytes / 1e9);
}

std::string durationPhrase(double seconds) {
  if (seconds < 0.095) return fmt::format("{:.0f} ms", seconds * 1000);
  if (seconds < 59.95) return fmt::format("{:.1f} s", seconds);
  const int64_t whole = std::llround(seconds);
  return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                      : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace sward
