// Command lines that ask sward, the baseline and ffmpeg for the same work. Each begins with a program's plain name.
#pragma once

#include "process.h"

namespace sward::bench {

constexpr const char* kSceneFile = "scene.toml";

// Frames to draw, at 1080p with 4 samples unless the keys say otherwise.
struct Shot {
  std::string technique{};
  int frames = 1;
  Words keys{};  // as --set takes them
};

Words operator+(Words first, const Words& second);
Words sizeKeys(int width, int height);

struct BackendChoice {
  std::string name = "cpu";
  std::string device{};  // empty for the best
};

Words swardCommand(const std::string& command, const BackendChoice& backend, const Shot& shot,
                   const std::string& output);
Words baselineCommand(const Shot& shot);

// ffmpeg's command is an input, then an output. Raw frames are 1080p at 30 a second.
Words ffmpegReading(const Words& input);
Words rawFrames(const std::string& pixelFormat, const std::string& file);
Words toBt709();
Words asMp4(const std::string& file);

}  // namespace sward::bench
