#include <cmath>

#include "media/video/quality_search.h"
#include "samples.h"

namespace sward::test {
namespace {

std::string refusalOf(const std::string& path, const EncoderSettings& encoder, bool transparent = false) {
  return failureOf(
      [&] { checkOutput({.path = path, .width = 64, .height = 64, .transparent = transparent, .encoder = encoder}); });
}

std::string refusalOfOption(const std::string& name, const std::string& value, const std::string& codec = "") {
  return refusalOf("a.mkv", {.codec = codec, .options = {{name, value}}});
}

}  // namespace

TEST(OutputSettings, TheEndingPicksTheKind) {
  EXPECT_EQ(outputFormat("a.MP4").ending, ".mp4");
  EXPECT_EQ(outputFormat("a.png/b.apng").ending, ".apng");
  EXPECT_TRUE(outputFormat("####.png").holdsOneFrame());
  EXPECT_FALSE(outputFormat("-").isFile());
  EXPECT_THAT(failureOf([] { outputFormat("a.avi"); }), HasSubstr(".mp4 .mkv .mov .webm .gif .webp .apng .png"));
}

TEST(OutputSettings, MistakesAreNamed) {
  EXPECT_THAT(refusalOf("a.mp4", {.codec = "h246"}),
              HasSubstr("a.mp4: video.codec 'h246' is unknown; choose one of h264"));
  EXPECT_THAT(refusalOf("a.webm", {.codec = "h264"}), HasSubstr("cannot hold h264; it takes vp9, av1"));
  EXPECT_THAT(refusalOf("a.mp4", {.crf = 60}), HasSubstr("between 0 and 51"));
  EXPECT_THAT(refusalOf("a.mp4", {.preset = "quick"}), HasSubstr("one of ultrafast"));
  EXPECT_THAT(refusalOf("a.mp4", {}, true), HasSubstr("needs a format with alpha"));
  EXPECT_THAT(refusalOf("a.mp4", {.codec = "vp9"}, true), HasSubstr("needs a format with alpha"));
  EXPECT_THAT(refusalOf("a.mkv", {.codec = "ffv1", .maxBytes = 1000}), HasSubstr("ffv1 cannot"));
  EXPECT_THAT(failureOf([] { checkOutput({.path = "a.webp", .width = 16384, .height = 2}); }), HasSubstr("16383"));
  EXPECT_THAT(failureOf([] { checkOutput({.path = "a.gif", .width = 2, .height = 2, .fps = {60, 1}}); }),
              HasSubstr("to 50 a second"));
}

TEST(OutputSettings, AQualityOfZeroIsEveryEncodersBest) {
  const Folder folder;
  for (const char* codec : {"libx264", "libx265", "libvpx-vp9", "libaom-av1", "libsvtav1"}) {
    OutputSpec spec = clipSpec(folder, "a.mkv");
    const auto bytesAt = [&](double crf) {
      spec.encoder = {.codec = codec, .crf = crf};
      return writeClip(spec, [](int frame) { return noise(64, 64, frame); });
    };
    EXPECT_GT(bytesAt(0), bytesAt(20)) << codec;
  }
}

TEST(OutputSettings, ATransparentMovKeepsAnOddSize) {
  const Folder folder;
  OutputSpec spec = clipSpec(folder, "a.mov");
  spec.width = 63;
  spec.height = 35;
  spec.transparent = true;
  writeGradients(spec);
  EXPECT_EQ(probeVideo(folder, "a.mov").at("width"), "63");
  EXPECT_LT(meanColorError(decodeWithFfmpeg(folder, "a.mov").at(0), gradient(63, 35, 0)), 1);
}

TEST(OutputSettings, AGifLastsAsLongAsItsClip) {
  const Folder folder;
  for (const auto& [frames, fps, seconds] :
       {std::tuple(150, 30, "5.000000\n"), {4, 30, "0.130000\n"}, {24, 24, "1.000000\n"}, {1, 2, "0.500000\n"}}) {
    OutputSpec spec = clipSpec(folder, "a.gif", frames);
    spec.fps = {fps, 1};
    writeGradients(spec);
    EXPECT_EQ(
        folder.run("identify -format '%T\\n' a.gif | awk '{ sum += $1 } END { printf \"%f\\n\", sum / 100 }'").out,
        seconds);
  }
}

TEST(EncoderOptions, MistypedOnesAreErrors) {
  EXPECT_THAT(refusalOfOption("tuen", "film"), HasSubstr("video.options.tuen: libx264 has no such option"));
  EXPECT_THAT(refusalOfOption("tune", "flim"), HasSubstr("flim"));
  EXPECT_THAT(refusalOfOption("g", "often"), HasSubstr("refuses g = 'often'"));
  EXPECT_THAT(refusalOfOption("x264-params", "bframs=2"), HasSubstr("'bframs' is unknown"));
  EXPECT_THAT(refusalOfOption("x264-params", "me=quick"), HasSubstr("me = quick"));
  EXPECT_THAT(refusalOfOption("x265-params", "me=quick", "hevc"), HasSubstr("quick"));
  EXPECT_THAT(refusalOfOption("pix_fmt", "yuv421p"), HasSubstr("not a pixel format"));
  EXPECT_THAT(refusalOfOption("pix_fmt", "pal8"), HasSubstr("pal8"));
}

TEST(EncoderOptions, ReachTheEncoder) {
  const Folder folder;
  OutputSpec spec = clipSpec(folder, "a.mp4");
  spec.encoder.crf = 23.5;
  spec.encoder.options = {{"tune", "film"}, {"g", "7"}, {"x264-params", "bframes=1:ref=2"}, {"pix_fmt", "yuv444p"}};
  writeGradients(spec);
  for (const char* setting : {" crf=23.5 ", " deblock=1:-1:-1 ", " keyint=7 ", " bframes=1 ", " ref=2 "}) {
    EXPECT_NE(folder.read("a.mp4").find(setting), std::string::npos) << setting;
  }
  EXPECT_EQ(probeVideo(folder, "a.mp4")["pix_fmt"], "yuv444p");
}

TEST(EncoderOptions, CannotTouchOtherFiles) {
  const Folder folder;
  const std::filesystem::path home = std::filesystem::current_path();
  std::filesystem::current_path(folder.path());
  for (const auto& [codec, name, value] : std::vector<std::array<std::string, 3>>{
           {"h264", "stats", "log"},
           {"h264", "passlogfile", "log"},
           {"h264", "flags", "+pass1"},
           {"h264", "x264-params", "dump-yuv=dump"},
           {"h264", "x264-params", "ref=1:pass=1"},
           {"h264", "x264-params", "ref=1\\:dump_yuv=dump"},
           {"h264", "x264opts", "opencl=1"},
           {"hevc", "x265-params", "csv=log"},
           {"hevc", "x265-params", "analysis-save=log"},
           {"libaom-av1", "aom-params", "film-grain-table=table"},
       }) {
    EXPECT_THAT(refusalOfOption(name, value, codec), HasSubstr("video.options." + name));
  }
  EXPECT_THAT(refusalOf("a.mkv", {.codec = "h264_omx"}), HasSubstr("unknown"));
  std::filesystem::current_path(home);
  EXPECT_EQ(namesIn(folder), "\n");
}

TEST(SizeLimit, TheSearchEndsJustUnderItInFewTries) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const double halving = 3 + double(random() % 60) / 10, overhead = double(random() % 3000);
    const auto size = [&](double crf) { return int64_t(overhead + 1e9 * std::exp2(-crf / halving)); };
    const int64_t limit = size(double(random() % 600) / 10);
    int tries = 0;
    const auto found = searchQuality({25, 10, 51, 0.1, limit}, [&](double crf) { return ++tries, size(crf); });
    EXPECT_LE(tries, 6);
    ASSERT_EQ(found.has_value(), size(51) <= limit);
    if (!found) continue;
    EXPECT_LE(size(*found), limit);
    EXPECT_GE(size(*found), std::min(int64_t(0.92 * double(limit)), size(10)));
  }
}

