#include "media/input.h"

#include <utility>

#include "core/error.h"
#include "media/demuxer.h"
#include "media/gif.h"
#include "media/png_format.h"
#include "media/webp.h"

// A file's contents say what it is, whatever its name.

namespace sward {
namespace {

bool isPng(FileReader& file) { return file.hasAt(0, kPngSignature); }

class StillReader : public Reader {
 public:
  explicit StillReader(const Image& image) : width_(image.width()), height_(image.height()), image_(image) {}

  int width() const override { return width_; }
  int height() const override { return height_; }
  Rational fps() const override { return {}; }
  std::optional<Image> next() override { return std::exchange(image_, std::nullopt); }

 private:
  int width_, height_;
  std::optional<Image> image_;
};

void checkIsWhole(FileReader& file) {
  if (isPng(file)) return checkPngIsWhole(file);
  if (isWebp(file)) return void(readWebpStamp(file));
  if (isGif(file)) return void(readGifStamp(file));
  for (Demuxer demuxer(file.path()); demuxer.next() != nullptr;) continue;
}

}  // namespace

Image readImage(const std::filesystem::path& path) {
  if (FileReader file(path); isPng(file)) return decodePng(file);
  std::optional<Image> image = openReader(path)->next();
  if (!image) refuseFile(path, "it holds no frames");
  return *image;
}

GreyImage readGreyImage(const std::filesystem::path& path) {
  if (FileReader file(path); isPng(file)) return decodeGreyPng(file);
  const Image image = readImage(path);
  GreyImage grey{image.width(), image.height(), std::vector<uint16_t>(image.bytes().size() / Image::kChannels)};
  const uint8_t* pixel = image.bytes().data();
  for (uint16_t& value : grey.values) {
    value = lumaOfRgb(pixel[0] * 257, pixel[1] * 257, pixel[2] * 257);
    pixel += Image::kChannels;
  }
  return grey;
}

std::optional<std::string> readStamp(const std::filesystem::path& path) {
  FileReader file(path);
  if (isPng(file)) return readPngStamp(file);
  if (isWebp(file)) return readWebpStamp(file);
  if (isGif(file)) return readGifStamp(file);
  return Demuxer(path).stamp();
}

bool isWholeFile(const std::filesystem::path& path) {
  try {
    FileReader file(path);
    checkIsWhole(file);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::unique_ptr<Reader> openReader(const std::filesystem::path& path) {
  FileReader file(path);
  if (isPng(file) && !isAnimatedPng(file)) return std::make_unique<StillReader>(decodePng(file));
  if (isWebp(file)) return openWebpReader(file);
  // FFmpeg would play an animation that is cut short as far as it goes.
  if (isPng(file) || isGif(file)) checkIsWhole(file);
  return openVideoReader(path);
}

}  // namespace sward
