#pragma once

#include <array>
#include <variant>
#include <vector>

#include "core/image.h"

namespace sward {

// Pixels of more than 8 bits, top row first, with white at 1.
struct FloatImage {
  int width = 0;
  int height = 0;
  int channels = 4;     // grey, grey and alpha, RGB, or RGBA
  bool linear = false;  // and not sRGB-encoded
  bool premultiplied = false;
  std::vector<float> values{};

  float* row(int y) { return &values[size_t(y) * width * channels]; }
};

// EXIF's and TIFF's code for how a picture is stored, from 1 (upright) to 8.
enum class Orientation : int { upright = 1 };

// A picture or a frame, at the depth of its file.
class DecodedImage {
 public:
  using Rgba = std::array<float, 4>;

  DecodedImage() = default;
  DecodedImage(Image straight) : pixels_(std::move(straight)) {}
  DecodedImage(FloatImage deep) : pixels_(std::move(deep)) {}

  int width() const;
  int height() const;
  // Null if it is deeper.
  const Image* eightBit() const { return std::get_if<Image>(&pixels_); }
  // As the file has it.
  void storedRow(int y, std::vector<Rgba>& row) const;
  // What the row adds to a black background, and its alpha.
  void premultipliedRow(int y, std::vector<Rgba>& row) const;

  // sRGB with straight alpha.
  Image toImage() const;
  // Luma times alpha, with no transfer function.
  GreyImage toGreyImage() const;

  DecodedImage turnedUpright(Orientation stored) &&;

 private:
  std::variant<Image, FloatImage> pixels_;
};

}  // namespace sward
