#include "scene/print/lookup.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "scene/keys/convert.h"
#include "scene/keys/walk.h"
#include "scene/print/entries.h"

namespace sward {

std::string keyText(const Scene& scene, std::string_view key) { return plainText(entryOf(scene, key)); }

double sliderShare(const Scene& scene, std::string_view key) {
  Value value;
  Range range;
  readKey(scene, key, {.key = [&](const Key& found, std::string_view) {
            value = valueOf(found);
            range = found.range;
          }});
  if (value.kind != Value::Kind::number)
    throw InputError(fmt::format("a slider follows a number, and {} is not one", key));
  if (const auto track = scene.animation.find(std::string(key)); track != scene.animation.end()) {
    const auto [least, most] = std::minmax_element(
        track->second.points.begin(), track->second.points.end(),
        [](const Track::Point& first, const Track::Point& second) { return first.value[0] < second.value[0]; });
    if (least->value[0] < most->value[0]) range = {least->value[0], most->value[0]};
  }
  return (value.number - range.least) / (range.most - range.least);
}

bool labelsPanels(const Scene& scene, std::string_view key) {
  bool labels = true;
  const auto note = [&](const auto& row, auto... /*rest*/) { labels = labels && row.traits.labelsPanels; };
  findKey(const_cast<Scene&>(scene), key, {.key = note, .enteredTable = note, .enteredList = note});
  return labels;
}

bool isFileKey(const Scene& scene, std::string_view key) {
  bool named = false;
  findKey(const_cast<Scene&>(scene), key, {.key = [&](const Key& found, std::string_view /*option*/) {
            const auto* file = std::get_if<Key::File>(&found.member);
            named = file != nullptr && !file->file->path.empty();
          }});
  return named;
}

std::vector<SceneInput> inputFiles(const Scene& scene) {
  std::vector<SceneInput> inputs;
  walkKeys(scene, {.key = [&](const std::string& path, const Key& key) {
             const auto* file = std::get_if<Key::File>(&key.member);
             if (file && !file->file->path.empty()) inputs.push_back({path, file->file->path, file->kind});
           }});
  return inputs;
}

}  // namespace sward
