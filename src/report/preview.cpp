#include "report/preview.h"

#include <algorithm>

#include "core/block_mean.h"

namespace sward {

Image previewOf(const Image& image) {
  constexpr int kLongestSide = 640;
  const int block = (std::max(image.width(), image.height()) + kLongestSide - 1) / kLongestSide;
  if (block == 0) return {};
  Image preview((image.width() + block - 1) / block, (image.height() + block - 1) / block);
  for (int y = 0; y < preview.height(); ++y) {
    for (int x = 0; x < preview.width(); ++x) {
      BlockMean(image, x * block, y * block, (x + 1) * block, (y + 1) * block).storeIn(preview.pixel(x, y));
    }
  }
  return preview;
}

}  // namespace sward
