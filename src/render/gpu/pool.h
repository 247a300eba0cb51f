#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace sward {

// A GPU works on at most this many frames at once, so what has been idle for as many is safe to destroy.
constexpr uint64_t kFramesOnDevice = 4;

// Lends out things that are slow to make. Any thread may give one back, by letting go of it, while the pool lives.
template <typename Key, typename Item>
class Pool {
 public:
  template <typename Make>
  std::shared_ptr<Item> take(const Key& key, const Make& make) {
    std::unique_ptr<Item> item = takeIdle(key);
    if (!item) item = std::make_unique<Item>(make());
    return {item.release(), [this, key](Item* returned) {
              const std::lock_guard lock(mutex_);
              idle_.push_back({key, std::unique_ptr<Item>(returned), frame_});
            }};
  }

  void nextFrame() {
    const std::lock_guard lock(mutex_);
    ++frame_;
  }

 private:
  struct Idle {
    Key key;
    std::unique_ptr<Item> item;
    uint64_t sinceFrame;
  };

  std::unique_ptr<Item> takeIdle(const Key& key) {
    const std::lock_guard lock(mutex_);
    for (size_t index = idle_.size(); index-- > 0;) {
      if (idle_[index].key != key) continue;
      std::unique_ptr<Item> item = std::move(idle_[index].item);
      idle_.erase(idle_.begin() + index);
      return item;
    }
    // The pool is about to grow, so what has gone out of use makes room.
    std::erase_if(idle_, [&](const Idle& idle) { return idle.sinceFrame + kFramesOnDevice <= frame_; });
    return nullptr;
  }

  std::mutex mutex_;
  std::vector<Idle> idle_;
  uint64_t frame_ = 0;
};

}  // namespace sward
