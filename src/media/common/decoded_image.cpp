#include "media/common/decoded_image.h"

#include <algorithm>
#include <cmath>

namespace sward {
namespace {

DecodedImage::Rgba rgbaAt(const FloatImage& image, int x, int y) {
  const float* pixel = &image.values[(size_t(y) * image.width + x) * image.channels];
  const float alpha = image.channels % 2 == 0 ? pixel[image.channels - 1] : 1;
  if (image.channels < 3) return {pixel[0], pixel[0], pixel[0], alpha};
  return {pixel[0], pixel[1], pixel[2], alpha};
}

// NaN is 0.
uint8_t levelOf(float share) { return share > 0 ? uint8_t(std::lround(std::min(share, 1.0f) * 255.0)) : 0; }

// The sRGB curve of IEC 61966-2-1. Its power of 2.4 is a square times a fifth root, which Newton's method finds with
// arithmetic that is the same on every platform.
double lightOfSrgb(double encoded) {
  if (encoded <= 0.04045) return encoded / 12.92;
  const double base = (encoded + 0.055) / 1.055, squared = base * base;
  double root = 1;
  for (int step = 0; step < 16; ++step) root = (4 * root + squared / (root * root * root * root)) / 5;
  return squared * root;
}

uint8_t srgbLevelOf(float light) {
  static const std::array<float, 255> kThresholds = [] {
    std::array<float, 255> thresholds{};
    for (int level = 0; level < 255; ++level) thresholds[level] = float(lightOfSrgb((level + 0.5) / 255));
    return thresholds;
  }();
  return uint8_t(std::ranges::lower_bound(kThresholds, light) - kThresholds.begin());
}

// Codes from 5 on swap the axes.
bool transposes(Orientation stored) { return int(stored) >= 5; }

template <typename Channel>
void copyUpright(const Channel* from, int width, int height, int channels, Orientation stored, Channel* to) {
  const int code = int(stored);
  const bool mirrorsX = code == 2 || code == 3 || code >= 7,
             mirrorsY = code == 3 || code == 4 || code == 6 || code == 7;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x, from += channels) {
      const size_t column = mirrorsX ? width - 1 - x : x, row = mirrorsY ? height - 1 - y : y;
      std::copy_n(from, channels, to + (transposes(stored) ? column * height + row : row * width + column) * channels);
    }
  }
}

}  // namespace

int DecodedImage::width() const { return eightBit() ? eightBit()->width() : std::get<FloatImage>(pixels_).width; }

int DecodedImage::height() const { return eightBit() ? eightBit()->height() : std::get<FloatImage>(pixels_).height; }

void DecodedImage::storedRow(int y, std::vector<Rgba>& row) const {
  row.resize(width());
  const auto* deep = std::get_if<FloatImage>(&pixels_);
  const uint8_t* bytes = deep ? nullptr : eightBit()->pixel(0, y);
  for (int x = 0; x < int(row.size()); ++x) {
    Rgba& pixel = row[x];
    if (deep) pixel = rgbaAt(*deep, x, y);
    for (int channel = 0; !deep && channel < Image::kChannels; ++channel) pixel[channel] = float(*bytes++) / 255;
  }
}

void DecodedImage::premultipliedRow(int y, std::vector<Rgba>& row) const {
  storedRow(y, row);
  if (const auto* deep = std::get_if<FloatImage>(&pixels_); deep != nullptr && deep->premultiplied) return;
  for (Rgba& pixel : row) {
    for (int channel = 0; channel < 3; ++channel) pixel[channel] *= pixel[3];
  }
}

Image DecodedImage::toImage() const {
  if (eightBit()) return *eightBit();
  const auto& deep = std::get<FloatImage>(pixels_);
  Image image(deep.width, deep.height);
  for (int y = 0; y < deep.height; ++y) {
    for (int x = 0; x < deep.width; ++x) {
      const Rgba color = rgbaAt(deep, x, y);
      uint8_t* pixel = image.pixel(x, y);
      for (int channel = 0; channel < 3; ++channel) {
        const float straight = deep.premultiplied && color[3] > 0 ? color[channel] / color[3] : color[channel];
        pixel[channel] = deep.linear ? srgbLevelOf(straight) : levelOf(straight);
      }
      pixel[3] = levelOf(color[3]);
    }
  }
  return image;
}

GreyImage DecodedImage::toGreyImage() const {
  GreyImage grey{.width = width(), .height = height()};
  grey.values.reserve(size_t(grey.width) * grey.height);
  std::vector<Rgba> row;
  for (int y = 0; y < grey.height; ++y) {
    premultipliedRow(y, row);
    // ITU-R BT.709's weights, arranged so that a grey keeps its very value.
    for (const Rgba& pixel : row)
      grey.values.push_back(pixel[1] + 0.2126f * (pixel[0] - pixel[1]) + 0.0722f * (pixel[2] - pixel[1]));
  }
  return grey;
}

DecodedImage DecodedImage::turnedUpright(Orientation stored) && {
  if (int(stored) < 2 || int(stored) > 8) return std::move(*this);
  const int across = transposes(stored) ? height() : width(), down = transposes(stored) ? width() : height();
  if (const Image* image = eightBit()) {
    Image upright(across, down);
    copyUpright(image->bytes().data(), width(), height(), Image::kChannels, stored, upright.bytes().data());
    return upright;
  }
  const auto& deep = std::get<FloatImage>(pixels_);
  FloatImage upright = deep;
  upright.width = across;
  upright.height = down;
  copyUpright(deep.values.data(), deep.width, deep.height, deep.channels, stored, upright.values.data());
  return upright;
}

}  // namespace sward
