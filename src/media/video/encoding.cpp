#include "media/video/encoding.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/path.h"
#include "media/common/checksum.h"
#include "media/common/frame_converter.h"
#include "media/common/writer.h"

namespace sward {

static_assert(kFreeBox[3] == 8 + kChecksumBytes && uint8_t(kVoidElement[1]) == (0x80 | kChecksumBytes));

Encoding::Encoding(const OutputSpec& spec, const EncoderPlan& plan)
    : path_(spec.path),
      layout_(plan.layout),
      checksumHeader_(plan.checksumHeader.begin(), plan.checksumHeader.end()),
      file_(spec.path),
      packet_(allocated(ffmpeg().av_packet_alloc())) {
  try {
    codec_ = openEncoder(plan);
  } catch (const InputError& error) {
    throw RunError(fmt::format("cannot write '{}': {}", utf8(path_), error.what()));
  }
  openMuxer(spec, plan);
  if (std::string_view(plan.encoder->name).starts_with("libx264") && !spec.encoder.options.contains("level")) {
    level_.emplace(ByteSpan(codec_->extradata, codec_->extradata_size), layout_.width, layout_.height, plan.fps);
  }
}

void Encoding::freeMuxer(AVFormatContext* muxer) {
  ffmpeg().avio_closep(&muxer->pb);
  ffmpeg().avformat_free_context(muxer);
}

void Encoding::check(int status) const {
  if (status < 0) throw RunError(fmt::format("cannot write '{}': {}", utf8(path_), ffmpegFailure(status)));
}

void Encoding::openMuxer(const OutputSpec& spec, const EncoderPlan& plan) {
  const std::string url = ffmpegUrl(file_.temporaryPath());
  AVFormatContext* muxer = nullptr;
  check(ffmpeg().avformat_alloc_output_context2(&muxer, nullptr, plan.muxer, url.c_str()));
  muxer_.reset(muxer);
  muxer->flags |= AVFMT_FLAG_BITEXACT;
  if (!spec.stamp.empty()) check(ffmpeg().av_dict_set(&muxer->metadata, kStampTag, spec.stamp.c_str(), 0));

  AVStream* stream = allocated(ffmpeg().avformat_new_stream(muxer, nullptr));
  check(ffmpeg().avcodec_parameters_from_context(stream->codecpar, codec_.get()));
  if (plan.codecTag != 0) stream->codecpar->codec_tag = plan.codecTag;
  stream->time_base = codec_->time_base;
  stream->avg_frame_rate = codec_->framerate;

  FfmpegOptions options;
  for (const auto& [name, value] : plan.muxerOptions) options.set(name.c_str(), value.c_str());
  check(ffmpeg().avio_open(&muxer->pb, url.c_str(), AVIO_FLAG_WRITE));
  check(ffmpeg().avformat_write_header(muxer, options.address()));
}

void Encoding::add(const PreparedFrame& frame) {
  const AvFrameHandle picture = asAvFrame(frame, layout_);
  picture->pts = frames_++;
  picture->colorspace = codec_->colorspace;
  picture->color_range = codec_->color_range;
  picture->color_primaries = codec_->color_primaries;
  picture->color_trc = codec_->color_trc;
  picture->chroma_location = codec_->chroma_sample_location;
  encode(picture.get());
}

void Encoding::encode(const AVFrame* frame) {
  check(ffmpeg().avcodec_send_frame(codec_.get(), frame));
  while (true) {
    const int status = ffmpeg().avcodec_receive_packet(codec_.get(), packet_.get());
    if (status == AVERROR(EAGAIN) || status == AVERROR_EOF) return;
    check(status);
    if (level_) level_->addFrame(packet_->size);
    packet_->duration = 1;
    // Writing the header may have changed the stream's time base.
    ffmpeg().av_packet_rescale_ts(packet_.get(), codec_->time_base, muxer_->streams[0]->time_base);
    check(ffmpeg().av_interleaved_write_frame(muxer_.get(), packet_.get()));
  }
}

void Encoding::close() {
  encode(nullptr);
  codec_.reset();
  check(ffmpeg().av_write_trailer(muxer_.get()));
  check(ffmpeg().avio_closep(&muxer_->pb));
  muxer_.reset();
  if (level_) level_->retag(file_);
  if (!checksumHeader_.empty()) appendChecksum(file_, checksumHeader_);
}

}  // namespace sward
