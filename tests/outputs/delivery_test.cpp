#include <fmt/format.h>

#include <sstream>

#include "job/program.h"
#include "media/input.h"
#include "support/ffmpeg_tools.h"

namespace sward::test {
namespace {

// As a page with a white background shows it.
Image overWhite(const Image& image) {
  Image shown = image.clone();
  const std::span<uint8_t> bytes = shown.bytes();
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = uint8_t(255 - (255 - bytes[i]) * bytes[i | 3] / 255);
  return shown;
}

class LongClip : public Program, public testing::WithParamInterface<const char*> {};

}  // namespace

using Delivery = Program;

TEST_F(Delivery, FilesHaveTheSameBytesOnAnyThreadsAndCores) {
  // Tall enough for x264 to use all of its threads.
  succeed(R"sh(
    options=(a.toml --backend cpu --set output.height=540 --set time.frames=20)
    taskset -c "$(taskset -pc $$ | grep -o '[0-9]*$')" sward render "${options[@]}" --threads 1 --output=one/a.{mp4,webm,gif,webp,apng}
    sward render "${options[@]}" --threads 7 --output=many/a.{mp4,webm,gif,webp,apng}
    diff -r one many)sh");
}

TEST_F(Delivery, TwentySecondsFitTheirSizeLimit) {
  // 10 MB at 1080p, scaled to 128 x 72, would be 44 kB.
  succeed(
      "render a.toml --set technique=terrain --set output.width=128 --set output.height=72 --set time.duration=20 "
      "--set video.max_size=44kB -o a.mp4");
  EXPECT_LE(folder.read("a.mp4").size(), 44000U);
  EXPECT_GE(folder.read("a.mp4").size(), 40000U);
  EXPECT_EQ(probeVideo(folder, "a.mp4").at("nb_read_frames"), "600");
  EXPECT_EQ(files(), (Names{"a.mp4", "a.toml"}));
}

TEST_F(Delivery, TransparentGrassHasNoFringe) {
  succeed(
      "render a.toml --set technique=blades --set blades.count=1500 --set blades.radius=5 --set camera.elevation=2 "
      "--set output.width=160 --set output.height=90 --frames 0 --set output.background=transparent "
      "--output=a.{png,webm,mov,webp}");
  const Image expected = decodeWithFfmpeg(folder, "a.png").at(0);
  ASSERT_EQ(expected.pixel(0, 0)[3], 0);
  for (const auto& [name, actual] :
       std::map<std::string, Image>{{"webm", decodeWithFfmpeg(folder, "a.webm", "-c:v libvpx-vp9").at(0)},
                                    {"mov", decodeWithFfmpeg(folder, "a.mov").at(0)},
                                    {"webp", readImage(folder.path() / "a.webp")}}) {
    // A fringe darkens the partly covered pixels as a whole.
    const Image shown = overWhite(actual), meant = overWhite(expected);
    double shift = 0, edges = 0;
    for (size_t i = 0; i < expected.bytes().size(); i += 4) {
      if (expected.bytes()[i + 3] % 255 == 0) continue;
      shift += shown.bytes()[i + 1] - meant.bytes()[i + 1];
      ++edges;
    }
    ASSERT_GT(edges, 100);
    EXPECT_NEAR(shift / edges, 0, 2) << name;
    EXPECT_NEAR(channelMean(actual, 3), channelMean(expected, 3), 1) << name;
  }
  EXPECT_EQ(probeVideo(folder, "a.mov").at("profile"), "4444");
}

TEST_F(Delivery, TheMp4PlaysAndSeeksInChromiumAndTheAnimationsShow) {
  folder.write("b.toml", R"(technique = "blades"
blades.count = 0
output = { width = 64, height = 36 }
time.duration = 3
camera = { elevation = 0, fov = 20 }
animate.output.background = [[0, "#20c040"], [1, "#20c040"], [2, "#d03090"]]
)");
  succeed("render b.toml --output=b.{mp4,gif,webp,apng}");
  folder.write("play.html", R"(<video src="b.mp4" muted></video><img src="b.gif"><img src="b.webp"><img src="b.apng">
<script src="play.js"></script>)");
  folder.write("play.js", readFile(SWARD_SOURCE_DIR "/tests/browser/play.js"));
  std::istringstream seen(outputOf("timeout 120 " + kChromium + R"sh( \
      --allow-file-access-from-files --remote-debugging-pipe --enable-logging=stderr "file://$PWD/play.html" \
      3< <(until grep -qs 'seen .* end' log; do sleep 0.1; [[ -d $PWD ]] || break; done) 4>/dev/null 2>log || true
    sed -n 's/.*"seen \(.*\) end".*/\1/p' log)sh"));
  ASSERT_NE(seen.str(), "") << folder.read("log");
  SCOPED_TRACE(seen.str());
  for (const auto& [expected, slack] :
       {std::pair{3, 0}, {0xd0, 6}, {0x30, 6}, {0x90, 6}, {0x20, 6}, {0xc0, 6}, {0x40, 6}, {64, 0}, {64, 0}, {64, 0}}) {
    double value = -1;
    seen >> value;
    EXPECT_NEAR(value, expected, slack);
  }
}

TEST_P(LongClip, TakesNoMoreMemoryThanAShortOne) {
  const auto peakKilobytes = [&](int frames) {
    // Left to itself, glibc's allocator keeps a few megabytes more or less from run to run.
    succeed(
        fmt::format("MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=65536 command time -f %M -o peak "
                    "sward render a.toml --backend cpu --threads 2 --set technique=terrain "
                    "--set output.width=160 --set output.height=120 --set output.samples=1 --set camera.distance=60 "
                    "--set camera.elevation=80 --set time.frames={} {} >/dev/null",
                    frames, GetParam()));
    return std::stod(folder.read("peak"));
  };
  // The further frames would take 41 MB, or 15 MB as Y'CbCr, 12 MB as APNG and 5.6 MB as WebP.
  EXPECT_LT(peakKilobytes(600), peakKilobytes(60) + 4500);
}

INSTANTIATE_TEST_SUITE_P(Formats, LongClip,
                         testing::Values("-o a.mp4", "-o a.webm", "-o a.mov --set video.codec=prores",
                                         "-o a.mkv --set video.codec=ffv1", "-o a.mp4 --set video.max_size=1GB",
                                         "-o a.gif", "-o a.webp --set video.crf=1", "-o a.apng", "-o 'f/####.png'",
                                         "-o -"));

}  // namespace sward::test
