#pragma once

#include <string>
#include <vector>

#include "scene/load.h"

namespace sward {

struct Conflict {
  std::vector<std::string> keys{};  // those to blame, the likeliest first
  std::string message{};
};

// What is wrong between keys whose values are each allowed.
std::vector<Conflict> conflictsIn(const Variant& variant);

}  // namespace sward
