#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/image.h"

namespace sward {

// The mean of a block of an image with straight alpha. Colours count by their alpha, so clear pixels darken nothing.
class BlockMean {
 public:
  // The right and bottom ends are excluded, and may lie past the image.
  BlockMean(const Image& image, int left, int top, int right, int bottom) {
    for (int y = top; y < std::min(bottom, image.height()); ++y) {
      for (int x = left; x < std::min(right, image.width()); ++x, ++count_) {
        const uint8_t* pixel = image.pixel(x, y);
        for (int channel = 0; channel < 3; ++channel) sums_[channel] += pixel[channel] * pixel[3];
        sums_[3] += pixel[3];
        greatestAlpha_ = std::max(greatestAlpha_, pixel[3]);
      }
    }
  }

  void storeIn(uint8_t* pixel) const {
    for (int channel = 0; channel < 3; ++channel) pixel[channel] = quotient(sums_[channel], sums_[3]);
    pixel[3] = quotient(sums_[3], count_);
  }

  uint8_t greatestAlpha() const { return greatestAlpha_; }

 private:
  static uint8_t quotient(unsigned sum, unsigned weight) { return uint8_t((sum + weight / 2) / std::max(weight, 1U)); }

  std::array<unsigned, Image::kChannels> sums_{};
  unsigned count_ = 0;
  uint8_t greatestAlpha_ = 0;
};

}  // namespace sward
