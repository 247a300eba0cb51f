#include "world/resource_cache.h"

#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace sward {

constexpr size_t kMostCachedBytes = size_t{256} << 20;
constexpr size_t kMostCachedEntries = 32;
// One scene's resources stay whatever their size, or every frame would make them again.
constexpr size_t kLeastCachedEntries = 4;

std::shared_ptr<const void> ResourceCache::find(std::any key, const std::function<bool(const std::any&)>& matches,
                                                size_t bytes,
                                                const std::function<std::shared_ptr<const void>()>& make) {
  std::shared_ptr<Entry> entry;
  {
    const std::lock_guard lock(mutex_);
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [&](const auto& each) { return matches(each->key); });
    if (found != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, found);
    } else {
      Entry& added = *entries_.emplace_front(std::make_shared<Entry>());
      added.key = std::move(key);
      added.bytes = bytes;
      bytes_ += bytes;
    }
    entry = entries_.front();
    while (entries_.size() > (bytes_ > kMostCachedBytes ? kLeastCachedEntries : kMostCachedEntries)) {
      bytes_ -= entries_.back()->bytes;
      entries_.pop_back();
    }
  }
  const std::lock_guard lock(entry->making);
  // Isolated, or a thread that waits in `make` could take up another frame and ask for this very entry.
  if (!entry->value) entry->value = tbb::this_task_arena::isolate(make);
  return entry->value;
}

}  // namespace sward
