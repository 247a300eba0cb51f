#pragma once

#include "results.h"

namespace sward::bench {

// An SVG bar chart of the classic cases' speed against the baseline, with a panel for each run that has them.
std::string speedChart(const std::vector<Results>& runs);

}  // namespace sward::bench
