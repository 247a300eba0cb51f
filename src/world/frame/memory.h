#pragma once

#include <cstddef>

#include "scene/keys/scene.h"

namespace sward {

// Roughly the most memory that one frame in flight takes, the finished picture included.
size_t bytesToDraw(const Scene& scene);

}  // namespace sward
