#pragma once

#include "grass/stage.h"

namespace sward {

// Fills in the stage's frustum and camera constants.
void aim(Stage& stage);

// The stage's constants with the picture moved by a part of a pixel.
shader::StageConstants jittered(const Stage& stage, glm::dvec2 offsetPixels);

// The stage as the sun sees it, to draw the shadow map. `stage` learns where that map lies.
Stage seenFromTheSun(Stage& stage);

int shadowMapSide(const Scene& scene);

}  // namespace sward
