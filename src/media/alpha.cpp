#include "media/alpha.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "media/pixel_kernels.h"

namespace sward {
namespace {

// Each pixel has the mean colour of four, weighted by alpha, and the greatest of their alphas.
Image halvedByAlpha(const Image& image) {
  Image half((image.width() + 1) / 2, (image.height() + 1) / 2);
  for (int y = 0; y < half.height(); ++y) {
    const int lower = std::min(2 * y + 1, image.height() - 1);
    for (int x = 0; x < half.width(); ++x) {
      const int right = std::min(2 * x + 1, image.width() - 1);
      std::array<unsigned, 3> sum{};
      unsigned weight = 0;
      uint8_t alpha = 0;
      for (const uint8_t* pixel : {image.pixel(2 * x, 2 * y), image.pixel(right, 2 * y), image.pixel(2 * x, lower),
                                   image.pixel(right, lower)}) {
        for (int c = 0; c < 3; ++c) sum[c] += pixel[c] * pixel[3];
        weight += pixel[3];
        alpha = std::max(alpha, pixel[3]);
      }
      uint8_t* mean = half.pixel(x, y);
      for (int c = 0; c < 3; ++c) mean[c] = weight == 0 ? 0 : uint8_t((sum[c] + weight / 2) / weight);
      mean[3] = alpha;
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
