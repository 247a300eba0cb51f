#pragma once

#include <string>
#include <utility>
#include <vector>

#include "media/common/ffmpeg.h"
#include "media/common/writer.h"
#include "media/video/container.h"

namespace sward {

using OptionList = std::vector<std::pair<std::string, std::string>>;

// How to set an encoder's quality: a higher value gives a smaller file.
struct QualityScale {
  const char* option = nullptr;  // null: the encoder has no such setting
  double worst = 0;
  double step = 1;
  double best = 0;  // some encoders take 0 for "not set", and choose for themselves
};

// What an output's settings come to for FFmpeg.
struct EncoderPlan {
  const char* muxer = nullptr;
  OptionList muxerOptions{};
  std::string_view checksumHeader{};  // as in Container; with none, no checksum is added
  uint32_t codecTag = 0;              // 0 leaves it to the muxer
  const AVCodec* encoder = nullptr;
  PixelLayout layout{};
  Rational fps{};
  QualityScale scale{};
  double quality = 0;
  int threads = 1;
  OptionList options{};  // ours, then those of the user
};

int encoderThreads(const OutputSpec& spec);

// An InputError if the video's settings do not go together.
EncoderPlan planEncoder(const OutputSpec& spec, const Container& container);

// False for an encoder with no such setting, and where an option gives a bit rate in its place.
bool followsQuality(const EncoderPlan& plan);

void freeEncoder(AVCodecContext* codec);
using EncoderHandle = Handle<AVCodecContext, freeEncoder>;

// An InputError if the encoder refuses the plan.
EncoderHandle openEncoder(const EncoderPlan& plan);
// Only opening an encoder shows that it takes its options, and that its hardware is there. A success is remembered.
void tryEncoder(EncoderPlan plan);

}  // namespace sward
