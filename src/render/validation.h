#pragma once

#include "render/frame.h"

namespace sward {

// Throws a RunError that names the first thing in the frame that breaks the contract of frame.h. No back end checks
// again.
void validate(const Frame& frame);

}  // namespace sward
