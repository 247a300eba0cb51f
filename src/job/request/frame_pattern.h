#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sward {

// The names of a sequence's files, as in frames/####.png or frames/%04d.png.
struct FramePattern {
  std::string prefix{};
  int digits = 1;  // at least
  std::string suffix{};

  // Nothing if the file's own name has no place for a number. Of several places, the last counts.
  static std::optional<FramePattern> parse(std::string_view path);

  std::string pathOf(int64_t frame) const;
  // The frame that pathOf() writes as exactly these digits.
  std::optional<int64_t> frameOf(std::string_view number) const;
};

}  // namespace sward
