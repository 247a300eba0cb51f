#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace sward {

// Of an output, and of a picture that is read.
constexpr int kMostPixelsASide = 16'384;

// 8-bit RGBA pixels, top row first, with no padding. Copies share their pixels; clone() does not.
class Image {
 public:
  static constexpr int kChannels = 4;

  Image() = default;
  // The pixels start undefined.
  Image(int width, int height);
  // Wraps memory that `pixels` keeps alive, such as a GPU's mapped read-back buffer.
  Image(int width, int height, std::shared_ptr<uint8_t> pixels);

  int width() const { return width_; }
  int height() const { return height_; }
  size_t rowBytes() const { return size_t(width_) * kChannels; }
  std::span<uint8_t> bytes() { return {pixels_.get(), rowBytes() * height_}; }
  std::span<const uint8_t> bytes() const { return {pixels_.get(), rowBytes() * height_}; }
  uint8_t* pixel(int x, int y) { return pixels_.get() + rowBytes() * y + size_t(x) * kChannels; }
  const uint8_t* pixel(int x, int y) const { return pixels_.get() + rowBytes() * y + size_t(x) * kChannels; }

  Image clone() const;
  bool operator==(const Image& other) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::shared_ptr<uint8_t> pixels_;
};

// A height or density map, top row first. Black is 0 and white is 1, though a file of floats may pass both.
struct GreyImage {
  int width = 0;
  int height = 0;
  std::vector<float> values{};
};

}  // namespace sward
