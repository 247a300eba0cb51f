#pragma once

#include "job/plan/clip.h"

namespace sward {

// An InputError for each key that is set on the command line, swept or animated, but that no variant or output of the
// job reads. A clip with no outputs stands for one that may get any.
void refuseUnreadKeys(const std::vector<Clip>& clips);

}  // namespace sward
