#include <array>
#include <utility>

#include "core/recycled_memory.h"
#include "media/demuxer.h"
#include "media/file_reader.h"

namespace sward {
namespace {

const AVCodec* findDecoder(const AVStream& stream) {
  // FFmpeg's own VP9 decoder drops the alpha channel.
  const bool alpha = ffmpeg().av_dict_get(stream.metadata, "alpha_mode", nullptr, 0) != nullptr;
  const AVCodec* withAlpha = ffmpeg().avcodec_find_decoder_by_name("libvpx-vp9");
  if (stream.codecpar->codec_id == AV_CODEC_ID_VP9 && alpha && withAlpha != nullptr) return withAlpha;
  return ffmpeg().avcodec_find_decoder(stream.codecpar->codec_id);
}

class VideoReader : public Reader {
 public:
  explicit VideoReader(const std::filesystem::path& path)
      : path_(path), demuxer_(path), frame_(allocated(ffmpeg().av_frame_alloc())) {
    const AVCodec* decoder = findDecoder(demuxer_.stream());
    if (decoder == nullptr) refuseFile(path, "this build of FFmpeg has no decoder for it");
    codec_.reset(allocated(ffmpeg().avcodec_alloc_context3(decoder)));
    demuxer_.check(ffmpeg().avcodec_parameters_to_context(codec_.get(), demuxer_.stream().codecpar));
    codec_->pkt_timebase = demuxer_.stream().time_base;
    codec_->thread_count = 4;  // each holds a frame
    codec_->max_pixels = int64_t{kMaxImageSide} * kMaxImageSide;
    codec_->flags |= AV_CODEC_FLAG_BITEXACT;
    codec_->err_recognition |= AV_EF_EXPLODE;
    demuxer_.check(ffmpeg().avcodec_open2(codec_.get(), decoder, nullptr));
    // Only a decoded frame is sure to tell the size.
    decoded_ = decode();
    if (!decoded_) refuseFile(path, "it holds no frames");
    width_ = frame_->width;
    height_ = frame_->height;
    checkInputSize(path, width_, height_);
  }

  int width() const override { return width_; }
  int height() const override { return height_; }
  Rational fps() const override { return demuxer_.fps(); }

  std::optional<Image> next() override {
    if (!std::exchange(decoded_, false) && !decode()) return std::nullopt;
    return convert();
  }

 private:
  bool decode() {
    while (true) {
      const int status = ffmpeg().avcodec_receive_frame(codec_.get(), frame_.get());
      if (status == AVERROR_EOF) return false;
      if (status != AVERROR(EAGAIN)) {
        demuxer_.check(status);
        return true;
      }
      demuxer_.check(ffmpeg().avcodec_send_packet(codec_.get(), demuxer_.next()));
    }
  }

  Image convert() {
    if (frame_->width != width_ || frame_->height != height_) refuseFile(path_, "its size changes as it plays");
    const PixelLayout layout{AVPixelFormat(frame_->format), width_, height_, frame_->colorspace,
                             frame_->color_range == AVCOL_RANGE_JPEG};
    if (!scaler_ || layout != layout_)
      scaler_ = makeScaler(layout, {.width = width_, .height = height_, .fullRange = true});
    layout_ = layout;
    if (!scaler_) refuseFile(path_, "its pixel format cannot be converted");
    // swscale may write whole vectors past the last pixel.
    const size_t rowBytes = size_t(width_) * Image::kChannels;
    Image image(width_, height_, recycledMemory(rowBytes * height_ + AV_INPUT_BUFFER_PADDING_SIZE));
    const std::array<uint8_t*, 4> planes{image.bytes().data()};
    const std::array<int, 4> strides{int(rowBytes)};
    demuxer_.check(
        ffmpeg().sws_scale(scaler_.get(), frame_->data, frame_->linesize, 0, height_, planes.data(), strides.data()));
    return image;
  }

  std::filesystem::path path_;
  Demuxer demuxer_;
  CodecHandle codec_;
  AvFrameHandle frame_;
  bool decoded_ = false;
  int width_ = 0, height_ = 0;
  PixelLayout layout_;
  ScalerHandle scaler_;
};

}  // namespace

std::unique_ptr<Reader> openVideoReader(const std::filesystem::path& path) {
  return std::make_unique<VideoReader>(path);
}

}  // namespace sward
