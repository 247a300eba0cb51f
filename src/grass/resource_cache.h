#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace sward {

// Tables and textures by the inputs that they were made from. The least recently used leave past a bound.
class ResourceCache {
 public:
  // `make` runs once, however many threads ask. `source` is kept alive, so that a key may hold its address.
  template <typename Make>
  auto get(const std::string& key, size_t roughBytes, Make make, const std::shared_ptr<const void>& source = {}) {
    using Value = const decltype(make());
    return std::static_pointer_cast<Value>(
        find(key, roughBytes, [&] { return std::make_shared<Value>(make()); }, source));
  }

 private:
  struct Entry {
    std::string key{};
    size_t bytes = 0;
    std::shared_ptr<const void> source{};
    std::mutex making{};
    std::shared_ptr<const void> value{};
  };

  std::shared_ptr<const void> find(const std::string& key, size_t bytes,
                                   const std::function<std::shared_ptr<const void>()>& make,
                                   const std::shared_ptr<const void>& source);

  std::mutex mutex_;
  std::list<std::shared_ptr<Entry>> entries_;  // most recently used first
  size_t bytes_ = 0;
};

}  // namespace sward
