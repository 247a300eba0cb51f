#include "job/request/frame_pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/path.h"
#include "core/whole_number.h"

namespace sward {

std::optional<FramePattern> FramePattern::parse(std::string_view path) {
  const size_t nameStart = path.size() - utf8(pathFromUtf8(path).filename()).size();
  std::optional<FramePattern> pattern;
  for (size_t start = nameStart; start < path.size(); ++start) {
    size_t end = start;
    int64_t digits = 0;
    if (path[start] == '#') {
      end = std::min(path.find_first_not_of('#', start), path.size());
      digits = int64_t(end - start);
    } else if (path.substr(start).starts_with("%d")) {
      end = start + 2;
      digits = 1;
    } else if (path.substr(start).starts_with("%0")) {
      const size_t letter = path.find_first_not_of("0123456789", start + 1);
      if (letter == std::string_view::npos || path[letter] != 'd' || letter - start > 4) continue;
      end = letter + 1;
      digits = std::max<int64_t>(parseWholeNumber(path.substr(start + 1, letter - start - 1)).value_or(1), 1);
    } else {
      continue;
    }
    pattern = {std::string(path.substr(0, start)), int(digits), std::string(path.substr(end))};
    start = end - 1;
  }
  return pattern;
}

std::string FramePattern::pathOf(int64_t frame) const {
  return fmt::format("{}{:0{}}{}", prefix, frame, digits, suffix);
}

std::optional<int64_t> FramePattern::frameOf(std::string_view number) const {
  const bool padded = number.size() == size_t(digits);
  return padded || (number.size() > size_t(digits) && !number.starts_with('0')) ? parseWholeNumber(number)
                                                                                : std::nullopt;
}

}  // namespace sward
