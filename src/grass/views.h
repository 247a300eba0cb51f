#pragma once

#include <string>
#include <vector>

#include "core/color.h"

namespace sward {

struct LegendStep {
  Color color{};
  std::string label{};
};

// The colours of the overdraw view, from one shading of a pixel upward.
std::vector<LegendStep> overdrawLegend();

}  // namespace sward
