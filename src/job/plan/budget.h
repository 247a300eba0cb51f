#pragma once

#include "job/plan/clip.h"
#include "job/plan/pipeline_limits.h"

namespace sward {

// From --threads, or all that the process may use.
int threadCount(const std::optional<std::string>& asked);

// As much at once as keeps the threads busy and fits in memory beside `heldBytes`.
// An InputError, with what it needs, if one frame at a time does not fit. `drawing` is false for frames that are read.
PipelineLimits limitsFor(const std::vector<Clip>& clips, int threads, size_t heldBytes, bool drawing = true);

}  // namespace sward
