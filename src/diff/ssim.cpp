#include "diff/ssim.h"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace sward {
namespace {

// Sums over some pixels of one channel of both pictures.
struct Moments {
  int first = 0;
  int second = 0;
  int squares = 0;
  int products = 0;

  Moments operator+(const Moments& other) const {
    return {first + other.first, second + other.second, squares + other.squares, products + other.products};
  }
};

// Wang, Bovik, Sheikh and Simoncelli's formula, with its constants scaled as FFmpeg's ssim filter scales them.
double ssimOfWindow(const Moments& sums, double pixels) {
  const double first = sums.first, second = sums.second;
  const double brightness = 0.01 * 0.01 * 255 * 255 * pixels;
  const double contrast = 0.03 * 0.03 * 255 * 255 * pixels * std::max(pixels - 1, 1.0);
  const double variances = sums.squares * pixels - first * first - second * second;
  const double covariance = sums.products * pixels - first * second;
  return (2 * first * second + brightness) * (2 * covariance + contrast) /
         ((first * first + second * second + brightness) * (variances + contrast));
}

}  // namespace

double ssimOf(const Image& expected, const Image& actual) {
  if (expected.width() != actual.width() || expected.height() != actual.height()) {
    throw std::invalid_argument("pictures of different sizes cannot be compared");
  }
  // A window is two blocks a side. A picture too small for that has smaller blocks, or windows of one.
  const int blockWidth = std::clamp(expected.width() / 2, 1, 4), blockHeight = std::clamp(expected.height() / 2, 1, 4);
  const int columns = expected.width() / blockWidth, rows = expected.height() / blockHeight;
  const int across = std::min(columns - 1, 1), down = std::min(rows - 1, 1);
  constexpr int kColors = 3;

  std::vector<Moments> above, blocks, bytes(expected.rowBytes());
  double total = 0;
  for (int row = 0; row < rows; ++row) {
    std::fill(bytes.begin(), bytes.end(), Moments{});
    for (int y = row * blockHeight; y < (row + 1) * blockHeight; ++y) {
      const uint8_t *first = expected.pixel(0, y), *second = actual.pixel(0, y);
      for (size_t i = 0; i < bytes.size(); ++i) {
        bytes[i] =
            bytes[i] + Moments{first[i], second[i], first[i] * first[i] + second[i] * second[i], first[i] * second[i]};
      }
    }
    above.swap(blocks);
    blocks.assign(size_t(columns) * kColors, {});
    for (int x = 0; x < columns * blockWidth; ++x) {
      Moments* block = &blocks[x / blockWidth * kColors];
      for (int color = 0; color < kColors; ++color) block[color] = block[color] + bytes[x * Image::kChannels + color];
    }
    if (row < down) continue;
    const std::vector<Moments>& upper = down ? above : blocks;
    for (int i = 0, next = across * kColors; i + next < columns * kColors; ++i) {
      total += ssimOfWindow(upper[i] + upper[i + next] + blocks[i] + blocks[i + next], 4.0 * blockWidth * blockHeight);
    }
  }
  return total / (double(columns - across) * (rows - down) * kColors);
}

}  // namespace sward
