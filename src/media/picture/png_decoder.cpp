#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "core/handle.h"
#include "core/recycled_memory.h"
#include "media/common/pixel_kernels.h"
#include "media/picture/exif.h"
#include "media/picture/png_format.h"
#include "media/picture/still_decoders.h"

namespace sward {
namespace {

using Rgba16 = std::array<uint16_t, 4>;

// The pixels that one pass of an interlaced picture holds.
struct PngPass {
  int left = 0, top = 0, stepX = 1, stepY = 1;
};
constexpr std::array<PngPass, 1> kOnePass{};
constexpr std::array<PngPass, 7> kAdam7{
    {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}};

int paethPrediction(int left, int above, int corner) {
  const int toLeft = std::abs(above - corner), toAbove = std::abs(left - corner);
  const int toCorner = std::abs(left + above - 2 * corner);
  if (toLeft <= toAbove && toLeft <= toCorner) return left;
  return toAbove <= toCorner ? above : corner;
}

bool unfilterRow(PngFilter filter, uint8_t* row, const uint8_t* above, size_t size, size_t step) {
  switch (filter) {
    case PngFilter::none:
      return true;
    case PngFilter::sub:
      for (size_t i = step; i < size; ++i) row[i] += row[i - step];
      return true;
    case PngFilter::up:
      addBytes(row, above, size);
      return true;
    case PngFilter::average:
      for (size_t i = 0; i < size; ++i) row[i] += ((i < step ? 0 : row[i - step]) + above[i]) / 2;
      return true;
    case PngFilter::paeth:
      addBytes(row, above, step);
      for (size_t i = step; i < size; ++i) row[i] += paethPrediction(row[i - step], above[i], above[i - step]);
      return true;
  }
  return false;
}

class PngDecoder {
 public:
  explicit PngDecoder(FileReader& file) : file_(file) {
    PngChunks chunks(file);
    if (!chunks.next() || chunks.type() != "IHDR" || chunks.size() != 13)
      file.refuse("it is damaged: it has no header");
    readHeader(chunks.read());
    const auto compressed = recycledMemory(std::bit_ceil(size_t(file.size())));  // few sizes, so that they recycle
    size_t compressedSize = 0;
    while (chunks.next()) {
      if (chunks.type() == "PLTE") palette_ = chunks.read();
      if (chunks.type() == "tRNS") transparency_ = chunks.read();
      if (chunks.type() == "eXIf") orientation_ = orientationInExif(chunks.read());
      if (chunks.type() != "IDAT") continue;
      chunks.read({compressed.get() + compressedSize, chunks.size()});
      compressedSize += chunks.size();
    }
    inflate({compressed.get(), compressedSize});
  }

  DecodedImage decode() { return (depth_ == 16 ? DecodedImage(deepImage()) : image()).turnedUpright(orientation_); }

 private:
  Image image() {
    Image image(width_, height_);
    const bool plain = depth_ == 8 && !interlaced_ && transparency_.empty();
    forEachRow([&](const uint8_t* row, const PngPass& pass, int y) {
      if (plain && color_ == PngColor::rgb) return rgbToRgba(row, width_, image.pixel(0, y));
      if (plain && color_ == PngColor::rgba) return void(std::memcpy(image.pixel(0, y), row, image.rowBytes()));
      for (int x = pass.left, index = 0; x < width_; x += pass.stepX, ++index) {
        std::ranges::transform(pixel(row, index), image.pixel(x, y), [](int wide) { return (wide + 128) / 257; });
      }
    });
    return image;
  }

  FloatImage deepImage() {
    FloatImage image{width_, height_, transparency_.empty() ? channels_ : 4};
    image.values.resize(size_t(width_) * height_ * image.channels);
    forEachRow([&](const uint8_t* row, const PngPass& pass, int y) {
      for (int x = pass.left, index = 0; x < width_; x += pass.stepX, ++index) {
        Rgba16 color = pixel(row, index);
        if (image.channels == 2) color[1] = color[3];
        for (int channel = 0; channel < image.channels; ++channel)
          image.row(y)[x * image.channels + channel] = float(color[channel]) / 65535;
      }
    });
    return image;
  }

