#include "scene/print/readers.h"

#include <algorithm>

#include "scene/keys/value.h"
#include "scene/keys/walk.h"
#include "scene/print/placeholders.h"

namespace sward {

static bool isShownByACaption(const Scene& scene, std::string_view path) {
  return std::ranges::any_of(scene.captions, [&](const CaptionSettings& caption) {
    return caption.slider == path || std::ranges::count(placeholdersIn(caption.text), path) > 0;
  });
}

std::optional<std::string> unmetNeed(const Scene& scene, std::string_view path, const OutputUse& use) {
  path = below("animate", path).value_or(path);
  std::optional<std::string> unmet, switchedOff;
  const auto check = [&](std::span<const Need> needs) {
    for (const Need& need : needs) {
      if (!unmet && !need.isMet(scene, use)) unmet = need.words;
      if (need.evenWhileOff) switchedOff.reset();
    }
  };
  // The table binds keys to members that may change, but nothing here changes one.
  findKey(const_cast<Scene&>(scene), path,
          {.key =
               [&](const Key& key, std::string_view /*option*/) {
                 check(key.needs);
                 if (!unmet && key.name != "enabled") unmet = switchedOff;
               },
           .enteredTable =
               [&](const Keys::Table& table) {
                 check(table.needs);
                 if (table.enabled != nullptr && !*table.enabled) switchedOff = std::string(table.name) + ".enabled";
               },
           .enteredList = [&](const Keys::List& list) { check(list.needs); }});
  return unmet && isShownByACaption(scene, path) ? std::nullopt : unmet;
}

}  // namespace sward
