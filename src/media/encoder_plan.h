#pragma once

#include <string>
#include <utility>
#include <vector>

#include "media/ffmpeg.h"
#include "media/output.h"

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
  const AVCodec* encoder = nullptr;
  PixelLayout layout{};
  Rational fps{};
  QualityScale scale{};
  double quality = 0;
  int threads = 1;
  OptionList options{};  // ours, then those of the user
};

int encoderThreads(const OutputSpec& spec);

// For a video or a GIF. An InputError if its settings do not go together.
EncoderPlan planEncoder(const OutputSpec& spec);

// False for an encoder with no such setting, and where an option gives a bit rate in its place.
bool followsQuality(const EncoderPlan& plan);

void freeEncoder(AVCodecContext* codec);
using EncoderHandle = Handle<AVCodecContext, freeEncoder>;

// An InputError if the encoder refuses the plan.
EncoderHandle openEncoder(const EncoderPlan& plan);

}  // namespace sward
