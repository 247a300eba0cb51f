#include "grass/techniques.h"

namespace sward {

void drawMeadow(const Stage& stage, Draws& draws) { drawLod(stage, draws); }

}  // namespace sward
