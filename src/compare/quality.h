#pragma once

#include "compare/agreement.h"
#include "core/image.h"

// Measures of how alike two pictures of one size are.
namespace sward {

// Over red, green and blue, or over alpha if that is worse. Average these over a clip, then take psnrOf().
double meanSquareError(const Image& expected, const Image& actual);

// Structural similarity, 1 for equal pictures: the mean over red, green and blue of 8 x 8 windows, 4 pixels apart.
double ssimOf(const Image& expected, const Image& actual);

}  // namespace sward
