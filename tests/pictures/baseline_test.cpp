#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <random>

#include "diff/agreement.h"
#include "support/shell.h"

namespace sward {
namespace {

// The same scene in the baseline's words and in sward's.
class TwinScene {
 public:
  TwinScene(const std::string& technique, uint32_t seed) : random_(seed) {
    set("technique", "technique", technique);
    set("seed", "seed", whole(0, 1'000'000));
    set("view", "output.view", seed % 3 == 2 ? "heat" : "color");
    set("samples", "output.samples", whole(0, 3) == 0 ? 1 : 4);
    const bool portrait = whole(0, 3) == 0;
    set("width", "output.width", width = portrait ? whole(150, 300) : whole(300, 560));
    set("height", "output.height", height = portrait ? whole(300, 480) : whole(170, 320));
    const auto wind = number(0, 2);
    if (technique != "terrain") set("wind", "wind.strength", wind);
    set("fps", "time.fps", whole(10, 60));
    setCamera(seed % 5);
    if (technique == "shell") {
      set("layers", "shell.layers", whole(1, 48));
      set("density", "shell.density", number(0.1, 1));
    } else if (technique != "terrain") {
      set("count", technique + ".count", whole(0, technique == "blades" ? 40'000 : 12'000));
      set("radius", technique + ".radius", number(technique == "billboard" ? 20 : 5, 33));
    }
    const int frame = whole(0, 999);
    baseline += fmt::format(" first={}", frame);
    sward += fmt::format(" --set time.frames=1000 --frames {}", frame);
  }

  std::string baseline = "baseline";
  std::string sward = "sward render scene.toml --backend cpu -o -";
  int width = 0;
  int height = 0;

 private:
  // The standard distributions differ between libraries.
  int whole(int least, int most) { return least + int(random_() % uint32_t(most - least + 1)); }
  double number(double least, double most) { return whole(int(least * 100), int(most * 100)) / 100.0; }

  template <typename Value>
  void set(const std::string& argument, const std::string& key, const Value& value) {
    baseline += fmt::format(" {}={}", argument, value);
    sward += fmt::format(" --set {}={}", key, value);
  }

  void setCamera(uint32_t kind) {
    struct Place {
      double lowest, highest, nearest, farthest;
    };
    // Usual, low, overhead, inside the grass, and far.
    constexpr std::array<Place, 5> kPlaces{
        {{10, 50, 10, 30}, {0, 5, 6, 25}, {75, 90, 5, 40}, {0, 15, 0.5, 3}, {15, 60, 45, 90}}};
    const Place place = kPlaces[kind];
    set("elevation", "camera.elevation", number(place.lowest, place.highest));
    set("distance", "camera.distance", number(place.nearest, place.farthest));
    set("azimuth", "camera.azimuth", number(0, 360));
    set("speed", "camera.speed", number(0, 20));
    set("fov", "camera.fov", number(30, 90));
    const double targetHeight = number(0.3, 1.5);
    baseline += fmt::format(" target_y={}", targetHeight);
    sward += fmt::format(" --set camera.target=[0,{},0]", targetHeight);
  }

  std::mt19937 random_;
};

std::vector<Image> rawFrames(const std::string& command, int width, int height) {
  const test::Folder folder;
  folder.write("scene.toml", "");
  const test::Outcome outcome = folder.run(command);
  const size_t size = size_t(width) * height * Image::kChannels;
  if (outcome.exitCode != 0 || outcome.out.empty() || outcome.out.size() % size != 0)
    throw std::runtime_error(command + ": " + outcome.err);
  std::vector<Image> frames;
  for (size_t start = 0; start < outcome.out.size(); start += size) {
    std::memcpy(frames.emplace_back(width, height).bytes().data(), &outcome.out[start], size);
  }
  return frames;
}

std::vector<Agreement> agreements(const std::string& baseline, const std::string& sward, int width, int height) {
  std::vector<Image> expected = rawFrames(baseline, width, height);
  const std::vector<Image> actual = rawFrames(sward, width, height);
  std::vector<Agreement> found;
  for (size_t frame = 0; frame < expected.size(); ++frame) {
    // The baseline leaves the black of its heat view transparent.
    const std::span<uint8_t> bytes = expected[frame].bytes();
    for (uint8_t* alpha = bytes.data() + 3; alpha < bytes.data() + bytes.size(); alpha += 4) *alpha = 255;
    found.push_back(agreementOf(expected[frame], actual.at(frame)));
  }
  return found;
}

class Baseline : public testing::TestWithParam<std::string> {};

TEST_P(Baseline, AgreesAtTheDefaults) {
  for (const std::string view : {"color", "heat"}) {
    // With its near plane at 0.1 m, the baseline's depth buffer cannot tell some cards apart. Nothing is within 5 m.
    for (const Agreement& agreement :
         agreements(fmt::format("baseline technique={} view={} fps=1 frames=3 near=5", GetParam(), view),
                    fmt::format("sward render scene.toml --backend cpu -o - --set technique={} --set output.view={} "
                                "--set time.fps=1 --set time.frames=3 --set camera.near=5",
                                GetParam(), view),
                    1920, 1080)) {
      EXPECT_TRUE(agreement.agrees()) << view << ": " << agreement.psnr << " dB, " << agreement.worstWindow
                                      << " in a window";
    }
  }
}

// Fifteen seeds pair each kind of camera with each view. SWARD_TEST_SEEDS asks for more.
TEST_P(Baseline, AgreesOnRandomScenes) {
  const char* asked = std::getenv("SWARD_TEST_SEEDS");
  for (uint32_t seed = 0; seed < (asked != nullptr ? std::stoul(asked) : 15); ++seed) {
    const TwinScene scene(GetParam(), seed);
    const Agreement agreement = agreements(scene.baseline, scene.sward, scene.width, scene.height).front();
    EXPECT_TRUE(agreement.agrees()) << agreement.psnr << " dB, " << agreement.worstWindow
                                    << " in a window: " << scene.baseline;
  }
}

INSTANTIATE_TEST_SUITE_P(Classic, Baseline, testing::Values("shell", "billboard", "terrain", "hybrid", "blades"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sward
