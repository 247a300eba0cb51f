#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sward {

// Of ASCII letters only, so that no locale has a say.
inline std::string lowerCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return text;
}

// "1 frame", "2 frames"
inline std::string counted(int64_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace sward
