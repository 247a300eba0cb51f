#pragma once

#include "world/draw_context.h"

namespace sward {

// Binds the map of how high the ground's own shadow stands above each place, where the sun is low enough to cast one.
void setHillShadows(DrawContext& context);

}  // namespace sward
