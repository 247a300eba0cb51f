#include "compare/agreement.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <vector>

namespace sward {

Agreement agreementOf(const Image& expected, const Image& actual) {
  if (expected.width() != actual.width() || expected.height() != actual.height()) {
    throw std::invalid_argument("pictures of different sizes cannot be compared");
  }
  constexpr int kSide = Agreement::kWindowSide;
  const int width = expected.width();
  std::vector<uint8_t> recentRows(size_t(width) * kSide), columnStrays(width);
  uint64_t colorSquares = 0, alphaSquares = 0;
  int worstWindow = 0;
  for (int y = 0; y < expected.height(); ++y) {
    uint8_t* strays = &recentRows[size_t(y % kSide) * width];
    const uint8_t *first = expected.pixel(0, y), *second = actual.pixel(0, y);
    int window = 0;
    for (int x = 0; x < width; ++x, first += Image::kChannels, second += Image::kChannels) {
      const int red = first[0] - second[0], green = first[1] - second[1], blue = first[2] - second[2];
      const int alpha = first[3] - second[3];
      colorSquares += red * red + green * green + blue * blue;
      alphaSquares += alpha * alpha;
      const uint8_t stray =
          std::max({std::abs(red), std::abs(green), std::abs(blue), std::abs(alpha)}) > Agreement::kToleratedLevels;
      columnStrays[x] += stray - strays[x];
      strays[x] = stray;
      window += columnStrays[x] - (x >= kSide ? columnStrays[x - kSide] : 0);
      worstWindow = std::max(worstWindow, window);
    }
  }
  const double meanSquare = std::max(colorSquares / 3.0, double(alphaSquares)) / (double(width) * expected.height());
  return {meanSquare > 0 ? 10 * std::log10(255 * 255 / meanSquare) : std::numeric_limits<double>::infinity(),
          worstWindow};
}

}  // namespace sward
