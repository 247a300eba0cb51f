#pragma once

#include "scene/keys/problems.h"
#include "scene/keys/scene.h"
#include "scene/keys/value.h"

namespace sward {

// Gives the scene's keys these values. Where two name one key, the later wins.
void applyAssignments(Scene& scene, const Assignments& assignments, Problems& problems);

}  // namespace sward
