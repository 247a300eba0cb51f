#pragma once

#include "grass/stage.h"

namespace sward {

// Each turns some of the tables that every technique honours into the stage's constants.
void setLandscape(Stage& stage);
void setWinds(Stage& stage);
void setLightAndAir(Stage& stage);

Draw skyDraw(const Stage& stage);

}  // namespace sward
