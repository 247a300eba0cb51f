#pragma once

#include "scene/keys.h"

namespace sward {

enum class Technique { shell, billboard, terrain, hybrid, blades, raymarch, lod, meadow };

struct ShellSettings {
  int layers = 24;
  double density = 0.55;
};

// The table of each technique. Its keys stand at the top of the scene: [shell], [blades] and so on.
struct Plants {
  ShellSettings shell{};
};

void declareKeys(Keys& keys, Plants& plants);

}  // namespace sward
