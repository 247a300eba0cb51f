#include "compare/agreement.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <vector>

namespace sward {
namespace {

constexpr int kSide = Agreement::kWindowSide;

// Follows the count of stray pixels in every window as rows go by.
class WindowCounter {
 public:
  explicit WindowCounter(size_t width) : width_(width), recentRows_(width * kSide), columns_(width + kSide) {}
  int worst() const { return worst_; }

  void addRow(const std::vector<uint8_t>& strays) {
    uint8_t* oldest = &recentRows_[rows_++ % kSide * width_];
    uint16_t* columns = columns_.data();
    const uint8_t* newest = strays.data();
    uint8_t any = 0;
    for (size_t x = 0, width = width_; x < width; ++x) {
      columns[x] += newest[x] - oldest[x];
      oldest[x] = newest[x];
      any |= newest[x];
    }
    if (!any) return;
    // Each pass doubles the number of columns in a sum.
    sums_ = columns_;
    uint16_t* sums = sums_.data();
    for (const size_t step : {1, 2, 4, 8}) {
      for (size_t x = 0, width = width_; x < width; ++x) sums[x] += sums[x + step];
    }
    int16_t worst = worst_;
    for (size_t x = 0, width = width_; x < width; ++x) worst = std::max(worst, int16_t(sums[x]));
    worst_ = worst;
  }

 private:
  static_assert(kSide == 16);
  size_t width_;
  size_t rows_ = 0;
  std::vector<uint8_t> recentRows_;
  std::vector<uint16_t> columns_, sums_;
  int16_t worst_ = 0;
};

struct RowError {
  uint32_t squares = 0;  // of every channel; the widest row's fit
  uint32_t alphaSquares = 0;
  uint32_t changedPixels = 0;
};

RowError measureRow(const uint8_t* first, const uint8_t* second, size_t width, uint8_t* levels, uint8_t* strays) {
  uint32_t squares = 0, alphaSquares = 0, changedPixels = 0;
  for (size_t i = 0; i < width * Image::kChannels; ++i) {
    levels[i] = std::max(first[i], second[i]) - std::min(first[i], second[i]);
  }
  for (size_t i = 0; i < width * Image::kChannels; ++i) squares += uint16_t(levels[i] * levels[i]);
  for (size_t x = 0; x < width; ++x) {
    uint32_t pixel = 0;
    std::memcpy(&pixel, levels + x * Image::kChannels, sizeof pixel);
    static_assert(std::endian::native == std::endian::little);
    const uint16_t alpha = pixel >> 24U;
    alphaSquares += uint16_t(alpha * alpha);
    changedPixels += pixel != 0;
    // Adding carries into a byte's top bit just where it is above the tolerance.
    constexpr uint32_t kEachByte = 0x01010101;
    const uint32_t raised = (pixel & 0x7f * kEachByte) + (0x7f - Agreement::kToleratedLevels) * kEachByte;
    strays[x] = ((raised | pixel) & 0x80 * kEachByte) != 0;
  }
  return {squares, alphaSquares, changedPixels};
}

}  // namespace

double psnrOf(double meanSquareError) {
  return meanSquareError > 0 ? 10 * std::log10(255 * 255 / meanSquareError) : std::numeric_limits<double>::infinity();
}

Agreement agreementOf(const Image& expected, const Image& actual) {
  if (expected.width() != actual.width() || expected.height() != actual.height()) {
    throw std::invalid_argument("pictures of different sizes cannot be compared");
  }
  if (expected == actual) return {.psnr = psnrOf(0)};
  const size_t width = expected.width();
  std::vector<uint8_t> levels(expected.rowBytes()), strays(width);
  WindowCounter windows(width);
  int64_t colorSquares = 0, alphaSquares = 0, changedPixels = 0;
  for (int y = 0; y < expected.height(); ++y) {
    const RowError row = measureRow(expected.pixel(0, y), actual.pixel(0, y), width, levels.data(), strays.data());
    colorSquares += row.squares - row.alphaSquares;
    alphaSquares += row.alphaSquares;
    changedPixels += row.changedPixels;
    windows.addRow(strays);
  }
  const double error = std::max(double(colorSquares) / 3, double(alphaSquares)) / (double(width) * expected.height());
  return {psnrOf(error), windows.worst(), error, changedPixels};
}

}  // namespace sward
