#include <algorithm>
#include <array>

#include "compare/render_report.h"

namespace sward {

// The mean of square blocks, with colours weighted by their alpha.
Image previewOf(const Image& image) {
  constexpr int kLongestSide = 640;
  const int block = (std::max(image.width(), image.height()) + kLongestSide - 1) / kLongestSide;
  if (block == 0) return {};
  Image preview((image.width() + block - 1) / block, (image.height() + block - 1) / block);
  for (int y = 0; y < preview.height(); ++y) {
    for (int x = 0; x < preview.width(); ++x) {
      std::array<int, 3> color{};
      int alpha = 0, count = 0;
      for (int row = y * block; row < std::min((y + 1) * block, image.height()); ++row) {
        for (int column = x * block; column < std::min((x + 1) * block, image.width()); ++column, ++count) {
          const uint8_t* pixel = image.pixel(column, row);
          for (int channel = 0; channel < 3; ++channel) color[channel] += pixel[channel] * pixel[3];
          alpha += pixel[3];
        }
      }
      uint8_t* mean = preview.pixel(x, y);
      for (int channel = 0; channel < 3; ++channel)
        mean[channel] = uint8_t((color[channel] + alpha / 2) / std::max(alpha, 1));
      mean[3] = uint8_t((alpha + count / 2) / std::max(count, 1));
    }
  }
  return preview;
}

}  // namespace sward
