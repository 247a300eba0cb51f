#include <libdeflate.h>

#include <algorithm>
#include <cstring>

#include "core/handle.h"
#include "core/recycled_memory.h"
#include "media/common/alpha.h"
#include "media/common/pixel_kernels.h"
#include "media/picture/png.h"
#include "media/picture/png_format.h"

namespace sward {
namespace {

// On grass, level 2 comes within a tenth of zlib's default size in a fifth of its time. Level 1 is a fifth larger.
constexpr int kDeflateLevel = 2;

class PngCompressor {
 public:
  PngCompressor(const Image& image, bool alpha)
      : image_(image),
        alpha_(alpha),
        rowBytes_(size_t(image.width()) * (alpha ? 4 : 3)),
        compressor_(allocated(libdeflate_alloc_compressor(kDeflateLevel))),
        filtered_(recycledMemory((rowBytes_ + 1) * image.height())),
        capacity_(libdeflate_zlib_compress_bound(compressor_.get(), (rowBytes_ + 1) * image.height())),
        compressed_(recycledMemory(capacity_)) {}

  PreparedFrame compress() {
    // Flat colours compress best as they are, gradients as differences. A few bands of rows tell which this is.
    const bool smooth = sampledSize(PngFilter::up) < sampledSize(PngFilter::none);
    const uint8_t* end = filterRows(smooth ? PngFilter::up : PngFilter::none, 0, image_.height(), filtered_.get());
    return {compressed_, deflate(end)};
  }

 private:
  void packRow(int y, uint8_t* row) const {
    if (alpha_) {
      std::memcpy(row, image_.pixel(0, y), rowBytes_);
    } else {
      rgbaToRgb(image_.pixel(0, y), image_.width(), row);
    }
  }

  uint8_t* filterRows(PngFilter filter, int first, int last, uint8_t* out) const {
    Bytes above(rowBytes_), current(rowBytes_);
    if (first > 0) packRow(first - 1, above.data());
    for (int y = first; y < last; ++y, out += rowBytes_) {
      *out++ = uint8_t(filter);
      packRow(y, out);
      if (filter == PngFilter::none) continue;
      std::memcpy(current.data(), out, rowBytes_);
      subtractBytes(out, above.data(), rowBytes_);
      above.swap(current);
    }
    return out;
  }

  size_t sampledSize(PngFilter filter) {
    constexpr int kBandRows = 6, kBandSpacing = 256;
    const int spacing = std::min(kBandSpacing, image_.height());
    uint8_t* end = filtered_.get();
    for (int y = spacing / 2; y < image_.height(); y += spacing) {
      end = filterRows(filter, y, std::min(y + kBandRows, image_.height()), end);
    }
    return deflate(end);
  }

  size_t deflate(const uint8_t* end) {
    return libdeflate_zlib_compress(compressor_.get(), filtered_.get(), end - filtered_.get(), compressed_.get(),
                                    capacity_);
  }

  const Image& image_;
  bool alpha_;
  size_t rowBytes_;
  Handle<libdeflate_compressor, libdeflate_free_compressor> compressor_;
  std::shared_ptr<uint8_t> filtered_;
  size_t capacity_;
  std::shared_ptr<uint8_t> compressed_;
};

}  // namespace

PreparedFrame compressPngPixels(const Image& image, bool alpha) { return PngCompressor(image, alpha).compress(); }

int64_t writePng(const std::filesystem::path& path, const Image& image, std::string_view stamp) {
  const bool alpha = !isOpaque(image);
  const PreparedFrame pixels = compressPngPixels(image, alpha);
  WholeFile file(path);
  writePngHead(file, image.width(), image.height(), alpha);
  writePngStamp(file, stamp);
  writePngChunk(file, "IDAT", {pixels.bytes()});
  writePngChunk(file, "IEND", {});
  return file.commit();
}

}  // namespace sward
