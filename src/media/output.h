#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/image.h"
#include "core/rational.h"

namespace sward {

enum class OutputKind { mp4, mkv, mov, webm, gif, webp, apng, png, raw };

// By the ending, in any letter case; "-" is raw.
std::optional<OutputKind> kindOfPath(const std::filesystem::path& path);
// The same, but an unknown ending is an InputError that lists the known ones.
OutputKind outputKind(const std::filesystem::path& path);

inline bool isVideo(OutputKind kind) { return kind <= OutputKind::webm; }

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

// An InputError if the output cannot be made as asked: its ending, size, rate, transparency, codec or options.
// Returns the lines that the user should be told, such as that a row is added. It touches no file (see checkTarget).
// For a video it opens the encoder; the verdict is remembered, so a batch pays for each distinct setting once.
std::vector<std::string> checkOutput(const OutputSpec& spec);

struct EncoderSettingsRead {
  bool codec = false;  // with the options and the size limit
  bool crf = false;
  bool preset = false;
};

// Which settings have a say in an output that checkOutput() has passed.
EncoderSettingsRead encoderSettingsRead(const OutputSpec& spec);

// Roughly the most memory that the output's encoder holds, besides the frames on their way to it.
int64_t encoderMemoryBytes(const OutputSpec& spec);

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

// For every kind but png, whose files are independent of each other: call writePng from any thread.
std::unique_ptr<Writer> openWriter(const OutputSpec& spec);

}  // namespace sward
