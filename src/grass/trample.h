#pragma once

#include "grass/stage.h"

namespace sward {

// Binds the table of the balls and of the trails behind them. It follows from the time alone.
void setTrails(Stage& stage);

void addBalls(const Stage& stage, Draws& draws);

}  // namespace sward
