#include "commands.h"

#include <fmt/format.h>

namespace sward::bench {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Words sizeKeys(int width, int height) {
  return {fmt::format("output.width={}", width), fmt::format("output.height={}", height)};
}

Words swardCommand(const std::string& command, const BackendChoice& backend, const Shot& shot,
                   const std::string& output) {
  Words words{"sward", command, kSceneFile, "--backend", backend.name, "--progress", "none", "-o", output};
  if (!backend.device.empty()) words.insert(words.end(), {"--device", backend.device});
  if (!shot.technique.empty()) words = words + Words{"--set", "technique=" + shot.technique};
  for (const std::string& key : Words{fmt::format("time.frames={}", shot.frames)} + shot.keys) {
    words = words + Words{"--set", key};
  }
  return words;
}

// The baseline's arguments are the scene's keys without their tables. It refuses any that it does not know.
Words baselineCommand(const Shot& shot) {
  Words words{"baseline", "technique=" + shot.technique, fmt::format("frames={}", shot.frames)};
  for (const std::string& key : shot.keys) words.push_back(key.substr(key.rfind('.', key.find('=')) + 1));
  return words;
}

Words ffmpegReading(const Words& input) { return Words{"ffmpeg", "-v", "error", "-nostdin"} + input; }

Words rawFrames(const std::string& pixelFormat, const std::string& file) {
  return {"-f", "rawvideo", "-pix_fmt", pixelFormat, "-s", "1920x1080", "-r", "30", "-i", file};
}

Words toBt709() { return {"-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p"}; }

// sward's default settings. The number of threads is ffmpeg's own choice, as it would be for a user.
Words asMp4(const std::string& file) {
  return {"-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-movflags", "+faststart", file};
}

}  // namespace sward::bench
