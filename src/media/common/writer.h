#pragma once

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "core/bytes.h"
#include "core/image.h"
#include "core/rational.h"

namespace sward {

struct EncoderSettings {
  std::string codec{};  // empty: the container's default
  double crf = 20;
  std::string preset = "veryfast";
  std::map<std::string, std::string> options{};
  int64_t maxBytes = 0;  // 0: no limit
};

struct OutputSpec {
  std::filesystem::path path{};
  int width = 0;
  int height = 0;
  Rational fps{30, 1};
  int64_t frameCount = 1;  // how many frames will be written
  bool transparent = false;
  EncoderSettings encoder{};
  std::string stamp{};  // any UTF-8 text without NUL; empty: none
};

// A frame converted or compressed for the writer that prepared it.
struct PreparedFrame {
  std::shared_ptr<uint8_t> memory{};
  size_t size = 0;

  std::span<const uint8_t> bytes() const { return {memory.get(), size}; }
};

// Called between the frames of long work, which it may end by throwing.
using Poll = std::function<void()>;

// Writes one file, or raw frames. Images have straight alpha (see unpremultiply). Failures are RunErrors.
// Destroying a writer before finish() leaves no file behind, and the old one as it was.
class Writer {
 public:
  virtual ~Writer() = default;

  // The heavy step. Call it from any number of threads, in any order.
  virtual PreparedFrame prepare(const Image& image) const = 0;
  // One call at a time, in the order of the frames.
  virtual void write(const PreparedFrame& frame) = 0;
  // Puts the file in its place and returns its size in bytes. A GIF, or a video with a size limit, is encoded only
  // now, which takes long.
  virtual int64_t finish(const Poll& poll) = 0;
};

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
