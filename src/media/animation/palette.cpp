#include "media/animation/palette.h"

#include <algorithm>
#include <climits>
#include <tuple>

namespace sward {
namespace {

using Rgb = Palette::Rgb;
using Cell = ColorHistogram::Cell;

constexpr size_t kCells = size_t{1} << 18;
constexpr Rgb kChannelWeights{3, 4, 2};  // roughly as the eye weighs them

size_t cellOf(const uint8_t* pixel) { return (pixel[0] >> 2) << 12 | (pixel[1] >> 2) << 6 | pixel[2] >> 2; }
bool isVisible(const uint8_t* pixel) { return pixel[3] >= 128; }

void addCell(Cell& total, const Cell& cell) {
  total.count += cell.count;
  for (int c = 0; c < 3; ++c) total.sum[c] += cell.sum[c];
}

Rgb meanOf(const Cell& cell) {
  Rgb mean{};
  for (int c = 0; c < 3; ++c) mean[c] = int((cell.sum[c] + cell.count / 2) / cell.count);
  return mean;
}

// The weighted dot product of a - origin and b - origin.
int dotFrom(const Rgb& origin, const Rgb& a, const Rgb& b) {
  int dot = 0;
  for (int c = 0; c < 3; ++c) dot += kChannelWeights[c] * (a[c] - origin[c]) * (b[c] - origin[c]);
  return dot;
}

uint8_t nearestColor(const std::vector<Rgb>& colors, const Rgb& wanted, int except = -1) {
  int nearest = 0, least = INT_MAX;
  for (int i = 0; i < int(colors.size()); ++i) {
    const int distance = dotFrom(wanted, colors[i], colors[i]);
    if (distance < least && i != except) std::tie(nearest, least) = std::pair(i, distance);
  }
  return uint8_t(nearest);
}

// Some cells, and the channel along which they are most spread out.
struct ColorBox {
  explicit ColorBox(std::span<Cell> members) : cells(members) {
    Cell total;
    for (const Cell& cell : cells) addCell(total, cell);
    mean = meanOf(total);
    std::array<double, 3> spreads{};
    for (const Cell& cell : cells) {
      const Rgb color = meanOf(cell);
      for (int c = 0; c < 3; ++c) {
        spreads[c] += double(cell.count) * kChannelWeights[c] * (color[c] - mean[c]) * (color[c] - mean[c]);
      }
    }
    axis = int(std::ranges::max_element(spreads) - spreads.begin());
    spread = spreads[axis];
  }

  std::span<Cell> cells;
  Rgb mean{};
  int axis = 0;
  double spread = 0;
};

// Splits the box with the greatest error at its mean, again and again.
std::vector<Rgb> splitIntoColors(std::vector<Cell>& cells) {
  if (cells.empty()) return {Rgb{}};
  std::vector<ColorBox> boxes{ColorBox(cells)};
  while (boxes.size() < Palette::kTransparent) {
    ColorBox& widest = *std::ranges::max_element(boxes, {}, &ColorBox::spread);
    if (widest.spread == 0) break;
    const ColorBox box = widest;
    const auto level = [&](const Cell& cell) { return meanOf(cell)[box.axis]; };
    const int lastLow = std::min(box.mean[box.axis], level(*std::ranges::max_element(box.cells, {}, level)) - 1);
    const int cut = std::max(lastLow, level(*std::ranges::min_element(box.cells, {}, level)));
    const auto high =
        std::stable_partition(box.cells.begin(), box.cells.end(), [&](const Cell& cell) { return level(cell) <= cut; });
    widest = ColorBox({box.cells.begin(), high});
    boxes.emplace_back(std::span(high, box.cells.end()));
  }
  std::vector<Rgb> colors(boxes.size());
  std::ranges::transform(boxes, colors.begin(), &ColorBox::mean);
  return colors;
}

// A step of k-means.
void refineColors(std::vector<Rgb>& colors, const std::vector<Cell>& cells) {
  std::vector<Cell> clusters(colors.size());
  for (const Cell& cell : cells) addCell(clusters[nearestColor(colors, meanOf(cell))], cell);
  for (size_t i = 0; i < colors.size(); ++i) {
    if (clusters[i].count > 0) colors[i] = meanOf(clusters[i]);
  }
}

}  // namespace

ColorHistogram::ColorHistogram() : cells_(kCells) {}

void ColorHistogram::add(std::span<const uint8_t> rgba) {
  for (const uint8_t *pixel = rgba.data(), *end = pixel + rgba.size(); pixel != end; pixel += 4) {
    if (isVisible(pixel)) addCell(cells_[cellOf(pixel)], {1, {pixel[0], pixel[1], pixel[2]}});
  }
}

Palette::Palette(const ColorHistogram& histogram) : mixes_(kCells) {
  std::vector<Cell> used;
  std::ranges::copy_if(histogram.cells(), std::back_inserter(used), [](const Cell& cell) { return cell.count > 0; });
  colors_ = splitIntoColors(used);
  for (int step = 0; step < 3; ++step) refineColors(colors_, used);

  for (size_t i = 0; i < kCells; ++i) {
    if (histogram.cells()[i].count == 0) continue;
    const Rgb color = meanOf(histogram.cells()[i]);
    const uint8_t nearest = nearestColor(colors_, color);
    Rgb beyond{};
    for (int c = 0; c < 3; ++c) beyond[c] = 2 * color[c] - colors_[nearest][c];
    mixes_[i] = {nearest, nearestColor(colors_, beyond, nearest)};
  }
}

std::array<uint32_t, 256> Palette::entries() const {
  std::array<uint32_t, 256> entries{};
  entries.fill(0xff000000);
  for (size_t i = 0; i < colors_.size(); ++i) entries[i] |= colors_[i][0] << 16 | colors_[i][1] << 8 | colors_[i][2];
  entries[kTransparent] = 0;
  return entries;
}

void Palette::indexRow(const Image& image, int y, uint8_t* indices) const {
  constexpr std::array<std::array<int, 4>, 4> kBayer{{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
  const std::array<int, 4> thresholds = kBayer[y % 4];
  const uint8_t* pixel = image.pixel(0, y);
  for (int x = 0, width = image.width(); x < width; ++x, pixel += 4) {
    const Mix mix = mixes_[cellOf(pixel)];
    const Rgb &nearest = colors_[mix.nearest], &other = colors_[mix.other];
    const int along = dotFrom(nearest, other, {pixel[0], pixel[1], pixel[2]});
    const bool farEnough = 16 * along > (thresholds[x % 4] + 1) * dotFrom(nearest, other, other);
    indices[x] = !isVisible(pixel) ? kTransparent : farEnough ? mix.other : mix.nearest;
  }
}

}  // namespace sward
