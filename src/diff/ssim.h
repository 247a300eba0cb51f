#pragma once

#include "core/image.h"

namespace sward {

// Structural similarity, 1 for equal pictures: the mean over red, green and blue of 8 x 8 windows, 4 pixels apart.
// The pictures must have one size.
double ssimOf(const Image& expected, const Image& actual);

}  // namespace sward
