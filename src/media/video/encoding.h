#pragma once

#include <cstdint>
#include <optional>

#include "media/video/encoder_plan.h"
#include "media/video/h264_level.h"
#include "platform/whole_file.h"

namespace sward {

// One run of an encoder into a temporary file beside the output.
class Encoding {
 public:
  Encoding(const OutputSpec& spec, const EncoderPlan& plan);

  // Takes a frame in the plan's layout.
  void add(const PreparedFrame& frame);
  // Ends the stream and the container. The file is then the caller's to commit.
  void close();
  WholeFile& file() { return file_; }

 private:
  static void freeMuxer(AVFormatContext* muxer);
  void check(int status) const;
  void openMuxer(const OutputSpec& spec, const EncoderPlan& plan);
  void encode(const AVFrame* frame);

  std::filesystem::path path_;
  PixelLayout layout_;
  Bytes checksumHeader_;
  WholeFile file_;
  EncoderHandle codec_;
  Handle<AVFormatContext, freeMuxer> muxer_;
  PacketHandle packet_;
  std::optional<H264Level> level_;
  int64_t frames_ = 0;
};

}  // namespace sward
