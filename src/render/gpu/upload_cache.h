#pragma once

#include <memory>
#include <unordered_map>

namespace sward {

// A device's copies of buffers or textures, each kept for as long as its original lives.
template <typename Original, typename Copy>
class UploadCache {
 public:
  template <typename Upload>
  Copy get(const std::shared_ptr<const Original>& original, const Upload& upload) {
    const auto found = entries_.find(original.get());
    // An address may have passed to a new original.
    if (found != entries_.end() && !found->second.original.expired()) return found->second.copy;
    return entries_.insert_or_assign(original.get(), Entry{original, upload(*original)}).first->second.copy;
  }

  void dropUnused() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.original.expired(); });
  }

 private:
  struct Entry {
    std::weak_ptr<const Original> original;
    Copy copy;
  };

  std::unordered_map<const Original*, Entry> entries_;
};

}  // namespace sward
