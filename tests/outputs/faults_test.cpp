#include <fmt/format.h>

#include <set>

#include "job/program.h"
#include "support/ffmpeg_tools.h"

// What users of similar tools report, read back with ffprobe and ffmpeg.

namespace sward::test {

using Faults = Program;

TEST_F(Faults, TheMp4IsWhatEveryPlayerTakes) {
  succeed("render a.toml -o a.mp4");
  const auto facts = probeVideo(folder, "a.mp4");
  for (const auto& [name, value] : std::map<std::string, std::string>{{"codec_name", "h264"},
                                                                      {"profile", "High"},
                                                                      {"pix_fmt", "yuv420p"},
                                                                      {"color_range", "tv"},
                                                                      {"color_space", "bt709"},
                                                                      {"color_primaries", "bt709"},
                                                                      {"color_transfer", "iec61966-2-1"},
                                                                      {"r_frame_rate", "30/1"},
                                                                      {"avg_frame_rate", "30/1"},
                                                                      {"start_time", "0.000000"},
                                                                      {"duration", "0.200000"},
                                                                      {"nb_read_frames", "6"}}) {
    EXPECT_EQ(facts.at(name), value) << name;
  }
  EXPECT_LT(folder.read("a.mp4").find("moov"), folder.read("a.mp4").find("mdat"));
}

TEST_F(Faults, AnOddSizeStaysInPngsAndGrowsInVideosWithOneLine) {
  const Outcome outcome = succeed("render a.toml --set output.width=63 --set output.height=35 -o a.mp4 -o a.png");
  const Image video = decodeWithFfmpeg(folder, "a.mp4").at(0), still = decodeWithFfmpeg(folder, "a.png").at(0);
  EXPECT_EQ(std::pair(video.width(), video.height()), std::pair(64, 36));
  EXPECT_EQ(std::pair(still.width(), still.height()), std::pair(63, 35));
  EXPECT_HAS(outcome.err, "63 x 35 becomes 64 x 36");
  EXPECT_EQ(outcome.err.find("becomes"), outcome.err.rfind("becomes"));
}

TEST_F(Faults, ColorsMatchThePngs) {
  succeed(
      "render a.toml --set output.width=320 --set output.height=180 --frames 0-1 -o 'f/#.png' -o a.mp4 -o a.webm -o "
      "a.gif");
  const std::vector<Image> expected = decodeWithFfmpeg(folder, "f/%d.png");
  for (const char* name : {"a.mp4", "a.webm", "a.gif"}) {
    const std::vector<Image> frames = decodeWithFfmpeg(folder, name);
    for (int frame = 0; frame < 2; ++frame) {
      for (int c = 0; c < 3; ++c) {
        EXPECT_NEAR(channelMean(frames.at(frame), c), channelMean(expected.at(frame), c), 1.5) << name;
      }
    }
  }
}

TEST_F(Faults, AVideoHasExactlyTheFramesAskedFor) {
  for (const auto& [arguments, frames] : std::map<std::string, std::string>{
           {"--set time.frames=1", "1"},
           {"--frames 1-3,5", "4"},
           {"--set time.duration=0.1", "3"},
           {"--set time.duration=4.35 --set time.fps=100 --set technique=terrain", "435"}}) {
    succeed("render a.toml -o a.mp4 " + arguments);
    EXPECT_EQ(probeVideo(folder, "a.mp4").at("nb_read_frames"), frames) << arguments;
  }
}

TEST_F(Faults, NtscRatesStayExact) {
  succeed("render a.toml --set time.fps=29.97 -o a.mp4 -o a.mov -o a.mkv -o a.webm -o a.apng");
  for (const char* name : {"a.mp4", "a.mov", "a.mkv", "a.webm", "a.apng"}) {
    EXPECT_EQ(probeVideo(folder, name).at("r_frame_rate"), "30000/1001") << name;
  }
}

TEST_F(Faults, AnyNameIsJustAFile) {
  std::set<std::string> names{"a.toml"};
  std::string arguments;
  for (const char* stem : {"잔디 밭/é", "12:30", "pipe:1", "concat:a|b", "100% \"x\"", "-dash"}) {
    for (const char* ending : {".mp4", ".png", ".gif"}) {
      arguments += " --output=" + shellWord(*names.insert(std::string(stem) + ending).first);
    }
  }
  EXPECT_EQ(outputOf("render a.toml" + arguments), "");
  EXPECT_EQ(files(), Names(names.begin(), names.end()));
  EXPECT_EQ(probeVideo(folder, "12:30.mp4").at("nb_read_frames"), "6");
  succeed("render pipe:1.mp4 -o again.mp4; cmp again.mp4 '잔디 밭/é.mp4'");
}

TEST_F(Faults, NothingOfTheEnvironmentIsNeeded) {
  succeed(R"sh(env -i "$(command -v sward)" render a.toml --set caption.text=grass -o a.mp4)sh");
  EXPECT_EQ(probeVideo(folder, "a.mp4").at("nb_read_frames"), "6");
}

TEST_F(Faults, PicturesAndRawFramesDoNotLoadFfmpeg) {
  const auto loadsFfmpeg = [&](const std::string& outputs) {
    return has(succeed("LD_DEBUG=files render a.toml " + outputs).err, "libavcodec");
  };
  EXPECT_FALSE(loadsFfmpeg("-o a.png -o 'f/#.png' -o - -o a.apng -o a.webp"));
  EXPECT_TRUE(loadsFfmpeg("-o a.mp4"));
}

TEST_F(Faults, WhatAnOutputCannotDoIsRefusedBeforeAnythingIsWritten) {
  expectRefusal("render a.toml -o a.png -o a.mp4 --set output.background=transparent", {"a.mp4", "alpha"});
  expectRefusal("render a.toml -o a.png -o a.mp4 --set video.options.tuen=film", {"tuen"});
  expectRefusal("render a.toml -o a.png -o a.webm --set video.codec=h264", {"cannot hold h264"});
  expectRefusal("render a.toml -o a.webp --set output.width=16384", {"16383"});
  expectRefusal("render a.toml -o a.png --set caption.text=\U000E0FFF", {"U+E0FFF"});
}

TEST_F(Faults, EncodersPrintNothingOfTheirOwn) {
  for (const char* codec : {"h264", "hevc", "av1", "libsvtav1", "vp9", "prores", "ffv1"}) {
    const std::string messages =
        succeed(fmt::format("render a.toml --set output.height=64 --set video.codec={} -o a.mkv", codec)).err;
    EXPECT_TRUE(messages.starts_with("wrote a.mkv") && messages.find('\n') == messages.size() - 1) << messages;
  }
}

}  // namespace sward::test
