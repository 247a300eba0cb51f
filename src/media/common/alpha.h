#pragma once

#include "core/image.h"

namespace sward {

bool isOpaque(const Image& image);

// From the premultiplied alpha of back ends and captions to the straight alpha of files, in place.
// Opaque pixels do not change, so an opaque render can skip it.
void unpremultiply(Image& image);

// A copy of a straight-alpha image in which invisible pixels have the colour of the visible ones nearby.
// Lossy codecs mix neighbouring colours, and would otherwise darken every edge.
Image withColorBled(const Image& image);

}  // namespace sward
