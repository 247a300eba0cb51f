#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sward {

// `1-3,5,7-20:2` as frame numbers in rising order, each once.
// Bad syntax and a frame that a clip of `frameCount` lacks are InputErrors.
std::vector<int64_t> parseFrameList(std::string_view text, int64_t frameCount);

}  // namespace sward
