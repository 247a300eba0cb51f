#pragma once

#include "core/image.h"

namespace sward {

// At most 640 pixels a side. Straight alpha.
Image previewOf(const Image& image);

}  // namespace sward
