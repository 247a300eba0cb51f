#pragma once

#include "scene/keys.h"

namespace sward {

struct WindSettings {
  double strength = 1;
};

// What every technique honours. Its keys stand at the top of the scene: [wind], [light] and so on.
struct Surroundings {
  WindSettings wind{};
};

void declareKeys(Keys& keys, Surroundings& surroundings);

}  // namespace sward
