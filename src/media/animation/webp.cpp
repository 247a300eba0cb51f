#include "media/animation/webp.h"

#include <fmt/format.h>
#include <webp/demux.h>
#include <webp/encode.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <numeric>

#include "core/error.h"
#include "core/handle.h"
#include "core/path.h"
#include "media/common/checksum.h"
#include "media/picture/exif.h"
#include "platform/whole_file.h"

// libwebp's own animation encoder keeps every frame until the end, and works on one at a time.
// So frames are compressed as stills, and the container is written here.

namespace sward {
namespace {

constexpr std::string_view kWebpStampChunk = "SWRD";
constexpr std::string_view kWebpChecksumChunk = "SWSM";
constexpr size_t kRiffChunkHead = 8;
constexpr size_t kRiffFileHead = 12;

// The image chunks of a WebP still, without the file's own header.
std::span<uint8_t> imageChunks(std::span<uint8_t> still) {
  constexpr size_t kExtendedHeader = kRiffChunkHead + 10;
  const std::span<uint8_t> chunks = still.subspan(kRiffFileHead);
  return asText(chunks).starts_with("VP8X") ? chunks.subspan(kExtendedHeader) : chunks;
}

class WebpWriter : public Writer {
 public:
  explicit WebpWriter(const OutputSpec& spec) : spec_(spec), file_(spec.path) {
    constexpr uint8_t kAnimated = 0x02, kHasAlpha = 0x10;
    writeFileHead(0);
    Bytes header;
    appendLittleEndian(header, kAnimated | (spec.transparent ? kHasAlpha : 0), 4);
    appendSize(header);
    writeChunk("VP8X", header);
    writeChunk("ANIM", Bytes(6));  // a clear background, and no end to the loop
  }

  PreparedFrame prepare(const Image& image) const override {
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture)) throw RunError("libwebp is of another version");
    const Handle<WebPPicture, WebPPictureFree> pictureOwner(&picture);
    config.lossless = spec_.encoder.crf == 0;
    config.quality = config.lossless ? 25 : float(std::max(0.0, 100 - spec_.encoder.crf));  // lossless: the effort
    config.method = 2;
    picture.use_argb = config.lossless;
    picture.width = image.width();
    picture.height = image.height();
    const auto still = std::make_shared<CompressedStill>();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &still->memory;
    if (!WebPPictureImportRGBA(&picture, image.bytes().data(), int(image.rowBytes())) ||
        !WebPEncode(&config, &picture)) {
      throw RunError(fmt::format("cannot encode '{}': libwebp error {}", utf8(spec_.path), int(picture.error_code)));
    }
    return frameSharing(still, imageChunks({still->memory.mem, still->memory.size}));
  }

  void write(const PreparedFrame& frame) override {
    constexpr uint8_t kReplacesCanvas = 0x02;
    Bytes head(6);  // at the top left
    appendSize(head);
    appendLittleEndian(head, ticksOfFrame(frames_++, spec_.fps, 1000), 3);
    head.push_back(kReplacesCanvas);
    writeChunk("ANMF", head, frame.bytes());
  }

  int64_t finish(const Poll& /*poll*/) override {
    if (!spec_.stamp.empty()) writeChunk(kWebpStampChunk, asBytes(spec_.stamp));
    writeChunkHead(kWebpChecksumChunk, kChecksumBytes);
    const int64_t size = file_.size() + kChecksumBytes;
    file_.seek(0);
    writeFileHead(size - kRiffChunkHead);
    appendChecksum(file_, {});
    return file_.commit();
  }

 private:
  struct CompressedStill {
    CompressedStill() { WebPMemoryWriterInit(&memory); }
    WebPMemoryWriter memory;
    Handle<WebPMemoryWriter, WebPMemoryWriterClear> owner{&memory};
  };

  void appendSize(Bytes& to) const {
    appendLittleEndian(to, spec_.width - 1, 3);
    appendLittleEndian(to, spec_.height - 1, 3);
  }

