#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "support/shell.h"

namespace sward::test {

constexpr const char* kSmall = " --set output.width=96 --set output.height=54 --progress none ";

// `program` is the start of a command. The example scenes between them use every technique and surrounding.
inline void expectTheSamePixelsAsThisBuild(const std::string& program) {
  const Folder folder;
  folder.write("caption.toml", "technique = 'terrain'\n[[caption]]\ntext = 'Fjörd {frame}'\nsize = 0.3\n");
  const Outcome outcome = folder.run(fmt::format(
      "cp -r {0}/configs . && set -- render configs/*.toml caption.toml --backend cpu --frames 7 {1} && "
      "sward \"$@\" -o 'expected/{{name}}-{{variant}}.png' && {2} \"$@\" -o 'actual/{{name}}-{{variant}}.png' && "
      "sward diff expected actual",
      shellWord(SWARD_SOURCE_DIR), kSmall, program));
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
}

// What ffprobe decodes from a file, as "codec,width,height,frames".
inline std::string probed(const Folder& folder, const std::string& name) {
  return folder
      .run("ffprobe -v error -count_frames -show_entries stream=codec_name,width,height,nb_read_frames -of csv=p=0 " +
           shellWord(name))
      .out;
}

// The trimmed FFmpeg must hold all that writing, and reading back, each format needs.
inline void expectEveryFormatWorks(const std::string& program) {
  const Folder folder;
  folder.write("a.toml", "technique = 'shell'\ntime.frames = 4\n");
  const Outcome outcome = folder.run(fmt::format(
      "{0} render a.toml {1} -o new/a.mp4 -o new/a.mkv -o new/a.webm -o new/a.gif -o new/a.apng -o new/a.webp && "
      "{0} render a.toml {1} -o new/a.mov --set video.codec=prores && "
      "{0} render a.toml {1} -o new/b.mkv --set video.codec=ffv1 && cp -r new old && {0} diff old new",
      program, kSmall));
  ASSERT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
  const Outcome read = folder.run(fmt::format(
      "mkdir cards; sward render a.toml {1} -o a.png && ffmpeg -v error -i a.png -compression zip16 cards/a.exr && "
      "for ending in jpg tga bmp dds psd; do convert a.png cards/a.$ending; done && convert a.png -compress zip "
      "cards/a.tif && "
      "set -- render a.toml --backend cpu --vary terrain.texture=$(echo cards/* | tr ' ' ,) {1} && "
      "sward \"$@\" -o 'here/{{variant}}.png' && {0} \"$@\" -o 'there/{{variant}}.png' && sward diff here there",
      program, kSmall));
  EXPECT_THAT(read.out, testing::HasSubstr("7 files passed")) << read.err;
  for (const auto& [name, codec] : {std::pair{"a.mp4", "h264"},
                                    {"a.webm", "vp9"},
                                    {"a.gif", "gif"},
                                    {"a.apng", "apng"},
                                    {"a.mov", "prores"},
                                    {"b.mkv", "ffv1"}}) {
    EXPECT_EQ(probed(folder, std::string("new/") + name), std::string(codec) + ",96,54,4\n");
  }
}

}  // namespace sward::test
