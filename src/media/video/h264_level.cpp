#include "media/video/h264_level.h"

#include <algorithm>

namespace sward {
namespace {

// ITU-T H.264, table A-1.
struct LevelLimits {
  int level;
  double macroblocksPerSecond, kilobitsPerSecond, bufferKilobits, leastCompression;
};
constexpr std::array<LevelLimits, 19> kLevelLimits{{
    {10, 1485, 64, 175, 2},
    {11, 3000, 192, 500, 2},
    {12, 6000, 384, 1000, 2},
    {13, 11880, 768, 2000, 2},
    {20, 11880, 2000, 2000, 2},
    {21, 19800, 4000, 4000, 2},
    {22, 20250, 4000, 4000, 2},
    {30, 40500, 10000, 10000, 2},
    {31, 108000, 14000, 14000, 4},
    {32, 216000, 20000, 20000, 4},
    {40, 245760, 20000, 25000, 4},
    {41, 245760, 50000, 62500, 2},
    {42, 522240, 50000, 62500, 2},
    {50, 589824, 135000, 135000, 2},
    {51, 983040, 240000, 240000, 2},
    {52, 2073600, 240000, 240000, 2},
    {60, 4177920, 240000, 240000, 2},
    {61, 8355840, 480000, 480000, 2},
    {62, 16711680, 800000, 800000, 2},
}};

// Table A-2: the higher profiles may spend more.
double bitsPerKilobit(int profile) {
  constexpr int kHigh = 100, kHigh10 = 110;
  if (profile < kHigh) return 1000;
  if (profile == kHigh) return 1250;
  return profile == kHigh10 ? 3000 : 4000;
}

}  // namespace

H264Level::H264Level(ByteSpan headers, int width, int height, Rational fps)
    : macroblocks_(int64_t{(width + 15) / 16} * ((height + 15) / 16)), fps_(fps.value()) {
  constexpr std::string_view kSequenceStart{"\0\0\0\1\x67", 5};
  if (asText(headers).starts_with(kSequenceStart) && headers.size() >= kSequenceStart.size() + 3) {
    std::ranges::copy(headers.subspan(kSequenceStart.size(), 3), profileAndLevel_.begin());
  }
}

void H264Level::addFrame(int64_t bytes) {
  constexpr double kMacroblockBytes = 384, kGreatestFps = 172;
  const double kilobit = bitsPerKilobit(profileAndLevel_[0]);
  for (size_t i = 0; i < kLevels; ++i) {
    const LevelLimits& limits = kLevelLimits[i];
    backlogBits_[i] = std::max(0.0, backlogBits_[i] - limits.kilobitsPerSecond * kilobit / fps_) + 8.0 * double(bytes);
    const double macroblocks = first_ ? std::max(double(macroblocks_), limits.macroblocksPerSecond / kGreatestFps)
                                      : limits.macroblocksPerSecond / fps_;
    exceeded_[i] |= backlogBits_[i] > limits.bufferKilobits * kilobit ||
                    double(bytes) > kMacroblockBytes * macroblocks / limits.leastCompression;
  }
  first_ = false;
}

int H264Level::needed() const {
  for (size_t i = 0; i < kLevels; ++i) {
    if (kLevelLimits[i].level >= profileAndLevel_[2] && !exceeded_[i]) return kLevelLimits[i].level;
  }
  return kLevelLimits.back().level;
}

void H264Level::retag(WholeFile& file) const {
  if (needed() == profileAndLevel_[2]) return;
  // The record is near the start: 1, profile, constraints, level, 0xff, 0xe1, two bytes of size, and then the
  // sequence parameter set: 0x67, profile, constraints, level.
  constexpr size_t kFirstLevel = 3, kSecondLevel = 11;
  const std::array<uint8_t, 6> recordStart{1,   profileAndLevel_[0], profileAndLevel_[1], profileAndLevel_[2], 0xff,
                                           0xe1};
  Bytes head(std::min<int64_t>(file.size(), 4096));
  file.seek(0);
  file.read(head);
  const size_t record = asText(head).find(asText(recordStart));
  if (record == std::string_view::npos || record + kSecondLevel >= head.size()) return;
  head[record + kFirstLevel] = head[record + kSecondLevel] = uint8_t(needed());
  file.seek(0);
  file.write(head);
}

}  // namespace sward
