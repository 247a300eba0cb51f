#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sward {

// Digits alone, with any spaces round them.
inline std::optional<int64_t> parseWholeNumber(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || text.starts_with('-')) return std::nullopt;
  return number;
}

}  // namespace sward
