#pragma once

#include "job/clip.h"
#include "job/request.h"

namespace sward {

// Prints, as JSON on standard output, every file that the job would write or remove.
void printPlan(const std::vector<Clip>& clips, const Request& request);

}  // namespace sward
