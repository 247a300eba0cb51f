#pragma once

#include <string>
#include <vector>

#include "scene/load/load.h"

namespace sward {

struct Conflict {
  std::vector<std::string> keys{};  // those to blame, the likeliest first
  std::string message{};
};

// What is wrong between keys whose values are each allowed.
std::vector<Conflict> conflictsIn(const Variant& variant);

// Version 0.1.0 thinned a faded hybrid field that was past its limits, and stamped the density that was asked for.
// This gives such a scene the density that was drawn.
void migrateStampedHybrid(Plants& plants);

}  // namespace sward
