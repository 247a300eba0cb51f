#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace sward {

// Indices ordered by distance, and then by index, so that the order is the same on every platform.
class NearestFirst {
 public:
  void add(float distance, size_t index) { keys_.push_back(uint64_t{std::bit_cast<uint32_t>(distance)} << 32 | index); }

  std::vector<uint32_t> sorted() {
    std::sort(keys_.begin(), keys_.end());
    return {keys_.begin(), keys_.end()};
  }

 private:
  std::vector<uint64_t> keys_;
};

}  // namespace sward
