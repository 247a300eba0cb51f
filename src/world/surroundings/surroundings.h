#pragma once

#include "world/draw_context.h"

namespace sward {

// Each turns some of the scene's surroundings into the pass's constants.
void setLandscape(DrawContext& context);
void setWinds(DrawContext& context);
void setLightAndAir(DrawContext& context);

Draw skyDraw(const DrawContext& context);

}  // namespace sward
