#pragma once

#include "scene/problems.h"
#include "scene/scene.h"
#include "scene/value.h"

namespace sward {

// Gives the scene's keys these values. Where two name one key, the later wins.
void applyAssignments(Scene& scene, const Assignments& assignments, Problems& problems);

}  // namespace sward
