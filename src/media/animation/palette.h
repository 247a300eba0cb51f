#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/image.h"

namespace sward {

// Counts the visible colours of any number of frames, in memory that does not grow with them.
class ColorHistogram {
 public:
  struct Cell {
    int64_t count = 0;
    std::array<int64_t, 3> sum{};
  };

  ColorHistogram();
  void add(std::span<const uint8_t> rgba);
  const std::vector<Cell>& cells() const { return cells_; }

 private:
  std::vector<Cell> cells_;
};

// Up to 255 colours for a whole clip, and one entry for pixels that are more than half transparent.
// One palette and an ordered dither keep still areas still, where a palette a frame would flicker.
class Palette {
 public:
  using Rgb = std::array<int, 3>;
  static constexpr uint8_t kTransparent = 255;

  explicit Palette(const ColorHistogram& histogram);

  // As 0xAARRGGBB.
  std::array<uint32_t, 256> entries() const;
  // The image must have been counted in the histogram.
  void indexRow(const Image& image, int y, uint8_t* indices) const;

 private:
  // The colours of a histogram's cell are drawn as a mix of two entries.
  struct Mix {
    uint8_t nearest = 0;
    uint8_t other = 0;
  };

  std::vector<Rgb> colors_;
  std::vector<Mix> mixes_;
};

}  // namespace sward
