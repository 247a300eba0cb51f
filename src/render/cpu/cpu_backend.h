#pragma once

#include <memory>

#include "render/backend.h"

namespace sward {

// Draws on every thread of the calling TBB arena. Its pixels do not depend on the processor or the thread count.
std::unique_ptr<Backend> openCpuBackend();

}  // namespace sward
