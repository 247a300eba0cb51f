#include "core/recycled_memory.h"

#include <deque>
#include <mutex>
#include <new>

namespace sward {
namespace {

constexpr std::align_val_t kAlignment{64};
constexpr size_t kMostIdleBytes = size_t{256} << 20;
constexpr size_t kMostIdleBlocks = 64;

struct FreeAligned {
  void operator()(uint8_t* memory) const { ::operator delete(memory, kAlignment); }
};

class IdleBlocks {
 public:
  uint8_t* take(size_t bytes) {
    const std::lock_guard lock(mutex_);
    // Newest first: it may still be in the cache.
    for (auto block = blocks_.begin(); block != blocks_.end(); ++block) {
      if (block->bytes != bytes) continue;
      uint8_t* memory = block->memory.release();
      blocks_.erase(block);
      total_ -= bytes;
      return memory;
    }
    return static_cast<uint8_t*>(::operator new(bytes, kAlignment));
  }

  void give(uint8_t* memory, size_t bytes) {
    const std::lock_guard lock(mutex_);
    blocks_.push_front({std::unique_ptr<uint8_t, FreeAligned>(memory), bytes});
    total_ += bytes;
    while (total_ > kMostIdleBytes || blocks_.size() > kMostIdleBlocks) {
      total_ -= blocks_.back().bytes;
      blocks_.pop_back();
    }
  }

 private:
  struct Block {
    std::unique_ptr<uint8_t, FreeAligned> memory;
    size_t bytes;
  };
  std::mutex mutex_;
  std::deque<Block> blocks_;
  size_t total_ = 0;
};

}  // namespace

std::shared_ptr<uint8_t> recycledMemory(size_t bytes) {
  static const auto idle = std::make_shared<IdleBlocks>();
  return {idle->take(bytes), [owner = idle, bytes](uint8_t* memory) { owner->give(memory, bytes); }};
}

}  // namespace sward
