#pragma once

#include <any>
#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <tuple>

namespace sward {

// Buffers and textures by the inputs that they were made from. The least recently used leave past a bound.
class ResourceCache {
 public:
  // make(inputs...), which runs once however many threads ask. It is a plain function, so it can read nothing that is
  // not in the key. A shared_ptr among the inputs is compared by its address, and kept alive.
  template <auto make, typename... Inputs>
  auto get(size_t roughBytes, const Inputs&... inputs) {
    using Value = const decltype(make(inputs...));
    struct Key {  // a type of its own for each `make`
      std::tuple<Inputs...> values;
    };
    const auto matches = [&](const std::any& other) {
      const Key* key = std::any_cast<Key>(&other);
      return key != nullptr && key->values == std::tie(inputs...);
    };
    return std::static_pointer_cast<Value>(
        find(Key{{inputs...}}, matches, roughBytes, [&] { return std::make_shared<Value>(make(inputs...)); }));
  }

 private:
  struct Entry {
    std::any key{};
    size_t bytes = 0;
    std::mutex making{};
    std::shared_ptr<const void> value{};
  };

  std::shared_ptr<const void> find(std::any key, const std::function<bool(const std::any&)>& matches, size_t bytes,
                                   const std::function<std::shared_ptr<const void>()>& make);

  std::mutex mutex_;
  std::list<std::shared_ptr<Entry>> entries_;  // most recently used first
  size_t bytes_ = 0;
};

}  // namespace sward
