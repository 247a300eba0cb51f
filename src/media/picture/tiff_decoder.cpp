#include <fmt/format.h>
#include <tiffio.h>

#include <algorithm>
#include <cstring>
#include <glm/gtc/packing.hpp>
#include <limits>

#include "core/handle.h"
#include "core/path.h"
#include "media/picture/still_decoders.h"

// Through libtiff, since FFmpeg reads no TIFF of floats, which is how terrain tools and surveys save heights.

namespace sward {
namespace {

using SampleReader = float (*)(const uint8_t* bytes);

template <typename Number>
Number numberAt(const uint8_t* bytes) {
  Number number{};
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

template <typename Whole>
float normalisedAt(const uint8_t* bytes) {
  return float(double(numberAt<Whole>(bytes)) / std::numeric_limits<Whole>::max());
}

// Null for samples that are not whole bytes.
SampleReader sampleReaderFor(int format, int bits) {
  if (format == SAMPLEFORMAT_IEEEFP) {
    if (bits == 16) return [](const uint8_t* bytes) { return glm::unpackHalf1x16(numberAt<uint16_t>(bytes)); };
    if (bits == 64) return [](const uint8_t* bytes) { return float(numberAt<double>(bytes)); };
    return bits == 32 ? numberAt<float> : nullptr;
  }
  const bool isSigned = format == SAMPLEFORMAT_INT;
  if (bits == 8) return isSigned ? normalisedAt<int8_t> : normalisedAt<uint8_t>;
  if (bits == 16) return isSigned ? normalisedAt<int16_t> : normalisedAt<uint16_t>;
  if (bits == 32) return isSigned ? normalisedAt<int32_t> : normalisedAt<uint32_t>;
  return nullptr;
}

class TiffDecoder {
 public:
  explicit TiffDecoder(FileReader& file) : file_(file) {
    const Handle<TIFFOpenOptions, TIFFOpenOptionsFree> options(allocated(TIFFOpenOptionsAlloc()));
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), record, &error_);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), record, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), std::numeric_limits<int32_t>::max());
#ifdef _WIN32
    tiff_.reset(TIFFOpenWExt(file.path().c_str(), "rm", options.get()));
#else
    tiff_.reset(TIFFOpenExt(file.path().c_str(), "rm", options.get()));
