#pragma once

#include <array>
#include <cstdint>

#include "core/bytes.h"
#include "core/rational.h"
#include "platform/whole_file.h"

namespace sward {

// x264 picks a stream's level from its size and rate alone, and grass often runs past that level's bit rate.
// Holding the rate down would make the bytes depend on the machine, so the level is raised afterwards instead.
class H264Level {
 public:
  // `headers` are the encoder's: a start code, then the sequence parameter set.
  H264Level(ByteSpan headers, int width, int height, Rational fps);

  void addFrame(int64_t bytes);
  // Ten times the lowest level, from the tagged one up, whose limits the frames have kept to.
  int needed() const;
  // Corrects the decoder configuration record of a finished MP4, MOV or Matroska file.
  void retag(WholeFile& file) const;

 private:
  static constexpr size_t kLevels = 19;

  std::array<uint8_t, 3> profileAndLevel_{};
  int64_t macroblocks_;
  double fps_;
  bool first_ = true;
  std::array<double, kLevels> backlogBits_{};
  std::array<bool, kLevels> exceeded_{};
};

}  // namespace sward
