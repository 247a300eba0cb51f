#include "diff/agreement.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <vector>

#include "media/common/alpha.h"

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
  uint32_t changedPixels = 0;
};

RowError measureRow(const uint8_t* first, const uint8_t* second, size_t width, uint8_t* levels, uint8_t* strays) {
  uint32_t squares = 0, changedPixels = 0;
  for (size_t i = 0; i < width * Image::kChannels; ++i) {
    levels[i] = std::max(first[i], second[i]) - std::min(first[i], second[i]);
  }
  for (size_t i = 0; i < width * Image::kChannels; ++i) squares += uint16_t(levels[i] * levels[i]);
  for (size_t x = 0; x < width; ++x) {
    uint32_t pixel = 0;
    std::memcpy(&pixel, levels + x * Image::kChannels, sizeof pixel);
    changedPixels += pixel != 0;
    // Adding carries into a byte's top bit just where it is above the tolerance.
    constexpr uint32_t kEachByte = 0x01010101;
    const uint32_t raised = (pixel & 0x7f * kEachByte) + (0x7f - Agreement::kToleratedLevels) * kEachByte;
    strays[x] = ((raised | pixel) & 0x80 * kEachByte) != 0;
  }
  return {squares, changedPixels};
}

// The usual case, several times as fast as the general one.
Agreement agreementOfOpaque(const Image& expected, const Image& actual) {
  const size_t width = expected.width();
  std::vector<uint8_t> levels(expected.rowBytes()), strays(width);
  WindowCounter windows(width);
  int64_t squares = 0, changedPixels = 0;
  for (int y = 0; y < expected.height(); ++y) {
    const RowError row = measureRow(expected.pixel(0, y), actual.pixel(0, y), width, levels.data(), strays.data());
    squares += row.squares;
    changedPixels += row.changedPixels;
    windows.addRow(strays);
  }
  const double error = double(squares) / 3 / (double(width) * expected.height());
  return {psnrOf(error), windows.worst(), error, changedPixels};
}

double levelsIn(float first, float second) {
  if (first == second || (std::isnan(first) && std::isnan(second))) return 0;
  const double levels = 255 * std::abs(double(first) - second);
  return std::isfinite(levels) ? levels : 255;
}

Agreement agreementOfAny(const DecodedImage& expected, const DecodedImage& actual) {
  // So that floats' rounding does not push a difference of just the tolerated levels over it.
  constexpr double kSlack = 1e-3;
  std::vector<DecodedImage::Rgba> first, second;
  std::vector<uint8_t> strays(expected.width());
  WindowCounter windows(strays.size());
  std::array<double, Image::kChannels> squares{};
  int64_t changedPixels = 0;
  for (int y = 0; y < expected.height(); ++y) {
    expected.premultipliedRow(y, first);
    actual.premultipliedRow(y, second);
    for (size_t x = 0; x < strays.size(); ++x) {
      double most = 0;
      for (int channel = 0; channel < Image::kChannels; ++channel) {
        const double levels = levelsIn(first[x][channel], second[x][channel]);
        squares[channel] += levels * levels;
        most = std::max(most, levels);
      }
      changedPixels += int(most > 0);
      strays[x] = most > Agreement::kToleratedLevels + kSlack;
    }
    windows.addRow(strays);
  }
  const double error =
      std::max((squares[0] + squares[1] + squares[2]) / 3, squares[3]) / (double(expected.width()) * expected.height());
  return {psnrOf(error), windows.worst(), error, changedPixels};
}

}  // namespace

double psnrOf(double meanSquareError) {
  return meanSquareError > 0 ? 10 * std::log10(255 * 255 / meanSquareError) : std::numeric_limits<double>::infinity();
}

Agreement agreementOf(const DecodedImage& expected, const DecodedImage& actual) {
  if (expected.width() != actual.width() || expected.height() != actual.height()) {
    throw std::invalid_argument("pictures of different sizes cannot be compared");
  }
  const Image *first = expected.eightBit(), *second = actual.eightBit();
  if (first == nullptr || second == nullptr) return agreementOfAny(expected, actual);
  if (*first == *second) return {.psnr = psnrOf(0)};
  return isOpaque(*first) && isOpaque(*second) ? agreementOfOpaque(*first, *second) : agreementOfAny(expected, actual);
}

double levelsBetween(const DecodedImage::Rgba& first, const DecodedImage::Rgba& second) {
  double most = 0;
  for (size_t channel = 0; channel < first.size(); ++channel)
    most = std::max(most, levelsIn(first[channel], second[channel]));
  return most;
}

}  // namespace sward
