#include <fmt/format.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include "drawing.h"
#include "render/cpu/cpu_backend.h"

namespace sward::test {
namespace {

const std::string kSmallScene = R"(
  output = { width = 211, height = 150 }
  camera = { elevation = 9, distance = 6 }
  meadow = { detail = 0.3, distance = 40 }
  lod = { blade_density = 20, middle_distance = 50 })";

class EveryTechnique : public testing::TestWithParam<std::string> {
 protected:
  Drawing small(std::vector<std::string> overrides = {}) const {
    overrides.push_back("technique=" + GetParam());
    return Drawing(kSmallScene, overrides);
  }
  static std::vector<std::string> everything() {
    return {"light.enabled=true",
            "sky.enabled=true",
            "fog.enabled=true",
            "ground.enabled=true",
            "gust.enabled=true",
            "vortex.enabled=true",
            "shell.fins=true",
            "shell.layers=8",
            "billboard.mipmaps=coverage",
            "billboard.alpha=blend",
            "trample=[{keys=[{time=0,position=[-2,0,0]},{time=1,position=[2,0,1]}]}]"};
  }
};

TEST_P(EveryTechnique, HasTheSamePixelsAtEveryVectorWidthAndThreadCount) {
  for (const auto& overrides : {std::vector<std::string>{}, {"output.view=heat", "output.samples=1"}, everything()}) {
    const Drawing drawing = small(overrides);
    const Image expected = drawing.image(7);
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      EXPECT_EQ(openCpuBackend()->device(), target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target));
      EXPECT_TRUE(drawing.image(7) == expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
    const tbb::global_control allow(tbb::global_control::max_allowed_parallelism, 5);
    for (const int threads : {1, 5}) {
      EXPECT_TRUE(tbb::task_arena(threads).execute([&] { return small(overrides).image(7); }) == expected) << threads;
    }
  }
}

TEST_P(EveryTechnique, DrawsAFrameAloneAsInASequence) {
  const Drawing sequence = small(everything());
  for (int frame = 0; frame < 3; ++frame) sequence.image(frame);
  EXPECT_TRUE(sequence.image(3) == small(everything()).image(3));
}

TEST_P(EveryTechnique, ClosesItsLoopAndStillMoves) {
  for (const int seconds : {1, 7, 60}) {
    std::vector<std::string> overrides = everything();
    overrides.insert(overrides.end(), {"time.loop=true", "camera.speed=0", fmt::format("time.duration={}", seconds)});
    const Drawing drawing = small(overrides);
    const Image start = drawing.image(0);
    EXPECT_TRUE(drawing.image(int64_t{30} * seconds) == start) << seconds;
    EXPECT_GT(meanDifference(start, drawing.image(8)), 0.1) << seconds;
  }
}

TEST_P(EveryTechnique, MovesAsSmoothlyTenHoursIn) {
  if (GetParam() == "terrain") {
    EXPECT_NEAR(flicker(small({"time.start=36000"}), 3) / flicker(small(), 3), 1, 0.01);
    return;
  }
  // At 600 frames a second, a time in floats would hold still for a frame or two and then jump.
  const Drawing late = small({"time.start=36000", "time.fps=600", "camera.speed=0", "gust.enabled=true"});
  std::vector<double> steps;
  for (int frame = 0; frame < 5; ++frame) steps.push_back(meanDifference(late.image(frame), late.image(frame + 1)));
  EXPECT_LT(*std::max_element(steps.begin(), steps.end()), 2.5 * *std::min_element(steps.begin(), steps.end()));
}

TEST_P(EveryTechnique, HonoursEachSurrounding) {
  const std::vector<std::string> off{"light.enabled=false", "sky.enabled=false", "fog.enabled=false",
                                     "ground.enabled=false", "gust.enabled=false"};
  const Image bare = small(off).image();
  for (const std::string words : {"light", "sky", "fog", "ground", "gust", "vortex"}) {
    std::vector<std::string> overrides = off;
    std::erase(overrides, words + ".enabled=false");
    overrides.push_back(words + ".enabled=true");
    const bool nothingToBlow = GetParam() == "terrain" && (words == "gust" || words == "vortex");
    EXPECT_EQ(small(overrides).image() == bare, nothingToBlow) << words;
  }
}

INSTANTIATE_TEST_SUITE_P(Grass, EveryTechnique,
                         testing::Values("shell", "billboard", "terrain", "hybrid", "blades", "raymarch", "lod",
                                         "meadow"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sward::test
