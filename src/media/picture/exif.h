#pragma once

#include "core/bytes.h"
#include "media/common/decoded_image.h"

namespace sward {

// From the EXIF block of a PNG or a WebP, or from a whole JPEG. What is absent or damaged counts as upright.
Orientation orientationInExif(ByteSpan exif);
Orientation orientationOfJpeg(ByteSpan file);

}  // namespace sward
