#include "job/request/shard.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>

#include "core/error.h"
#include "core/whole_number.h"

namespace sward {
namespace {

// The longest goes first, each to the shard that has least.
void shareIndivisible(const std::vector<Workload>& workloads, Shard shard, std::vector<Share>& shares) {
  std::vector<size_t> order;
  for (size_t index = 0; index < workloads.size(); ++index) {
    if (!workloads[index].divisible) order.push_back(index);
  }
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return workloads[a].frames > workloads[b].frames; });

  using FramesAndShard = std::pair<int64_t, int64_t>;
  std::priority_queue<FramesAndShard, std::vector<FramesAndShard>, std::greater<>> loads;
  for (int64_t index = 0; index < std::min<int64_t>(shard.count, order.size()); ++index) loads.emplace(0, index);
  for (const size_t index : order) {
    const auto [frames, owner] = loads.top();
    loads.pop();
    loads.emplace(frames + workloads[index].frames, owner);
    if (owner == shard.index) shares[index].end = workloads[index].frames;
  }
}

// Each shard gets as many frames as if they were dealt like cards, but takes them as one stretch.
void shareDivisible(const std::vector<Workload>& workloads, Shard shard, std::vector<Share>& shares) {
  const auto dealtToFirst = [&](int64_t shards, int64_t cards) {
    return cards / shard.count * shards + std::min(cards % shard.count, shards);
  };
  int64_t dealt = 0;
  for (size_t index = 0; index < workloads.size(); ++index) {
    if (!workloads[index].divisible) continue;
    const int64_t after = dealt + workloads[index].frames;
    shares[index] = {.begin = dealtToFirst(shard.index, after) - dealtToFirst(shard.index, dealt),
                     .end = dealtToFirst(shard.index + 1, after) - dealtToFirst(shard.index + 1, dealt)};
    dealt = after;
  }
}

}  // namespace

Shard Shard::parse(std::string_view text) {
  const size_t slash = text.find('/');
  const auto number = parseWholeNumber(text.substr(0, slash));
  const auto count = slash == std::string_view::npos ? std::nullopt : parseWholeNumber(text.substr(slash + 1));
  if (!number || !count || *number < 1 || *number > *count) {
    throw InputError(fmt::format("--shard is '{}', but must be I/N with I from 1 to N, such as 2/8", text));
  }
  return {.index = *number - 1, .count = *count};
}

std::vector<Share> sharesOf(const std::vector<Workload>& workloads, Shard shard) {
  std::vector<Share> shares(workloads.size());
  shareIndivisible(workloads, shard, shares);
  shareDivisible(workloads, shard, shares);
  return shares;
}

}  // namespace sward
