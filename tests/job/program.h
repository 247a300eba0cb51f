#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "support/shell.h"

namespace sward::test {

// Runs the real program in a scratch folder that holds a.toml, a tiny scene of six frames.
// Commands are bash, and may use these functions:
//   render, compare   on the cpu back end, with no progress
//   pixels FILE...    raw RGBA frames, as ffmpeg decodes them
//   await GLOB        waits until a file matches
class Program : public testing::Test {
 protected:
  static constexpr size_t kFrameBytes = size_t{64} * 36 * 4;
  static constexpr const char* kScene =
      "technique = 'shell'\noutput.width = 64\noutput.height = 36\ntime.frames = 6\ncamera.speed = 90\n";

  Program() { folder.write("a.toml", kScene); }

  Outcome run(const std::string& command) const;
  // Expects success.
  Outcome succeed(const std::string& command) const;
  std::string outputOf(const std::string& command) const { return succeed(command).out; }
  // Expects exit 2, these words in the message, and no file made or removed.
  void expectRefusal(const std::string& command, const std::vector<std::string>& words) const;
  // Every file below the folder, hidden ones too, sorted.
  std::vector<std::string> files(const std::string& below = ".") const;
  // Writes a PNG of one colour.
  void writeTexture(const std::string& name, uint8_t red) const;

  Folder folder;
};

using Names = std::vector<std::string>;

bool has(const std::string& text, const std::string& part);
#define EXPECT_HAS(text, part) EXPECT_PRED2(::sward::test::has, text, part)

}  // namespace sward::test