#endif
    check(tiff_ != nullptr);
    checkInputSize(file.path(), field<uint32_t>(TIFFTAG_IMAGEWIDTH), field<uint32_t>(TIFFTAG_IMAGELENGTH));
    image_.width = int(field<uint32_t>(TIFFTAG_IMAGEWIDTH));
    image_.height = int(field<uint32_t>(TIFFTAG_IMAGELENGTH));
    check(image_.width > 0 && image_.height > 0);
  }

  DecodedImage decode() {
    const int photometric = field<uint16_t>(TIFFTAG_PHOTOMETRIC);
    const SampleReader read =
        sampleReaderFor(field<uint16_t>(TIFFTAG_SAMPLEFORMAT), field<uint16_t>(TIFFTAG_BITSPERSAMPLE));
    const auto orientation = Orientation(field<uint16_t>(TIFFTAG_ORIENTATION));
    if (read != nullptr && (photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_RGB)) {
      readSamples(read, photometric == PHOTOMETRIC_RGB ? 3 : 1);
    } else {
      readConverted(orientation);
    }
    return DecodedImage(std::move(image_)).turnedUpright(orientation);
  }

 private:
  using Message = std::array<char, 256>;

  static int record(TIFF* /*tiff*/, void* message, const char* /*module*/, const char* format, va_list arguments) {
    if (message != nullptr) std::vsnprintf(static_cast<Message*>(message)->data(), sizeof(Message), format, arguments);
    return 1;
  }

  void check(bool succeeded) const {
    if (!succeeded)
      file_.refuse(fmt::format("it is damaged, or uses a part of TIFF that sward lacks: {}", error_.data()));
  }

  template <typename Number>
  Number field(uint32_t tag) const {
    Number value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
  }

  // Palettes, CMYK, Y'CbCr and packed bits, which libtiff turns into 8-bit RGBA.
  void readConverted(Orientation stored) {
    std::vector<uint32_t> pixels(size_t(image_.width) * image_.height);
    check(TIFFReadRGBAImageOriented(tiff_.get(), image_.width, image_.height, pixels.data(), int(stored), 1) != 0);
    image_.premultiplied = true;
    image_.values.reserve(4 * pixels.size());
    for (const uint32_t pixel : pixels) {
      for (const int shift : {0, 8, 16, 24}) image_.values.push_back(float(pixel >> shift & 255) / 255);
    }
  }

  // A strip is a tile as wide as the picture.
  void readSamples(SampleReader read, int colors) {
    uint16_t extras = 0;
    uint16_t* meanings = nullptr;
    TIFFGetFieldDefaulted(tiff_.get(), TIFFTAG_EXTRASAMPLES, &extras, &meanings);
    const int samples = field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    // An extra channel that is not called alpha is a saved selection, or the like.
    image_.channels = colors + int(extras > 0 ? meanings[0] != EXTRASAMPLE_UNSPECIFIED : samples > colors);
    image_.premultiplied = extras > 0 && meanings[0] == EXTRASAMPLE_ASSOCALPHA;
    image_.linear = field<uint16_t>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP;

    const bool tiled = TIFFIsTiled(tiff_.get()) != 0;
    const bool planar = field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const size_t width = image_.width, height = image_.height;
    const size_t tileWidth = tiled ? field<uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const size_t tileHeight =
        std::min<size_t>(field<uint32_t>(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP), height);
    const size_t sampleBytes = field<uint16_t>(TIFFTAG_BITSPERSAMPLE) / 8,
                 pixelBytes = sampleBytes * (planar ? 1 : samples);
    constexpr int kMostSamples = 64;
    check(samples >= image_.channels && samples <= kMostSamples && tileWidth > 0 && tileWidth <= kMostPixelsASide &&
          tileHeight > 0);
    const size_t tileBytes = tileWidth * tileHeight * pixelBytes;
    // Neither is filled in ahead, so a damaged file that claims a huge size costs no memory.
    const auto tile = std::make_unique_for_overwrite<uint8_t[]>(tileBytes);
    image_.values.reserve(width * height * image_.channels);

    for (size_t top = 0; top < height; top += tileHeight) {
      const size_t rows = std::min(tileHeight, height - top);
      for (size_t left = 0; left < width; left += tileWidth) {
        for (int channel = 0; channel < image_.channels; ++channel) {
          if (planar || channel == 0) readTile(left, top, channel, {tile.get(), rows * tileWidth * pixelBytes});
          image_.values.resize((top + rows) * width * image_.channels);
          for (size_t y = 0; y < rows; ++y) {
            const uint8_t* from = &tile[y * tileWidth * pixelBytes + (planar ? 0 : channel * sampleBytes)];
            float* to = image_.row(int(top + y)) + channel;
            for (size_t x = left; x < std::min(left + tileWidth, width); ++x, from += pixelBytes)
              to[x * image_.channels] = read(from);
          }
        }
      }
    }
  }

  void readTile(size_t left, size_t top, int plane, std::span<uint8_t> bytes) {
    TIFF* tiff = tiff_.get();
    const auto size = tmsize_t(bytes.size());
    check(size == (TIFFIsTiled(tiff) != 0
                       ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, plane), bytes.data(), size)
                       : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), bytes.data(), size)));
  }

  FileReader& file_;
  Message error_{};
  Handle<TIFF, TIFFClose> tiff_;
  FloatImage image_;
};

}  // namespace

DecodedImage decodeTiff(FileReader& file) { return TiffDecoder(file).decode(); }

}  // namespace sward
