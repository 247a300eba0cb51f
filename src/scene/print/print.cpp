#include "scene/print/print.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "scene/print/entries.h"

namespace sward {
namespace {

bool sameValue(const Value& first, const Value& second) {
  const auto sameMember = [](const Assignment& a, const Assignment& b) {
    return a.key == b.key && sameValue(a.value, b.value);
  };
  return first.kind == second.kind && first.number == second.number && first.text == second.text &&
         std::equal(first.items.begin(), first.items.end(), second.items.begin(), second.items.end(), sameValue) &&
         std::equal(first.members.begin(), first.members.end(), second.members.begin(), second.members.end(),
                    sameMember);
}

bool isBlank(const Value& value) {
  if (value.kind == Value::Kind::array || value.kind == Value::Kind::table)
    return value.items.empty() && value.members.empty();
  return value.kind == Value::Kind::unset;
}

bool holdsTables(const Value& value) { return !value.items.empty() && value.items.front().kind == Value::Kind::table; }

// The entries that a file must hold: all but the blank ones whose default is blank too.
Assignments neededEntries(const Scene& scene, const PrintOptions& options) {
  Assignments entries = entriesOf(scene, options);
  const Scene defaults = defaultScene(scene.technique);
  std::erase_if(entries, [&](const Assignment& entry) {
    return isBlank(entry.value) && (entry.key == "time.duration" || isBlank(entryOf(defaults, entry.key)));
  });
  return entries;
}

std::string assignmentLine(std::string_view key, const Value& value) {
  if (!holdsTables(value)) return fmt::format("{} = {}\n", key, tomlText(value));
  std::string text = fmt::format("{} = [\n", key);
  for (const Value& item : value.items) text += "  " + tomlText(item) + ",\n";
  return text + "]\n";
}

std::string documentText(const Assignments& entries) {
  std::vector<std::pair<std::string_view, std::string>> tables(1);
  std::string lists;
  for (const Assignment& entry : entries) {
    if (holdsTables(entry.value)) {
      for (const Value& item : entry.value.items) {
        lists += fmt::format("\n[[{}]]\n", entry.key);
        for (const Assignment& member : item.members) lists += assignmentLine(member.key, member.value);
      }
      continue;
    }
    const std::string_view key = entry.key;
    const size_t dot = below("animate", key) ? key.find('.') : key.rfind('.');
    const std::string_view name = key.substr(0, dot == key.npos ? 0 : dot);
    auto table = std::find_if(tables.rbegin(), tables.rend(), [&](const auto& each) { return each.first == name; });
    std::string& body =
        table != tables.rend() ? table->second : tables.emplace_back(name, fmt::format("\n[{}]\n", name)).second;
    body += assignmentLine(key.substr(dot + 1), entry.value);
  }
  std::string text;
  for (const auto& table : tables) text += table.second;
  return text + lists;
}

// Finds the keys that some lists of entries lack, or give other values than the first does.
class Differences {
 public:
  explicit Differences(Assignments first) : first_(std::move(first)), agreeing_(first_.size()) {
    for (size_t index = 0; index < first_.size(); ++index) places_[first_[index].key] = index;
  }

  void compare(const Assignments& entries) {
    ++compared_;
    for (const Assignment& entry : entries) {
      const auto place = places_.find(entry.key);
      if (place == places_.end()) {
        extra_.insert(entry.key);
      } else if (sameValue(first_[place->second].value, entry.value)) {
        ++agreeing_[place->second];
      }
    }
  }

  std::vector<std::string> keys() const {
    std::vector<std::string> keys;
    for (size_t index = 0; index < first_.size(); ++index) {
      if (agreeing_[index] < compared_) keys.push_back(first_[index].key);
    }
    keys.insert(keys.end(), extra_.begin(), extra_.end());
    return keys;
  }

 private:
  Assignments first_;
  std::map<std::string_view, size_t> places_;
  std::vector<size_t> agreeing_;
  std::set<std::string> extra_;
  size_t compared_ = 0;
};

std::string variantText(const Variant& variant, const std::set<std::string, std::less<>>& differing) {
  const Assignments entries = neededEntries(variant.scene, {});
  // Naming any key of a feature turns it on, so one that is off must say so again.
  const auto mustStayOff = [&](const Assignment& entry) {
    constexpr std::string_view kEnabled = ".enabled";
    if (!entry.key.ends_with(kEnabled) || entry.value.number != 0) return false;
    const std::string feature = entry.key.substr(0, entry.key.size() - kEnabled.size());
    return std::any_of(differing.begin(), differing.end(), [&](const std::string& key) {
      return below(feature, below("animate", key).value_or(key)).has_value();
    });
  };
  std::string text = "\n[[variant]]\n" + assignmentLine("name", textValue(variant.name));
  for (const Assignment& entry : entries) {
    if (variant.scene.animation.contains(entry.key)) continue;
    if (differing.contains(entry.key) || mustStayOff(entry)) text += assignmentLine(entry.key, entry.value);
  }
  return text;
}

}  // namespace

std::string printScene(const Scene& scene, const PrintOptions& options) {
  return documentText(neededEntries(scene, options));
}

std::string printVariants(std::span<const Variant> variants) {
  Assignments common = neededEntries(variants.front().scene, {});
  if (variants.size() == 1 && variants.front().name.empty()) return documentText(common);
  Differences differences(common);
  for (const Variant& variant : variants) differences.compare(neededEntries(variant.scene, {}));
  const std::vector<std::string> keys = differences.keys();
  std::set<std::string, std::less<>> differing(keys.begin(), keys.end());
  // A track may move a key of a list's entry, and so cannot come before the list does.
  for (const Assignment& entry : common) {
    const std::string_view moved = below("animate", entry.key).value_or("");
    if (std::any_of(keys.begin(), keys.end(),
                    [&](const std::string& list) { return below(list, moved).has_value(); })) {
      differing.insert(entry.key);
    }
  }
  std::erase_if(common, [&](const Assignment& entry) { return differing.contains(entry.key); });
  std::string text = documentText(common);
  for (const Variant& variant : variants) text += variantText(variant, differing);
  return text;
}

std::vector<std::string> differingKeys(std::span<const Scene* const> scenes) {
  if (scenes.empty()) return {};
  const PrintOptions options{.outputPath = false};
  Differences differences(entriesOf(*scenes.front(), options));
  for (const Scene* scene : scenes.subspan(1)) differences.compare(entriesOf(*scene, options));
  return differences.keys();
}

}  // namespace sward
