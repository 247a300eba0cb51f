#include "media/animation/gif.h"

#include <cstring>

#include "media/animation/palette.h"
#include "media/common/checksum.h"
#include "media/common/frame_converter.h"
#include "media/common/spool.h"
#include "media/video/encoding.h"

namespace sward {
namespace {

EncoderPlan planGif(const OutputSpec& spec) {
  // The muxer would give the last frame the delay of the one before.
  return {.muxer = "gif",
          .muxerOptions = {{"final_delay", std::to_string(ticksOfFrame(spec.frameCount - 1, spec.fps, 100))}},
          .encoder = ffmpeg().avcodec_find_encoder_by_name("gif"),
          .layout = {AV_PIX_FMT_PAL8, spec.width, spec.height, AVCOL_SPC_RGB, true},
          .fps = spec.fps};
}

constexpr uint8_t kGifExtension = 0x21, kGifComment = 0xfe, kGifImage = 0x2c, kGifTrailer = 0x3b;
constexpr std::string_view kGifStampPrefix = "sward\n";

// FFmpeg writes no comments, so the stamp and the checksum go in before the trailer.
void appendGifStamp(WholeFile& file, std::string_view stamp) {
  constexpr size_t kBlockBytes = 255;
  const std::string comment = std::string(kGifStampPrefix).append(stamp);
  Bytes tail{kGifExtension, kGifComment};
  for (size_t start = 0; start < comment.size(); start += kBlockBytes) {
    const std::string_view block = std::string_view(comment).substr(start, kBlockBytes);
    tail.push_back(uint8_t(block.size()));
    append(tail, asBytes(block));
  }
  tail.push_back(0);
  file.seek(file.size() - 1);
  file.write(tail);
  appendChecksum(file, Bytes{kGifExtension, kGifComment, kChecksumBytes}, Bytes{0, kGifTrailer});
}

// The palette depends on every frame, so they wait on disk.
class GifWriter : public Writer {
 public:
  explicit GifWriter(const OutputSpec& spec) : spec_(spec), spool_(spec.path) {}

  PreparedFrame prepare(const Image& image) const override { return frameOfPixels(image); }

  void write(const PreparedFrame& frame) override {
    histogram_.add(frame.bytes());
    spool_.add(frame);
  }

  int64_t finish(const Poll& poll) override {
    const Palette palette(histogram_);
    const EncoderPlan plan = planGif(spec_);
    Encoding encoding(spec_, plan);
    Image image(spec_.width, spec_.height);
    for (int64_t index = 0; index < spool_.count(); ++index) {
      poll();
      spool_.read(index, image.bytes());
      const PreparedFrame frame = blankFrame(plan.layout);
      const AvFrameHandle planes = asAvFrame(frame, plan.layout);
      for (int y = 0; y < image.height(); ++y) palette.indexRow(image, y, rowOf(*planes, 0, y));
      std::memcpy(planes->data[1], palette.entries().data(), AVPALETTE_SIZE);
      encoding.add(frame);
    }
    encoding.close();
    if (!spec_.stamp.empty()) appendGifStamp(encoding.file(), spec_.stamp);
    return encoding.file().commit();
  }

 private:
  OutputSpec spec_;
  Spool spool_;
  ColorHistogram histogram_;
};

uint8_t readByte(FileReader& file) {
  uint8_t byte = 0;
  file.read({&byte, 1});
  return byte;
}

void skipColorTable(FileReader& file, uint8_t flags) {
  if ((flags & 0x80) != 0) file.skip(6 << (flags & 7));
}

void skipBlocks(FileReader& file) {
  while (const uint8_t size = readByte(file)) file.skip(size);
}

}  // namespace

void checkGifEncoder(const OutputSpec& spec) { tryEncoder(planGif(spec)); }

std::unique_ptr<Writer> openGifWriter(const OutputSpec& spec) { return std::make_unique<GifWriter>(spec); }

std::optional<std::string> readGifStamp(FileReader& file) {
  constexpr int kScreenHeader = 13, kImageHeader = 9;
  std::optional<std::string> stamp;
  file.seek(0);
  skipColorTable(file, file.read(kScreenHeader)[10]);
  for (uint8_t kind = 0; (kind = readByte(file)) != kGifTrailer;) {
    if (kind == kGifImage) {
      skipColorTable(file, file.read(kImageHeader).back());
    } else if (kind != kGifExtension) {
      file.refuse("it is damaged");
    }
    // An extension's label, or an image's code size.
    if (readByte(file) != kGifComment) {
      skipBlocks(file);
      continue;
    }
    std::string comment;
    while (const uint8_t size = readByte(file)) comment += asText(file.read(size));
    if (comment.starts_with(kGifStampPrefix)) stamp = comment.substr(kGifStampPrefix.size());
  }
  return stamp;
}

}  // namespace sward
