#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "scene/keys/scene.h"

// Two ways through the table of keys: to one key, and over all of them.
namespace sward {

struct KeyTarget {
  // `option` is the rest of the path, below a key that holds a table of options.
  std::function<void(const Key& key, std::string_view option)> key{};
  std::function<void(const Keys::List&)> list{};
  // Each table and list on the way, and the one that the path names.
  std::function<void(const Keys::Table&)> enteredTable{};
  std::function<void(const Keys::List&)> enteredList{};
  // The key is about to be given a value: turn on the features that hold it, and let a list gain its next entry.
  bool giving = false;
};

enum class Found { nothing, key, list, table, missingEntry, unnumberedEntry };

// Calls the target for what `path` names. A list's entries count from 0, and an only entry needs no number.
Found findKey(Scene& scene, std::string_view path, const KeyTarget& target);

// For a target that changes nothing. Anything but a key or a list is an InputError.
void readKey(const Scene& scene, std::string_view path, const KeyTarget& target);

// What to tell someone whose `path` found no key.
std::string whyNoKey(std::string_view path, Found found);

struct KeyWalk {
  std::function<void(const std::string& path, const Key&)> key{};
  std::function<void(const std::string& path, const Keys::Table&)> table{};
  std::function<void(const std::string& path, const Keys::List&)> list{};  // without it, entries are walked
};

// These must leave the members as they are.
void walkKeys(const Scene& scene, const KeyWalk& walk);
void walkEntry(const Keys::List& list, size_t index, std::string_view path, const KeyWalk& walk);
// Walks an entry with its defaults, which a list of a scene that may change holds for the time.
void walkNewEntry(const Keys::List& list, std::string_view path, const KeyWalk& walk);

}  // namespace sward
