#include "scene/examples.h"

#include <map>

#include "core/error.h"
#include "scene/convert.h"
#include "scene/walk.h"

namespace sward {

std::string_view exampleScene(std::string_view technique) {
  static const std::map<std::string_view, std::string_view> kExamples = {
#include "example_scenes.inc"
  };
  const Value typed = textValue(std::string(technique));
  std::string name;
  Scene scene;
  findKey(scene, "technique", {.key = [&](const Key& key, std::string_view) {
            if (!store(key, typed)) throw InputError(refusal("the technique", key, typed));
            name = valueOf(key).text;
          }});
  return kExamples.at(name);
}

}  // namespace sward
