#pragma once

#include <span>

#include "media/common/decoded_image.h"

// Two things that FFmpeg's PSD decoder leaves undone.

namespace sward {

// Removes the byte 128 from between the runs of a file's merged picture, and returns the new size. PackBits says that
// it does nothing, and ImageMagick ends each row with one, but FFmpeg takes it for a run.
size_t dropPsdPadding(std::span<uint8_t> file);

// Photoshop mixes a transparent picture with white, which would fringe every edge. One whose alpha is only a saved
// channel is not mixed, and shows it by a colour that is darker than that white alone.
DecodedImage withoutWhiteMatte(DecodedImage merged);

}  // namespace sward
