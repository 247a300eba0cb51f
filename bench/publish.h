#pragma once

#include "results.h"

namespace sward::bench {

// Rewrites what stands between the page's two markers, and pictures/speed.svg beside it.
void publish(const std::vector<Results>& runs, const std::filesystem::path& page);

}  // namespace sward::bench