TEST(SizeLimit, IsMetOrNothingIsWritten) {
  const Folder folder;
  for (const char* name : {"a.mp4", "a.webm"}) {
    OutputSpec spec = clipSpec(folder, name, 10);
    const auto write = [&] { return writeClip(spec, [](int frame) { return noise(64, 64, frame); }); };
    spec.encoder.maxBytes = 15000;
    const int64_t size = write();
    EXPECT_THAT(size, ::testing::AllOf(::testing::Ge(13000), ::testing::Le(15000))) << name;
    spec.encoder.maxBytes = 300;
    EXPECT_THAT(failureOf<RunError>(write), HasSubstr("the lowest quality takes"));
    EXPECT_EQ(std::ssize(folder.read(name)), size);
    EXPECT_EQ(readFrames(spec.path).size(), 10U);
  }
  EXPECT_EQ(namesIn(folder), "a.mp4 a.webm\n");
}

TEST(SizeLimit, TheSearchCanBeCancelled) {
  const Folder folder;
  OutputSpec spec = clipSpec(folder, "a.mp4");
  spec.encoder.maxBytes = 15000;
  const auto cancel = [&] {
    const auto writer = openWriter(spec);
    writer->write(writer->prepare(gradient(64, 64, 0)));
    writer->finish([] { throw RunError("cancelled"); });
  };
  EXPECT_EQ(failureOf<RunError>(cancel), "cancelled");
  EXPECT_EQ(namesIn(folder), "\n");
}

}  // namespace sward::test
