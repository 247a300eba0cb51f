#pragma once

#include "world/draw_context.h"

namespace sward {

// Binds the buffer of the balls and of the trails behind them. It follows from the time alone.
void setTrails(DrawContext& context);

void addBalls(const DrawContext& context, Draws& draws);

}  // namespace sward
