#pragma once

#include "media/common/decoded_image.h"

namespace sward {

// How close two pictures are, by the rule that passes what differs between two GPUs but not a wrong patch.
struct Agreement {
  static constexpr double kLeastPsnr = 40;
  static constexpr int kWindowSide = 16;
  static constexpr int kToleratedLevels = 4;
  static constexpr int kMostStraysInAWindow = 32;

  double psnr = 0;      // dB over red, green and blue, or over alpha if that is worse; infinite for equal pictures
  int worstWindow = 0;  // the most pixels in any window that differ by more than the tolerated levels in a channel
  double meanSquareError = 0;
  int64_t changedPixels = 0;

  bool agrees() const { return psnr >= kLeastPsnr && worstWindow <= kMostStraysInAWindow; }
};

// In dB; infinite for no error.
double psnrOf(double meanSquareError);

// The pictures must have one size. They are compared at the depth of the deeper, in levels of 255 that need not be
// whole, and with colours weighted by alpha, so that what cannot be seen does not count.
Agreement agreementOf(const DecodedImage& expected, const DecodedImage& actual);

// The greatest difference in any channel of two premultiplied pixels, in levels.
double levelsBetween(const DecodedImage::Rgba& first, const DecodedImage::Rgba& second);

}  // namespace sward
