#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "compare/agreement.h"
#include "media/input.h"
#include "media/png.h"
#include "support/backends.h"
#include "support/shell.h"

namespace sward {
namespace {

namespace fs = std::filesystem;

Image rings(bool withAlpha) {
  Image image(96, 64);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const auto wave = uint8_t(127.5 + 127 * std::cos(0.2 * std::hypot(x - 40, y - 30)));
      const std::array<uint8_t, 4> texel = withAlpha ? std::array<uint8_t, 4>{uint8_t(2 * x), 160, uint8_t(y), wave}
                                                     : std::array<uint8_t, 4>{wave, wave, wave, 255};
      std::copy(texel.begin(), texel.end(), image.pixel(x, y));
    }
  }
  return image;
}

class EveryBackend : public testing::TestWithParam<std::string> {
 protected:
  // One command draws them all, since a Direct3D process under Wine is slow to compile its shaders.
  void render(const std::string& backend, const std::string& arguments) const {
    const test::Outcome outcome = folder.run(test::swardCommand(backend) + " " + arguments);
    ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
  }

  test::Folder folder;
};

TEST_P(EveryBackend, AgreesWithCpuOnEveryFeatureAndRepeatsItself) {
  folder.write("features.toml", test::readFile(SWARD_SOURCE_DIR "/tests/pictures/features.toml"));
  writePng(folder.path() / "picture.png", rings(true));
  writePng(folder.path() / "map.png", rings(false));
  render("cpu", "features.toml --threads 1 -o 'cpu/{variant}.png'");
  render(GetParam(), "features.toml -o 'first/{variant}.png'");
  render(GetParam(), "features.toml -o 'second/{variant}.png'");

  std::set<std::vector<uint8_t>> distinct;
  size_t count = 0;
  for (const fs::directory_entry& file : fs::directory_iterator(folder.path() / "cpu")) {
    const fs::path name = file.path().filename();
    const Image expected = readImage(file.path());
    const Image first = readImage(folder.path() / "first" / name);
    const Agreement agreement = agreementOf(expected, first);
    EXPECT_TRUE(GetParam() == "cpu" ? first == expected : agreement.agrees())
        << name << ": " << agreement.psnr << " dB, " << agreement.worstWindow << " in a window";
    EXPECT_TRUE(first == readImage(folder.path() / "second" / name)) << name;
    distinct.emplace(expected.bytes().begin(), expected.bytes().end());
    ++count;
  }
  EXPECT_GE(count, 40U);
  EXPECT_EQ(distinct.size(), count) << "a feature changed no pixel";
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

INSTANTIATE_TEST_SUITE_P(Pictures, EveryBackend, testing::ValuesIn(test::testBackends()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sward
