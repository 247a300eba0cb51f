#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sward {

struct Shard {
  int64_t index = 0;  // from 0
  int64_t count = 1;

  // "I/N", with I from 1. Anything else is an InputError.
  static Shard parse(std::string_view text);
  std::string text() const { return std::to_string(index + 1) + "/" + std::to_string(count); }
};

struct Workload {
  int64_t frames = 0;
  bool divisible = true;
};

// Indices into a workload's frames, `end` excluded.
struct Share {
  int64_t begin = 0;
  int64_t end = 0;
};

// This shard's part of each workload. Every shard gets a part of each long divisible one, so that a costly variant
// is spread over all of them.
std::vector<Share> sharesOf(const std::vector<Workload>& workloads, Shard shard);

}  // namespace sward
