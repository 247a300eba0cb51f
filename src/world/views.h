#pragma once

#include <string>
#include <vector>

#include "core/color.h"
#include "core/image.h"
#include "scene/keys/scene.h"

namespace sward {

inline bool countsCost(View view) { return !traitsOf(view).showsColors; }

// How many times the technique shades this pixel of a Composer::overdrawFrame().
int overdrawAt(const Image& counts, int x, int y);

struct LegendStep {
  Color color{};
  std::string label{};
};

// The colours of the overdraw view, from one shading of a pixel upward.
std::vector<LegendStep> overdrawLegend();

}  // namespace sward
