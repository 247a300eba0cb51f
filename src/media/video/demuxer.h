#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "media/common/ffmpeg.h"
#include "media/common/reader.h"

namespace sward {

// The packets of a file's video. It opens that one file, and only as one of the formats that sward writes:
// others, such as playlists, can name further files and URLs.
class Demuxer {
 public:
  explicit Demuxer(const std::filesystem::path& path);

  const AVStream& stream() const { return *stream_; }
  Rational fps() const;
  std::optional<std::string> stamp() const;
  // Null at the end; valid until the next call. Refuses a file that is cut short.
  const AVPacket* next();
  void check(int status) const;

 private:
  static void closeInput(AVFormatContext* format) { ffmpeg().avformat_close_input(&format); }

  std::filesystem::path path_;
  Handle<AVFormatContext, closeInput> format_;
  AVStream* stream_ = nullptr;
  PacketHandle packet_;
  int64_t packets_ = 0;
};

std::unique_ptr<Reader> openVideoReader(const std::filesystem::path& path);

}  // namespace sward
