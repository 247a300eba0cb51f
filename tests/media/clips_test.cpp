#include <fmt/format.h>

#include "samples.h"

namespace sward::test {
namespace {

struct ClipFormat {
  std::string ending;
  std::string codec;
  std::string codecName;  // as ffprobe has it
  double mostError;
};

void PrintTo(const ClipFormat& format, std::ostream* out) { *out << format.ending << "_" << format.codec; }

class EveryFormat : public ::testing::TestWithParam<ClipFormat> {
 protected:
  OutputSpec spec(int frames) const {
    OutputSpec spec = clipSpec(folder_, name_, frames);
    spec.encoder.codec = GetParam().codec;
    return spec;
  }

  // FFmpeg has no decoder for animated WebP; sward reads it through libwebp's.
  std::vector<Image> decoded(const std::string& options = "") const {
    return GetParam().ending == "webp" ? readFrames(folder_.path() / name_) : decodeWithFfmpeg(folder_, name_, options);
  }

  Folder folder_;
  std::string name_ = "풀 é:1." + GetParam().ending;
};

class FormatWithAlpha : public EveryFormat {};

}  // namespace

TEST_P(EveryFormat, HoldsItsFramesAndStamp) {
  OutputSpec clip = spec(5);
  clip.stamp = "[a]\ntext = \"풀 = ; # \\\\\"\n" + std::string(70001, 'x');
  const int64_t size = writeGradients(clip);
  EXPECT_EQ(size, std::ssize(folder_.read(name_)));
  EXPECT_EQ(namesIn(folder_), name_ + "\n");
  EXPECT_TRUE(readStamp(clip.path) == clip.stamp);
  EXPECT_TRUE(isSoundFile(clip.path));
  if (GetParam().ending != "webp") {
    EXPECT_EQ(probeVideo(folder_, name_)["codec_name"], GetParam().codecName);
  }
  for (const std::vector<Image>& frames : {decoded(), readFrames(clip.path)}) {
    ASSERT_EQ(frames.size(), 5U);
    for (int i = 0; i < 5; ++i) EXPECT_LE(meanColorError(frames[i], gradient(64, 64, i)), GetParam().mostError) << i;
  }
}

TEST_P(EveryFormat, HoldsOneFrameOfAnOddSize) {
  OutputSpec clip = spec(1);
  clip.width = 67;
  clip.height = 65;
  const bool grows = !checkOutput(clip).empty();
  writeGradients(clip);
  const std::vector<Image> frames = readFrames(clip.path);
  ASSERT_EQ(frames.size(), 1U);
  EXPECT_EQ(frames[0].width(), grows ? 68 : 67);
  EXPECT_LE(meanColorError(frames[0], gradient(frames[0].width(), frames[0].height(), 0)), GetParam().mostError);
}

TEST_P(EveryFormat, IsRefusedWhenCutShort) {
  OutputSpec clip = spec(4);
  clip.stamp = "stamp";
  writeClip(clip, [](int frame) { return noise(64, 64, frame); });
  const std::string whole = folder_.read(name_);
  for (const double share : {0.0, 0.002, 0.01, 0.02, 0.05, 0.1, 0.3, 0.8}) {
    folder_.write(name_, whole.substr(0, size_t(share * double(whole.size()))));
    EXPECT_FALSE(isSoundFile(clip.path)) << share;
    EXPECT_THAT(failureOf([&] { readFrames(clip.path); }), HasSubstr("cannot read")) << share;
  }
}

TEST_P(EveryFormat, LeavesTheOldFileWhenAbandoned) {
  folder_.write(name_, "old");
  {
    const auto writer = openWriter(spec(2));
    writer->write(writer->prepare(gradient(64, 64, 0)));
  }
  EXPECT_EQ(folder_.read(name_), "old");
  EXPECT_EQ(namesIn(folder_), name_ + "\n");
}

INSTANTIATE_TEST_SUITE_P(
    Clips, EveryFormat,
    ::testing::Values(ClipFormat{"mp4", "", "h264", 2.5}, ClipFormat{"mp4", "hevc", "hevc", 2.5},
                      ClipFormat{"mov", "qtrle", "qtrle", 0}, ClipFormat{"mkv", "libx264rgb", "h264", 2.5},
                      ClipFormat{"mp4", "mpeg4", "mpeg4", 2.5}, ClipFormat{"mp4", "av1", "av1", 2.5},
                      ClipFormat{"webm", "libsvtav1", "av1", 2.5}, ClipFormat{"mkv", "", "h264", 2.5},
                      ClipFormat{"mkv", "ffv1", "ffv1", 0}, ClipFormat{"mov", "prores", "prores", 1},
                      ClipFormat{"webm", "", "vp9", 2.5}, ClipFormat{"gif", "", "gif", 3.5},
                      ClipFormat{"webp", "", "webp", 2.5}, ClipFormat{"apng", "", "apng", 0}),
    ::testing::PrintToStringParamName());

TEST_P(FormatWithAlpha, HasCleanEdgesAndLeavesNoTrail) {
  OutputSpec clip = spec(3);
  clip.transparent = true;
  const Rgba green = rgba(60, 220, 50);
  const auto leftOf = [](int frame) { return 5 + 20 * frame; };
  writeClip(clip, [&](int frame) {
    return painted(64, 64,
                   [&](int x, int y) { return x >= leftOf(frame) && x < leftOf(frame) + 6 && y > 8 ? green : Rgba{}; });
  });
  for (const auto& frames : {decoded(GetParam().ending == "webm" ? "-c:v libvpx-vp9" : ""), readFrames(clip.path)}) {
    ASSERT_EQ(frames.size(), 3U);
    for (int frame = 0; frame < 3; ++frame) {
      EXPECT_NEAR(channelMean(frames[frame], 3), 255.0 * 6 * 55 / (64 * 64), 1);
      const Rgba edge = colorAt(frames[frame], leftOf(frame), 9);
      for (int c = 0; c < 4; ++c) EXPECT_NEAR(edge[c], green[c], GetParam().mostError) << frame;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Clips, FormatWithAlpha,
                         ::testing::Values(ClipFormat{"webm", "", "vp9", 8}, ClipFormat{"mov", "", "prores", 2},
                                           ClipFormat{"mov", "prores_ks", "prores", 2},
                                           ClipFormat{"mkv", "", "ffv1", 0}, ClipFormat{"webp", "", "webp", 8},
                                           ClipFormat{"apng", "", "apng", 0}, ClipFormat{"gif", "", "gif", 0}),
                         ::testing::PrintToStringParamName());

TEST(Stamps, AreFoundWhereCommittedSamplesKeepThem) {
  for (const char* ending : {"png", "apng", "gif", "webp", "mp4", "webm"}) {
    EXPECT_EQ(readStamp(fmt::format("{}/tests/media/stamped/a.{}", SWARD_SOURCE_DIR, ending)), "풀\nstamp") << ending;
  }
}

TEST(Animations, LastAsLongAsTheClipAndLoop) {
  const Folder folder;
  for (const char* name : {"a.gif", "a.apng", "a.webp"}) writeGradients(clipSpec(folder, name, 30));
  for (const char* name : {"a.gif", "a.apng"}) {
    const Outcome durations = folder.run(fmt::format(
        "ffprobe -v error -show_entries packet=duration_time -of csv=p=0 {} | awk '{{s += $1}} END {{print s}}'",
        name));
    EXPECT_NEAR(std::stod(durations.out), 1.0, 0.011) << name;
  }
  EXPECT_EQ(openReader(folder.path() / "a.webp")->fps(), (Rational{30, 1}));
  EXPECT_THAT(folder.read("a.gif"), HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));
}

TEST(Animations, AGifsPaletteCoversLateFramesAndLeavesFlatColorFlat) {
  const Folder folder;
  const auto frameAt = [](int frame) {
    return frame < 3 ? gradient(64, 64, frame) : filled(64, 64, rgba(201, 13, 77));
  };
  writeClip(clipSpec(folder, "a.gif", 4), frameAt);
  EXPECT_EQ(decodeWithFfmpeg(folder, "a.gif").back(), frameAt(3));
}

TEST(Animations, WebpIsLosslessAtRateFactorZero) {
  const Folder folder;
  OutputSpec spec = clipSpec(folder, "a.webp", 2);
  spec.encoder.crf = 0;
  writeClip(spec, [](int frame) { return noise(64, 64, frame); });
  EXPECT_EQ(readFrames(spec.path), (std::vector{noise(64, 64, 0), noise(64, 64, 1)}));
}

TEST(Videos, AnOddSizeRepeatsItsLastRowAndColumn) {
  const Folder folder;
  OutputSpec spec = clipSpec(folder, "a.mp4", 1);
  spec.width = spec.height = 1;
  EXPECT_THAT(checkOutput(spec), ::testing::ElementsAre(HasSubstr("1 x 1 becomes 2 x 2")));
  writeClip(spec, [](int) { return filled(1, 1, rgba(0, 255, 0)); });
  EXPECT_EQ(folder.run("ffmpeg -v error -i a.mp4 -f rawvideo - | od -An -tu1 | xargs").out, "173 173 173 173 42 26\n");
}

TEST(Videos, TheLevelCoversTheBitRate) {
  const Folder folder;
  for (const char* name : {"a.mp4", "a.mkv"}) {
    OutputSpec spec = clipSpec(folder, name, 90);
    writeGradients(spec);
    EXPECT_EQ(probeVideo(folder, name)["level"], "10");
    spec.encoder.crf = 1;
    const Image frames = noise(64, 64 * 90, 1);
    const double kilobitsPerSecond =
        8e-3 / 3 * double(writeClip(spec, [&](int frame) {
          return painted(64, 64, [&](int x, int y) { return colorAt(frames, x, 64 * frame + y); });
        }));
    // Over three seconds, level 1.2 allows High profile 1.25 * (384 + 1000 / 3), and level 1.3 twice that.
    ASSERT_THAT(kilobitsPerSecond, ::testing::AllOf(::testing::Gt(900), ::testing::Lt(1790)));
    EXPECT_THAT(probeVideo(folder, name)["level"], ::testing::AnyOf("13", "20")) << name;
  }
}

TEST(Videos, APlaylistIsNotFollowed) {
  const Folder folder;
  writeGradients(clipSpec(folder, "other.mp4"));
  folder.write("a.mp4", "ffconcat version 1.0\nfile other.mp4\n");
  ASSERT_EQ(decodeWithFfmpeg(folder, "a.mp4").size(), 3U);
  EXPECT_THAT(failureOf([&] { openReader(folder.path() / "a.mp4"); }), HasSubstr("not a picture or video"));
  EXPECT_THAT(failureOf([&] { readStamp(folder.path() / "a.mp4"); }), HasSubstr("not a picture or video"));
}

}  // namespace sward::test
