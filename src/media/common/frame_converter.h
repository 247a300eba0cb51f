#pragma once

#include "media/common/decoded_image.h"
#include "media/common/ffmpeg.h"
#include "media/common/writer.h"

// A frame for an encoder holds its planes one after another, with rows padded for vectors.

namespace sward {

inline uint8_t* rowOf(const AVFrame& frame, int plane, int y) {
  return frame.data[plane] + ptrdiff_t{frame.linesize[plane]} * y;
}

// Its bytes start undefined.
PreparedFrame blankFrame(const PixelLayout& layout);
// Shares the memory of `frame`.
AvFrameHandle asAvFrame(const PreparedFrame& frame, const PixelLayout& layout);
// Where the layout is larger than the image, the last row and column repeat.
PreparedFrame convertFrame(const Image& image, const PixelLayout& layout);

// Of a decoded frame.
DecodedImage imageOf(const AVFrame& frame);

}  // namespace sward
