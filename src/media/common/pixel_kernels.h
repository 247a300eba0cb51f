#pragma once

#include <cstddef>
#include <cstdint>

// Whole-number arithmetic on rows of pixels: the same bytes at every vector width.

namespace sward {

// The rows that rgbaToYuv420 writes must have room for a multiple of this many luma samples.
inline constexpr int kYuvRowMultiple = 64;

struct Yuv420Rows {
  uint8_t* upperLuma = nullptr;
  uint8_t* lowerLuma = nullptr;
  uint8_t* blueChroma = nullptr;
  uint8_t* redChroma = nullptr;
};

// Two rows to limited-range BT.709. Chroma is the mean of 2 x 2 pixels. The last pixel repeats to the right.
void rgbaToYuv420(const uint8_t* upper, const uint8_t* lower, size_t width, const Yuv420Rows& rows);

void rgbaToRgb(const uint8_t* rgba, size_t pixels, uint8_t* rgb);
void rgbToRgba(const uint8_t* rgb, size_t pixels, uint8_t* rgba);
bool allOpaque(const uint8_t* rgba, size_t pixels);

// In place, modulo 256.
void addBytes(uint8_t* to, const uint8_t* other, size_t count);
void subtractBytes(uint8_t* from, const uint8_t* other, size_t count);

}  // namespace sward
