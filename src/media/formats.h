#pragma once

#include <string_view>

#include "media/common/writer.h"
#include "media/video/container.h"

namespace sward {

// One row of the table of output formats. Nothing else tests for a particular format.
struct OutputFormat {
  enum class Form {
    frame,      // a file for each frame: a still, or a sequence
    animation,  // a file for the clip, with no choice of codec
    video,      // a file for the clip, in a container
    raw,        // no file
  };

  std::string_view ending{};
  Form form = Form::frame;
  // Of a frame. It is safe from any thread, and returns the file's size in bytes.
  int64_t (*writeFrame)(const std::filesystem::path& path, const Image& image, std::string_view stamp) = nullptr;
  std::unique_ptr<Writer> (*open)(const OutputSpec& spec) = nullptr;  // of an animation, or of raw frames
  const Container* container = nullptr;                               // of a video
  void (*checkEncoder)(const OutputSpec& spec) = nullptr;             // of an animation that FFmpeg writes
  int mostPixelsASide = kMostPixelsASide;
  double mostFps = 0;     // of an animation
  bool readsCrf = false;  // likewise
  bool playsInBrowsers = false;

  bool isFile() const { return form != Form::raw; }
  bool isVideo() const { return form == Form::video; }
  bool holdsOneFrame() const { return form == Form::frame; }
  // Whether all of its frames go into one file, which is then made whole or not at all.
  bool holdsClip() const { return isFile() && !holdsOneFrame(); }
  bool usesFfmpeg() const { return isVideo() || checkEncoder != nullptr; }
};

// Of a file, by its ending in any letter case; or null.
const OutputFormat* findFileFormat(const std::filesystem::path& path);
// The same, but "-" is raw, and an unknown ending is an InputError that lists the known ones.
const OutputFormat& outputFormat(const std::filesystem::path& path);

}  // namespace sward
