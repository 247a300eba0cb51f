#include "media/input.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "media/animation/gif.h"
#include "media/animation/webp.h"
#include "media/common/checksum.h"
#include "media/picture/png_format.h"
#include "media/picture/still_decoders.h"
#include "media/video/demuxer.h"
#include "platform/interrupt.h"

namespace sward {
namespace {

using namespace std::string_view_literals;

class StillReader : public Reader {
 public:
  explicit StillReader(DecodedImage image) : image_(std::move(image)) {}

  Rational fps() const override { return {}; }
  std::optional<DecodedImage> next() override { return std::exchange(image_, std::nullopt); }

 private:
  std::optional<DecodedImage> image_;
};

template <DecodedImage (*decode)(FileReader&)>
std::unique_ptr<Reader> openStill(FileReader& file) {
  return std::make_unique<StillReader>(decode(file));
}

// FFmpeg would play an animation that is cut short as far as it goes, so these two are walked first.
std::unique_ptr<Reader> openPng(FileReader& file) {
  if (!isAnimatedPng(file)) return openStill<decodePng>(file);
  checkPngChunks(file);
  return openVideoReader(file.path());
}

std::unique_ptr<Reader> openGif(FileReader& file) {
  readGifStamp(file);
  return openVideoReader(file.path());
}

std::unique_ptr<Reader> openVideo(FileReader& file) { return openVideoReader(file.path()); }
std::optional<std::string> readVideoStamp(FileReader& file) { return Demuxer(file.path()).stamp(); }

struct InputFormat {
  std::string_view name{};
  std::array<std::string_view, 5> signatures{};
  int64_t signatureOffset = 0;
  std::string_view ending{};  // for a format with no signature
  std::unique_ptr<Reader> (*open)(FileReader&) = nullptr;
  std::optional<std::string> (*readStamp)(FileReader&) = nullptr;  // of those that sward writes
};

constexpr std::array kInputFormats{
    InputFormat{.name = "PNG", .signatures = {kPngSignature}, .open = openPng, .readStamp = readPngStamp},
    InputFormat{.name = "JPEG", .signatures = {"\xff\xd8\xff"}, .open = openStill<decodeJpeg>},
    InputFormat{.name = "WebP",
                .signatures = {"WEBP"},
                .signatureOffset = 8,
                .open = openWebpReader,
                .readStamp = readWebpStamp},
    InputFormat{.name = "GIF", .signatures = {"GIF8"}, .open = openGif, .readStamp = readGifStamp},
    InputFormat{
        .name = "TIFF", .signatures = {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, .open = openStill<decodeTiff>},
    InputFormat{.name = "EXR", .signatures = {"v/1\x01"}, .open = openStill<decodeExr>},
    InputFormat{.name = "PSD", .signatures = {"8BPS"}, .open = openStill<decodePsd>},
    InputFormat{.name = "DDS", .signatures = {"DDS "}, .open = openStill<decodeDds>},
    InputFormat{.name = "BMP", .signatures = {"BM"}, .open = openStill<decodeBmp>},
    InputFormat{.name = "MP4, MOV",
                .signatures = {"ftyp", "moov", "mdat", "wide", "free"},
                .signatureOffset = 4,
                .open = openVideo,
                .readStamp = readVideoStamp},
    InputFormat{
        .name = "MKV, WebM", .signatures = {"\x1a\x45\xdf\xa3"}, .open = openVideo, .readStamp = readVideoStamp},
    InputFormat{.name = "TGA", .ending = ".tga", .open = openStill<decodeTga>},
};

// A file's contents say what it is, whatever its name.
const InputFormat* findFormat(FileReader& file) {
  for (const InputFormat& format : kInputFormats) {
    for (const std::string_view signature : format.signatures) {
      if (!signature.empty() && file.hasAt(format.signatureOffset, signature)) return &format;
    }
    if (!format.ending.empty() && lowerCase(utf8(file.path())).ends_with(format.ending)) return &format;
  }
  return nullptr;
}

const InputFormat& formatOf(FileReader& file) {
  if (const InputFormat* format = findFormat(file)) return *format;
  std::vector<std::string_view> names(kInputFormats.size());
  std::ranges::transform(kInputFormats, names.begin(), &InputFormat::name);
  file.refuse(file.size() == 0
                  ? "it is empty"
                  : fmt::format("it is not a picture or video that sward reads: {}", fmt::join(names, ", ")));
}

DecodedImage firstFrameOf(Reader& reader, const std::filesystem::path& path) {
  std::optional<DecodedImage> image = reader.next();
  if (!image) refuseFile(path, "it holds no frames");
  return std::move(*image);
}

}  // namespace

std::unique_ptr<Reader> openReader(const std::filesystem::path& path) {
  FileReader file(path);
  const InputFormat& format = formatOf(file);
  verifyChecksum(file);
  return format.open(file);
}

Image readImage(const std::filesystem::path& path) { return firstFrameOf(*openReader(path), path).toImage(); }

GreyImage readGreyImage(const std::filesystem::path& path) {
  GreyImage map = firstFrameOf(*openReader(path), path).toGreyImage();
  // Surveys mark a place with no data by the lowest float.
  constexpr float kLargestValue = 1e6;
  const auto bad = std::ranges::find_if(map.values, [](float value) { return !(std::abs(value) <= kLargestValue); });
  if (bad == map.values.end()) return map;
  const auto index = bad - map.values.begin();
  refuseFile(path, fmt::format("its pixel at {0}, {1} is {2}, but a map's values must be between -{3} and {3}",
                               index % map.width, index / map.width, *bad, kLargestValue));
}

bool mayCarryStamp(const std::filesystem::path& path) {
  try {
    FileReader file(path);
    return formatOf(file).readStamp != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

std::optional<std::string> readStamp(const std::filesystem::path& path) {
  FileReader file(path);
  const InputFormat& format = formatOf(file);
  return format.readStamp != nullptr ? format.readStamp(file) : std::nullopt;
}

SoundFile checkSound(const std::filesystem::path& path) {
  FileReader file(path);
  const InputFormat& format = formatOf(file);
  if (verifyChecksum(file)) {
    if (format.readStamp != nullptr) format.readStamp(file);  // a GIF's last two bytes follow its checksum
    return {.checksummed = true};
  }
  const bool isPng = format.open == openPng;
  if (isPng) checkPngChunks(file);
  const std::unique_ptr<Reader> reader = format.open(file);
  const DecodedImage first = firstFrameOf(*reader, path);
  while (reader->next()) throwIfInterrupted();
  return {.checksummed = isPng, .width = first.width(), .height = first.height()};
}

void checkChecksums(const std::filesystem::path& path) {
  FileReader file(path);
  if (formatOf(file).open == openPng) checkPngChunks(file);
  verifyChecksum(file);
}

bool isSoundFile(const std::filesystem::path& path) {
  try {
    checkSound(path);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace sward
