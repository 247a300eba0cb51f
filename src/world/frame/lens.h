#pragma once

#include "world/draw_context.h"

namespace sward {

// Fills in the context's frustum and camera constants.
void aim(DrawContext& context);

// The pass's constants with the picture moved by a part of a pixel.
shader::PassConstants jittered(const DrawContext& context, glm::dvec2 offsetPixels);

// The scene as the sun sees it, to draw the shadow map. `context` learns where that map lies.
DrawContext seenFromTheSun(DrawContext& context);

int shadowMapSide(const Scene& scene);

}  // namespace sward
