#include "media/common/alpha.h"

#include <algorithm>
#include <cstring>

#include "core/block_mean.h"
#include "media/common/pixel_kernels.h"

namespace sward {
namespace {

// Each pixel has the mean colour of four, weighted by alpha, and the greatest of their alphas.
Image halvedByAlpha(const Image& image) {
  Image half((image.width() + 1) / 2, (image.height() + 1) / 2);
  for (int y = 0; y < half.height(); ++y) {
    for (int x = 0; x < half.width(); ++x) {
      const BlockMean mean(image, 2 * x, 2 * y, 2 * x + 2, 2 * y + 2);
      mean.storeIn(half.pixel(x, y));
      half.pixel(x, y)[3] = mean.greatestAlpha();
    }
  }
  return half;
}

void bleedColor(Image& image) {
  if ((image.width() == 1 && image.height() == 1) || isOpaque(image)) return;
  Image coarse = halvedByAlpha(image);
  bleedColor(coarse);
  for (int y = 0; y < image.height(); ++y) {
    uint8_t* pixel = image.pixel(0, y);
    const uint8_t* coarseRow = coarse.pixel(0, y / 2);
    for (int x = 0, width = image.width(); x < width; ++x, pixel += 4) {
      if (pixel[3] == 0) std::memcpy(pixel, coarseRow + 4 * (x / 2), 3);
    }
  }
}

}  // namespace

bool isOpaque(const Image& image) { return allOpaque(image.bytes().data(), image.bytes().size() / Image::kChannels); }

void unpremultiply(Image& image) {
  const std::span<uint8_t> bytes = image.bytes();
  for (size_t i = 0; i < bytes.size(); i += Image::kChannels) {
    const unsigned alpha = bytes[i + 3];
    if (alpha == 255) continue;
    for (size_t c = i; c < i + 3; ++c) {
      bytes[c] = alpha == 0 ? 0 : uint8_t(std::min(255U, (bytes[c] * 255U + alpha / 2) / alpha));
    }
  }
}

Image withColorBled(const Image& image) {
  Image bled = image.clone();
  bleedColor(bled);
  return bled;
}

}  // namespace sward
