#include "core/image.h"

#include <algorithm>
#include <utility>

#include "core/recycled_memory.h"

namespace sward {

Image::Image(int width, int height) : Image(width, height, recycledMemory(size_t(width) * height * kChannels)) {}

Image::Image(int width, int height, std::shared_ptr<uint8_t> pixels)
    : width_(width), height_(height), pixels_(std::move(pixels)) {}

Image Image::clone() const {
  Image copy(width_, height_);
  std::ranges::copy(bytes(), copy.bytes().begin());
  return copy;
}

bool Image::operator==(const Image& other) const {
  return width_ == other.width_ && height_ == other.height_ &&
         std::equal(bytes().begin(), bytes().end(), other.bytes().begin());
}

}  // namespace sward
