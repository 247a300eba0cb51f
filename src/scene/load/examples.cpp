#include "scene/load/examples.h"

#include <map>

namespace sward {
namespace {

std::map<std::string_view, std::string_view> embeddedExamples() {
  return {
#include "example_scenes.inc"
  };
}

}  // namespace

std::vector<std::string> exampleNames() {
  std::vector<std::string> names;
  for (const auto& example : embeddedExamples()) names.emplace_back(example.first);
  return names;
}

std::string_view exampleScene(std::string_view name) { return embeddedExamples().at(name); }

}  // namespace sward
