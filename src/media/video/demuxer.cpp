#include "media/video/demuxer.h"

#include <span>

#include "platform/file_reader.h"

namespace sward {

Demuxer::Demuxer(const std::filesystem::path& path) : path_(path), packet_(allocated(ffmpeg().av_packet_alloc())) {
  FfmpegOptions options;
  options.set("protocol_whitelist", "file");
  options.set("format_whitelist", "mov,matroska,gif,apng");
  takeFfmpegLog();
  AVFormatContext* format = nullptr;
  if (const int status = ffmpeg().avformat_open_input(&format, ffmpegUrl(path).c_str(), nullptr, options.address());
      status < 0) {
    refuseFile(path, "it is damaged: " + ffmpegFailure(status));
  }
  format_.reset(format);
  for (AVStream* stream : std::span(format->streams, format->nb_streams)) {
    const bool cover = (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0;
    if (stream_ == nullptr && stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO && !cover) stream_ = stream;
  }
  if (stream_ == nullptr) refuseFile(path, "it holds no video");
  checkInputSize(path, stream_->codecpar->width, stream_->codecpar->height);
}

void Demuxer::check(int status) const {
  if (status < 0) refuseFile(path_, ffmpegFailure(status));
}

Rational Demuxer::fps() const {
  const AVRational rate = stream_->avg_frame_rate.num > 0 ? stream_->avg_frame_rate : stream_->r_frame_rate;
  if (rate.num <= 0 || rate.den <= 0) return {};
  return {rate.num, rate.den};
}

std::optional<std::string> Demuxer::stamp() const {
  const AVDictionaryEntry* tag = ffmpeg().av_dict_get(format_->metadata, kStampTag, nullptr, 0);
  if (tag == nullptr) return std::nullopt;
  return tag->value;
}

const AVPacket* Demuxer::next() {
  while (true) {
    ffmpeg().av_packet_unref(packet_.get());
    const int status = ffmpeg().av_read_frame(format_.get(), packet_.get());
    if (status == AVERROR_EOF) break;
    check(status);
    // A decoder would take an empty packet for the end.
    if (packet_->stream_index != stream_->index || packet_->size == 0) continue;
    if ((packet_->flags & AV_PKT_FLAG_CORRUPT) != 0) refuseFile(path_, kCutShort);
    ++packets_;
    return packet_.get();
  }
  if (packets_ == 0) refuseFile(path_, kCutShort);
  // Another program's file may have been trimmed on purpose, or vary its rate. Ours hold what their header says.
  if (stamp()) {
    const double seconds = double(format_->duration) / AV_TIME_BASE;
    const double promised = stream_->nb_frames > 0 ? double(stream_->nb_frames) : seconds * fps().value();
    if (double(packets_) < promised - 0.75) refuseFile(path_, kCutShort);
  }
  return nullptr;
}

}  // namespace sward
