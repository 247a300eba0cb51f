#include "scene/print/entries.h"

#include "core/path.h"
#include "platform/paths.h"
#include "scene/keys/animation.h"
#include "scene/keys/convert.h"
#include "scene/keys/walk.h"

namespace sward {
namespace {

std::string printedPath(const std::string& path, const PrintOptions& options) {
  // Only the folders are resolved: the file itself may be a link that its owner will point elsewhere.
  const std::filesystem::path given = pathFromUtf8(path);
  std::filesystem::path file = resolvedPath(given.parent_path()) / given.filename();
  if (options.relativeTo) file = pathFrom(resolvedPath(*options.relativeTo), file);
  const std::string text = genericUtf8(file);
  return canonicalName(text) == "none" ? "./" + text : text;
}

Value listValue(const Keys::List& list, const PrintOptions* options);

KeyWalk collecting(Assignments& entries, const PrintOptions* options) {
  return {.key =
              [&entries, options](const std::string& path, const Key& key) {
                Value value = valueOf(key);
                if (options && std::holds_alternative<Key::File>(key.member) && !value.text.empty()) {
                  value.text = printedPath(value.text, *options);
                }
                entries.push_back({path, std::move(value)});
              },
          .list = [&entries, options](const std::string& path,
                                      const Keys::List& list) { entries.push_back({path, listValue(list, options)}); }};
}

Value listValue(const Keys::List& list, const PrintOptions* options) {
  Value array = arrayValue(std::vector<Value>(list.size, tableValue({})));
  for (size_t index = 0; index < list.size; ++index) {
    walkEntry(list, index, "", collecting(array.items[index].members, options));
  }
  return array;
}

}  // namespace

Assignments entriesOf(const Scene& scene, const PrintOptions& options) {
  Assignments entries;
  entries.reserve(512);
  walkKeys(scene, collecting(entries, &options));
  if (!options.outputPath || scene.output.paths.empty()) {
    std::erase_if(entries, [](const Assignment& entry) { return entry.key == "output.path"; });
  }
  for (const auto& [key, track] : scene.animation) entries.push_back({"animate." + key, trackValue(scene, key, track)});
  return entries;
}

Value entryOf(const Scene& scene, std::string_view key) {
  if (const std::optional<std::string_view> animated = below("animate", key)) {
    const auto track = scene.animation.find(std::string(*animated));
    return track == scene.animation.end() ? Value{} : trackValue(scene, *animated, track->second);
  }
  Value value;
  const auto read = [&](const Key& found, std::string_view option) {
    const Value whole = valueOf(found);
    const Assignment* member = findAssignment(whole.members, option);
    value = option.empty() ? whole : member ? member->value : Value{};
  };
  readKey(scene, key, {.key = read, .list = [&](const Keys::List& list) { value = listValue(list, nullptr); }});
  return value;
}

}  // namespace sward
