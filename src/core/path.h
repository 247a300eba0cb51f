#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sward {

// A path's own conversions from and to std::string use the ANSI code page on Windows.
inline std::filesystem::path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace sward
