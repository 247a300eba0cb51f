#pragma once

#include <algorithm>
#include <array>
#include <random>

#include "core/image.h"

namespace sward::test {

// Opaque, with room for any channel to rise by 55 levels.
inline Image noise(int width, int height, unsigned seed = 1) {
  std::mt19937 random(seed);
  Image image(width, height);
  for (size_t i = 0; i < image.bytes().size(); ++i) image.bytes()[i] = i % 4 == 3 ? 255 : random() % 200;
  return image;
}

inline Image flat(int width, int height, std::array<uint8_t, 4> color) {
  Image image(width, height);
  for (size_t i = 0; i < image.bytes().size(); ++i) image.bytes()[i] = color[i % 4];
  return image;
}

// With more green in a square.
inline Image patched(const Image& image, int left, int top, int side, int levels) {
  Image copy = image.clone();
  for (int y = top; y < std::min(top + side, image.height()); ++y) {
    for (int x = left; x < std::min(left + side, image.width()); ++x) copy.pixel(x, y)[1] += levels;
  }
  return copy;
}

}  // namespace sward::test
