#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <set>

#include "diff/agreement.h"
#include "media/input.h"
#include "support/backends.h"
#include "support/shell.h"

namespace sward {
namespace {

namespace fs = std::filesystem;

class EveryBackend : public testing::TestWithParam<std::string> {
 protected:
  // One command draws them all, since a Direct3D process under Wine is slow to compile its shaders.
  void render(const std::string& backend, const std::string& arguments) const {
    const test::Outcome outcome = folder.run(test::swardCommand(backend) + " " + arguments);
    ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
  }

  test::Folder folder;
};

// cpu must give the very pixels, whatever the compiler and the processor.
TEST_P(EveryBackend, DrawsTheReferencePicturesAndRepeatsItself) {
  const fs::path pictures = SWARD_SOURCE_DIR "/tests/pictures";
  for (const char* input : {"features.toml", "picture.png", "map.png"}) fs::copy(pictures / input, folder.path());
  render(GetParam(), "features.toml -o 'first/{variant}.png'");
  render(GetParam(), "features.toml --threads 1 -o 'second/{variant}.png'");

  std::set<std::vector<uint8_t>> distinct;
  for (const fs::directory_entry& file : fs::directory_iterator(folder.path() / "first")) {
    const fs::path name = file.path().filename();
    const Image expected = readImage(pictures / "references" / name);
    const Image first = readImage(file.path());
    const Agreement agreement = agreementOf(expected, first);
    EXPECT_TRUE(GetParam() == "cpu" ? first == expected : agreement.agrees())
        << name << ": " << agreement.psnr << " dB, " << agreement.worstWindow << " in a window";
    EXPECT_TRUE(first == readImage(folder.path() / "second" / name)) << name;
    distinct.emplace(expected.bytes().begin(), expected.bytes().end());
  }
  EXPECT_EQ(std::ssize(distinct), std::distance(fs::directory_iterator(pictures / "references"), {}))
      << "a feature changed no pixel, or a reference has no variant";
}

TEST_P(EveryBackend, CountsOverdrawExactly) {
  folder.write("above.toml", R"(
    output = { width = 200, height = 150, view = "overdraw" }
    camera = { elevation = 90, distance = 15, azimuth = 13 }
    variant = [
      { name = "shell", technique = "shell" },
      { name = "seven", technique = "shell", shell.layers = 7 },
      { name = "terrain", technique = "terrain" },
    ])");
  render(GetParam(), "above.toml -o '{variant}.png' --stats stats.json");
  // The mean, and the most at any pixel, so every pixel.
  const test::Outcome counts =
      folder.run(R"(tr -d ' \r\n' <stats.json | grep -oE '"overdraw":\{[^}]*' | grep -oE '[0-9.]+' | xargs)");
  EXPECT_EQ(counts.out, "24.0 24 7.0 7 1.0 1\n") << folder.read("stats.json");
}

// The answers that follow come from geometry and from published formulas, not from any earlier picture.
TEST_P(EveryBackend, DrawsWhatMathematicsPredicts) {
  folder.write("known.toml", R"(
    technique = "terrain"
    output = { width = 200, height = 200, background = "#000000" }
    camera = { elevation = 90, distance = 10, fov = 90, target = [0, 0, 0], speed = 0 }
    variant = [
      { name = "square", terrain.extent = 4, output.view = "heat", camera.azimuth = 30 },
      { name = "edge", terrain.extent = 30, output.view = "heat", camera.elevation = 30 },
      { name = "ball", terrain.extent = 0, trample = [{ radius = 3, color = "#ffffff", keys = [{ position = [0, 0, 0] }] }] },
      { name = "clear", terrain = { dark_color = "#ffffff", light_color = "#ffffff" } },
      { name = "haze", terrain = { dark_color = "#ffffff", light_color = "#ffffff" }, fog.distance = 20 },
    ])");
  render(GetParam(), "known.toml -o '{variant}.png'");
  const auto picture = [&](const std::string& name) { return readImage(folder.path() / (name + ".png")); };
  const auto sumOver = [](const Image& image, int left, int right, const auto& weightOf) {
    double sum = 0;
    for (int y = 0; y < image.height(); ++y) {
      for (int x = left; x < right; ++x) sum += weightOf(image.pixel(x, y)[0]);
    }
    return sum;
  };
  const auto layers = [](int red) { return red / 229.5; };
  constexpr double kPi = std::numbers::pi, kFocalPixels = 100;

  // A square of 8 m from 10 m away, however it is turned.
  EXPECT_NEAR(sumOver(picture("square"), 0, 200, layers), std::pow(0.8 * kFocalPixels, 2), 20);

  // The far edge of the ground, from 5 m up and looking 30 degrees down.
  const double depression = std::atan2(5, 30 + 10 * std::cos(kPi / 6));
  EXPECT_NEAR(sumOver(picture("edge"), 100, 101, layers), 100 + kFocalPixels * std::tan(kPi / 6 - depression), 0.6);

  // A sphere's outline is the cone that touches it. Pixels on the outline count whole.
  const double outline = kFocalPixels * std::tan(std::asin(3.0 / 7));
  EXPECT_NEAR(std::sqrt(sumOver(picture("ball"), 0, 200, [](int red) { return red > 0; }) / kPi), outline + 0.3, 0.5);

  // The Beer-Lambert law, along each pixel's own ray.
  const Image clear = picture("clear"), haze = picture("haze");
  for (const int x : {100, 150, 199}) {
    const double range = 10 * std::hypot(1, (x - 99.5) / kFocalPixels);
    EXPECT_NEAR(haze.pixel(x, 100)[0], clear.pixel(x, 100)[0] * std::exp(-range / 20), 1.5) << x;
  }
}

INSTANTIATE_TEST_SUITE_P(Pictures, EveryBackend, testing::ValuesIn(test::testBackends()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sward
