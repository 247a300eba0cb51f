#include "scene/keys/walk.h"

#include <fmt/format.h>

#include <charconv>

#include "core/error.h"
#include "scene/keys/problems.h"
#include "scene/keys/value.h"

namespace sward {
namespace {

class Finder : public Keys {
 public:
  Finder(std::string_view path, const KeyTarget& target) : rest_(path), target_(target) {}
  Found found() const { return found_; }

  void visit(const Key& key) override {
    const bool holdsOptions = std::holds_alternative<std::map<std::string, std::string>*>(key.member);
    const std::optional<std::string_view> option = holdsOptions ? below(key.name, rest_) : std::nullopt;
    if (rest_ != key.name && !option) return;
    found_ = Found::key;
    if (target_.key) target_.key(key, option.value_or(""));
  }

  void visit(const Table& table) override {
    const std::optional<std::string_view> rest = below(table.name, rest_);
    if (rest_ != table.name && !rest) return;
    if (target_.enteredTable) target_.enteredTable(table);
    if (target_.giving && table.enabled) *table.enabled = true;
    Finder inner(rest.value_or(""), target_);
    if (rest) table.declare(inner);
    found_ = rest ? inner.found_ : Found::table;
  }

  void visit(const List& list) override {
    if (target_.enteredList && (rest_ == list.name || below(list.name, rest_))) target_.enteredList(list);
    if (rest_ == list.name) {
      found_ = Found::list;
      if (target_.list) target_.list(list);
    } else if (const std::optional<std::string_view> rest = below(list.name, rest_)) {
      found_ = findInEntry(list, *rest);
    }
  }

 private:
  Found findInEntry(const List& list, std::string_view rest) const {
    size_t index = 0;
    const std::string_view first = rest.substr(0, rest.find('.'));
    const auto number = std::from_chars(first.data(), first.data() + first.size(), index);
    const bool numbered = number.ec == std::errc() && number.ptr == first.data() + first.size();
    if (!numbered && list.size > 1) return Found::unnumberedEntry;
    if (!numbered) index = 0;
    const bool next = target_.giving && index == list.size && index < list.most;
    if (index >= list.size && !next) return Found::missingEntry;
    if (next) list.resize(index + 1);
    if (numbered && first == rest) return Found::table;
    Finder inner(numbered ? rest.substr(first.size() + 1) : rest, target_);
    list.declareEntry(inner, index);
    return inner.found_;
  }

  std::string_view rest_;
  const KeyTarget& target_;
  Found found_ = Found::nothing;
};

class Walker : public Keys {
 public:
  Walker(std::string_view path, const KeyWalk& walk) : path_(path), walk_(walk) {}

  void visit(const Key& key) override {
    if (walk_.key) walk_.key(joinKey(path_, key.name), key);
  }

  void visit(const Table& table) override {
    Walker inner(joinKey(path_, table.name), walk_);
    if (walk_.table) walk_.table(inner.path_, table);
    table.declare(inner);
  }

  void visit(const List& list) override {
    const std::string path = joinKey(path_, list.name);
    if (walk_.list) return walk_.list(path, list);
    for (size_t index = 0; index < list.size; ++index) walkEntry(list, index, fmt::format("{}.{}", path, index), walk_);
  }

 private:
  std::string path_;
  const KeyWalk& walk_;
};

// Entries of lists stand without their numbers.
std::vector<std::string> knownNames() {
  std::vector<std::string> names = {"extends", "animate", "sweep", "variant"};
  KeyWalk walk;
  walk.key = [&](const std::string& path, const Key&) { names.push_back(path); };
  walk.table = [&](const std::string& path, const Keys::Table&) { names.push_back(path); };
  walk.list = [&](const std::string& path, const Keys::List& list) {
    names.push_back(path);
    walkNewEntry(list, path, walk);
  };
  Scene scratch;
  walkKeys(scratch, walk);
  return names;
}

std::string withoutEntryNumbers(std::string_view path) {
  std::string name(path);
  for (size_t dot = name.find('.'); dot != name.npos; dot = name.find('.', dot + 1)) {
    const size_t end = name.find_first_not_of("0123456789", dot + 1);
    if (end != name.npos && name[end] == '.') name.erase(dot, end - dot);
  }
  return name;
}

}  // namespace

Found findKey(Scene& scene, std::string_view path, const KeyTarget& target) {
  Finder finder(path, target);
  declareKeys(finder, scene);
  return finder.found();
}

// The table binds keys to members that may change, so reading through it casts the constness away.
void readKey(const Scene& scene, std::string_view path, const KeyTarget& target) {
  const Found found = findKey(const_cast<Scene&>(scene), path, target);
  if (found != Found::key && found != Found::list) throw InputError(whyNoKey(path, found));
}

std::string whyNoKey(std::string_view path, Found found) {
  const std::string name = excerpt(textValue(std::string(path)));
  const std::string shown = '\'' + name.substr(1, name.size() - 1 - size_t(name.ends_with('"'))) + '\'';
  if (found == Found::table) return shown + " is a table of keys, and has no value of its own";
  if (found == Found::list) return shown + " is a list of tables";
  if (found == Found::missingEntry) return shown + " names an entry that its list lacks; entries count from 0";
  if (found == Found::unnumberedEntry) {
    return shown + " is in a list of several entries: number one, as in caption.0.text, or replace them with [[...]]";
  }
  static const std::vector<std::string> kNames = knownNames();
  const NearestName nearest = nearestName(withoutEntryNumbers(path.substr(0, 200)), kNames);
  return "unknown key " + shown +
         fmt::format(fmt::runtime(nearest.close ? "; did you mean '{}'?" : "; the nearest is '{}'"), nearest.name);
}

void walkKeys(const Scene& scene, const KeyWalk& walk) {
  Walker walker("", walk);
  declareKeys(walker, const_cast<Scene&>(scene));
}

void walkEntry(const Keys::List& list, size_t index, std::string_view path, const KeyWalk& walk) {
  Walker walker(path, walk);
  list.declareEntry(walker, index);
}

void walkNewEntry(const Keys::List& list, std::string_view path, const KeyWalk& walk) {
  list.resize(list.size + 1);
  walkEntry(list, list.size, path, walk);
  list.resize(list.size);
}

}  // namespace sward