  void readHeader(ByteSpan header) {
    const uint32_t width = bigEndian(header.first(4)), height = bigEndian(header.subspan(4, 4));
    checkInputSize(file_.path(), width, height);
    width_ = int(width);
    height_ = int(height);
    depth_ = header[8];
    color_ = PngColor(header[9]);
    interlaced_ = header[12] == 1;
    constexpr std::array<int, 7> kChannelsOfColor{1, 0, 3, 1, 2, 0, 4};
    channels_ = header[9] < kChannelsOfColor.size() ? kChannelsOfColor[header[9]] : 0;
    const bool depthFits = std::has_single_bit(header[8]) && depth_ >= (channels_ == 1 ? 1 : 8) &&
                           depth_ <= (color_ == PngColor::palette ? 8 : 16);
    if (width == 0 || height == 0 || channels_ == 0 || !depthFits || header[10] != 0 || header[11] != 0 ||
        header[12] > 1) {
      file_.refuse("it is damaged: its header is not valid");
    }
  }

  std::span<const PngPass> passes() const { return interlaced_ ? std::span<const PngPass>(kAdam7) : kOnePass; }

  size_t rowBytes(const PngPass& pass) const {
    const size_t pixels = (width_ - pass.left + pass.stepX - 1) / pass.stepX;
    return (pixels * channels_ * depth_ + 7) / 8;
  }

  void inflate(ByteSpan compressed) {
    size_t size = 0;
    for (const PngPass& pass : passes()) {
      if (rowBytes(pass) > 0) size += (rowBytes(pass) + 1) * ((height_ - pass.top + pass.stepY - 1) / pass.stepY);
    }
    constexpr size_t kGreatestRatio = 1032;  // of deflate: a tiny file cannot make us set gigabytes aside
    if (size > compressed.size() * kGreatestRatio) file_.refuse(kCutShort);
    rows_ = recycledMemory(size);
    const Handle<libdeflate_decompressor, libdeflate_free_decompressor> inflater(
        allocated(libdeflate_alloc_decompressor()));
    if (libdeflate_zlib_decompress(inflater.get(), compressed.data(), compressed.size(), rows_.get(), size, nullptr) !=
        LIBDEFLATE_SUCCESS) {
      file_.refuse("it is damaged: its pixels do not decompress");
    }
  }

  template <class Visit>
  void forEachRow(const Visit& visit) {
    uint8_t* row = rows_.get();
    for (const PngPass& pass : passes()) {
      const size_t size = rowBytes(pass);
      const Bytes zeros(size);
      const uint8_t* above = zeros.data();
      for (int y = pass.top; y < height_ && size > 0; y += pass.stepY, above = row, row += size) {
        const auto filter = PngFilter(*row++);
        if (!unfilterRow(filter, row, above, size, std::max(1, channels_ * depth_ / 8))) {
          file_.refuse("it is damaged: a row has an unknown filter");
        }
        visit(row, pass, y);
      }
    }
  }

  unsigned sample(const uint8_t* row, size_t index) const {
    if (depth_ == 16) return bigEndian({row + 2 * index, 2});
    const size_t bit = index * depth_;
    return row[bit / 8] >> (8 - depth_ - bit % 8) & ((1U << depth_) - 1);
  }

  Rgba16 paletteColor(size_t entry) const {
    if (3 * entry + 3 > palette_.size()) file_.refuse("it is damaged: a colour is missing from its palette");
    Rgba16 color{palette_[3 * entry], palette_[3 * entry + 1], palette_[3 * entry + 2], 255};
    if (entry < transparency_.size()) color[3] = transparency_[entry];
    for (uint16_t& channel : color) channel *= 257;
    return color;
  }

  Rgba16 pixel(const uint8_t* row, size_t index) const {
    if (color_ == PngColor::palette) return paletteColor(sample(row, index));
    const unsigned scale = 65535 / ((1U << depth_) - 1);
    Rgba16 wide{};
    bool isColorKey = std::ssize(transparency_) == 2 * channels_;
    for (int c = 0; c < channels_; ++c) {
      const unsigned value = sample(row, index * channels_ + c);
      isColorKey = isColorKey && value == bigEndian(ByteSpan(transparency_).subspan(2 * c, 2));
      wide[c] = uint16_t(value * scale);
    }
    const uint16_t alpha = channels_ % 2 == 0 ? wide[channels_ - 1] : isColorKey ? 0 : 65535;
    return channels_ < 3 ? Rgba16{wide[0], wide[0], wide[0], alpha} : Rgba16{wide[0], wide[1], wide[2], alpha};
  }

  FileReader& file_;
  int width_ = 0, height_ = 0, depth_ = 0, channels_ = 0;
  PngColor color_{};
  bool interlaced_ = false;
  Orientation orientation_ = Orientation::upright;
  Bytes palette_, transparency_;
  std::shared_ptr<uint8_t> rows_;
};

}  // namespace

DecodedImage decodePng(FileReader& file) { return PngDecoder(file).decode(); }

}  // namespace sward