  void writeChunkHead(std::string_view type, size_t size) {
    Bytes head(type.begin(), type.end());
    appendLittleEndian(head, size, 4);
    file_.write(head);
  }

  void writeFileHead(size_t size) {
    writeChunkHead("RIFF", size);
    file_.write(asBytes("WEBP"));
  }

  void writeChunk(std::string_view type, ByteSpan first, ByteSpan second = {}) {
    const size_t size = first.size() + second.size();
    writeChunkHead(type, size);
    file_.write(first);
    file_.write(second);
    file_.write(Bytes(size % 2));
    if (file_.size() >= std::numeric_limits<uint32_t>::max()) {
      throw RunError(fmt::format("cannot write '{}': a WebP holds at most 4 GiB", utf8(spec_.path)));
    }
  }

  OutputSpec spec_;
  WholeFile file_;
  int64_t frames_ = 0;
};

class WebpReader : public Reader {
 public:
  explicit WebpReader(FileReader& file) : path_(file.path()), bytes_(file.read(file.size())) {
    if (!WebPGetInfo(bytes_.data(), bytes_.size(), &width_, &height_)) file.refuse("it is damaged");
    checkInputSize(path_, width_, height_);
    const WebPData data{bytes_.data(), bytes_.size()};
    decoder_.reset(WebPAnimDecoderNew(&data, nullptr));
    if (!decoder_) file.refuse("it is damaged or cut short");
    WebPChunkIterator exif{};
    if (WebPDemuxGetChunk(WebPAnimDecoderGetDemuxer(decoder_.get()), "EXIF", 1, &exif) != 0) {
      orientation_ = orientationInExif({exif.chunk.bytes, exif.chunk.size});
      WebPDemuxReleaseChunkIterator(&exif);
    }
  }

  Rational fps() const override {
    int64_t frames = 0, milliseconds = 0;
    WebPIterator frame{};
    const Handle<WebPIterator, WebPDemuxReleaseIterator> frameOwner(&frame);
    for (int more = WebPDemuxGetFrame(WebPAnimDecoderGetDemuxer(decoder_.get()), 1, &frame); more;
         more = WebPDemuxNextFrame(&frame)) {
      ++frames;
      milliseconds += frame.duration;
    }
    if (milliseconds == 0) return {};
    const int64_t common = std::gcd(1000 * frames, milliseconds);
    return {1000 * frames / common, milliseconds / common};
  }

  std::optional<DecodedImage> next() override {
    if (!WebPAnimDecoderHasMoreFrames(decoder_.get())) return std::nullopt;
    uint8_t* canvas = nullptr;
    int milliseconds = 0;
    if (!WebPAnimDecoderGetNext(decoder_.get(), &canvas, &milliseconds)) refuseFile(path_, "it is damaged");
    Image image(width_, height_);
    std::memcpy(image.bytes().data(), canvas, image.bytes().size());
    return DecodedImage(image).turnedUpright(orientation_);
  }

 private:
  std::filesystem::path path_;
  Bytes bytes_;
  int width_ = 0, height_ = 0;
  Orientation orientation_ = Orientation::upright;
  Handle<WebPAnimDecoder, WebPAnimDecoderDelete> decoder_;
};

}  // namespace

std::unique_ptr<Writer> openWebpWriter(const OutputSpec& spec) { return std::make_unique<WebpWriter>(spec); }

std::optional<std::string> readWebpStamp(FileReader& file) {
  file.seek(4);
  if (const int64_t size = littleEndian(file.read(4)); size > file.remaining()) file.refuse(kCutShort);
  for (file.seek(kRiffFileHead); file.remaining() > 0;) {
    const Bytes type = file.read(4);
    const int64_t size = littleEndian(file.read(4));
    if (asText(type) == kWebpStampChunk) return std::string(asText(file.read(size)));
    file.skip(size + size % 2);
  }
  return std::nullopt;
}

std::unique_ptr<Reader> openWebpReader(FileReader& file) { return std::make_unique<WebpReader>(file); }

}  // namespace sward
