#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>

#include "core/bytes.h"
#include "core/image.h"
#include "core/rational.h"
#include "media/output.h"

// The kinds of writer behind openWriter, and what they share.

namespace sward {

std::unique_ptr<Writer> openRawWriter();
std::unique_ptr<Writer> openVideoWriter(const OutputSpec& spec);
std::unique_ptr<Writer> openGifWriter(const OutputSpec& spec);
std::unique_ptr<Writer> openWebpWriter(const OutputSpec& spec);
std::unique_ptr<Writer> openApngWriter(const OutputSpec& spec);

// A frame that shares the memory of what it holds, an Image for example.
template <class Owner>
PreparedFrame frameSharing(const std::shared_ptr<Owner>& owner, std::span<uint8_t> bytes) {
  return {std::shared_ptr<uint8_t>(owner, bytes.data()), bytes.size()};
}

inline PreparedFrame frameOfPixels(const Image& image) {
  const auto shared = std::make_shared<Image>(image);
  return frameSharing(shared, shared->bytes());
}

// How long a frame lasts in a format that counts whole ticks. The roundings do not add up over the clip.
inline int64_t ticksOfFrame(int64_t frame, Rational fps, int64_t ticksPerSecond) {
  const auto start = [&](int64_t index) { return std::llround(double(index * ticksPerSecond) / fps.value()); };
  return start(frame + 1) - start(frame);
}

}  // namespace sward
