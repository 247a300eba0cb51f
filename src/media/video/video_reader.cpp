#include <utility>

#include "media/common/frame_converter.h"
#include "media/video/demuxer.h"
#include "platform/file_reader.h"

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
    codec_->max_pixels = int64_t{kMostPixelsASide} * kMostPixelsASide;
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

  Rational fps() const override { return demuxer_.fps(); }

  std::optional<DecodedImage> next() override {
    if (!std::exchange(decoded_, false) && !decode()) return std::nullopt;
    if (frame_->width != width_ || frame_->height != height_) refuseFile(path_, "its size changes as it plays");
    return imageOf(*frame_);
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

  std::filesystem::path path_;
  Demuxer demuxer_;
  CodecHandle codec_;
  AvFrameHandle frame_;
  bool decoded_ = false;
  int width_ = 0, height_ = 0;
};

}  // namespace

std::unique_ptr<Reader> openVideoReader(const std::filesystem::path& path) {
  return std::make_unique<VideoReader>(path);
}

}  // namespace sward
