#include "media/encoding.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/path.h"
#include "media/checksum.h"
#include "media/frame_converter.h"
#include "media/writers.h"

namespace sward {

Encoding::Encoding(const OutputSpec& spec, const EncoderPlan& plan)
    : path_(spec.path), layout_(plan.layout), file_(spec.path), packet_(allocated(ffmpeg().av_packet_alloc())) {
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
  stream->time_base = codec_->time_base;
  stream->avg_frame_rate = codec_->framerate;

  FfmpegOptions options;
  const OutputKind kind = outputKind(spec.path);
  if (kind == OutputKind::mp4 || kind == OutputKind::mov) {
    options.set("movflags", "+faststart+use_metadata_tags+write_colr");
    if (codec_->codec_id == AV_CODEC_ID_HEVC) stream->codecpar->codec_tag = MKTAG('h', 'v', 'c', '1');  // for Apple
  }
  // The muxer would give the last frame the delay of the one before.
  if (kind == OutputKind::gif)
    options.set("final_delay", fmt::to_string(ticksOfFrame(spec.frameCount - 1, spec.fps, 100)).c_str());
  if (kind == OutputKind::mkv) options.set("write_crc32", "0");  // the level is corrected afterwards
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
  const OutputKind kind = outputKind(path_);
  // In a `free` box of ISO 14496-12, or a Void element of RFC 8794.
  if (kind == OutputKind::mp4 || kind == OutputKind::mov)
    appendChecksum(file_, Bytes{0, 0, 0, 8 + kChecksumBytes, 'f', 'r', 'e', 'e'});
  if (kind == OutputKind::mkv || kind == OutputKind::webm) appendChecksum(file_, Bytes{0xec, 0x80 | kChecksumBytes});
}

}  // namespace sward
