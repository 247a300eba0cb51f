#include "scene/load/apply.h"

#include <fmt/format.h>

#include "scene/keys/animation.h"
#include "scene/keys/convert.h"
#include "scene/keys/walk.h"
#include "scene/load/toml_input.h"

namespace sward {
namespace {

class Applier {
 public:
  Applier(Scene& scene, Problems& problems) : scene_(scene), problems_(problems) {}

  void applyTable(std::string_view parent, const Assignments& members) {
    for (const Stage stage : {Stage::values, Stage::tracks, Stage::switches}) {
      for (const Assignment& member : members) {
        if (problems_.full()) return;
        if (stageOf(member.key) == stage) apply(joinKey(parent, member.key), member);
      }
    }
  }

 private:
  // Tracks need their lists' entries in place, and `enabled` overrules the keys that turn its feature on.
  enum class Stage { values, tracks, switches };

  static Stage stageOf(std::string_view key) {
    if (key == "animate" || below("animate", key)) return Stage::tracks;
    return key == "enabled" || key.ends_with(".enabled") ? Stage::switches : Stage::values;
  }

  void apply(const std::string& path, const Assignment& assignment) {
    const Value& value = assignment.value;
    if (const std::optional<std::string_view> animated = below("animate", path)) {
      return readTrack(scene_, *animated, assignment, problems_);
    }
    const auto give = [&](const Key& key, std::string_view option) {
      const bool isPath = std::holds_alternative<Key::File>(key.member) || path == "output.path";
      if (const std::optional<std::string> escape = isPath ? escapeInPath(value) : std::nullopt) {
        return problems_.add(value.origin, fmt::format("{} {}", path, *escape));
      }
      const bool stored = option.empty() ? store(key, value) : store(key, tableValue({{std::string(option), value}}));
      if (!stored) problems_.add(value.origin, refusal(path, key, value));
    };
    const auto replace = [&](const Keys::List& list) { replaceEntries(path, list, value); };
    const Found found =
        path == "animate" ? Found::table : findKey(scene_, path, {.key = give, .list = replace, .giving = true});
    if (found == Found::table && value.kind == Value::Kind::table) {
      applyTable(path, value.members);
    } else if (found != Found::key && found != Found::list) {
      problems_.add(assignment.origin, whyNoKey(path, found));
    }
    if (path == "time.frames" && scene_.time.frames) scene_.time.duration.reset();
    if (path == "time.duration" && scene_.time.duration) scene_.time.frames.reset();
  }

  void replaceEntries(const std::string& path, const Keys::List& list, const Value& value) {
    const std::span entries = value.kind == Value::Kind::array ? std::span(value.items) : std::span(&value, 1);
    if (entries.size() > list.most) {
      return problems_.add(value.origin,
                           fmt::format("{} has {} entries, but the limit is {}", path, entries.size(), list.most));
    }
    list.resize(0);
    list.resize(entries.size());
    for (size_t index = 0; index < entries.size(); ++index) {
      const Value& entry = entries[index];
      if (entry.kind != Value::Kind::table) {
        problems_.add(entry.origin, fmt::format("{0} holds {1}, but must be a list of tables, each under [[{0}]]", path,
                                                excerpt(entry)));
        continue;
      }
      for (const std::string_view name : list.required) {
        if (!findAssignment(entry.members, name))
          problems_.add(entry.origin, fmt::format("{} lacks its {}", path, name));
      }
      applyTable(fmt::format("{}.{}", path, index), entry.members);
    }
  }

  Scene& scene_;
  Problems& problems_;
};

}  // namespace

void applyAssignments(Scene& scene, const Assignments& assignments, Problems& problems) {
  Applier(scene, problems).applyTable("", assignments);
}

}  // namespace sward
