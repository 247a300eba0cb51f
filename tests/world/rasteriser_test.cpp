#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "drawing.h"

namespace sward::test {

// A crack would read one too few and an overlap one too many. Low, wide cameras have triangles behind the eye.
TEST(Rasteriser, CoversEachPixelOfAMeshExactlyOnce) {
  std::mt19937 random(1);
  for (int round = 0; round < 24; ++round) {
    const std::vector<std::string> camera{fmt::format("camera.azimuth={}", random() % 8 == 0 ? 0 : random() % 360),
                                          fmt::format("camera.elevation={}", 50 + random() % 41),
                                          fmt::format("camera.distance={}", 1 + random() % 9)};
    const Drawing layers(R"(
      technique = "shell"
      output = { width = 333, height = 250 }
      camera.target = [0, 1.5, 0]
      shell.layers = 3
      vortex.strength = 0.01)",
                         camera);
    ASSERT_GT(layers.frame().passes.back().draws.back().instanceCount, 1000);
    EXPECT_EQ(shareOf(layers.overdraw(), [](const uint8_t* count) { return count[0] == 3; }), 1) << round;
  }
}

TEST(Rasteriser, LeavesNoCrackBetweenPatchesOfGround) {
  for (const int height : {2, 30, 300}) {
    const Drawing ground(R"(
      technique = "meadow"
      output = { width = 480, height = 270, background = "transparent" }
      camera = { elevation = 50, fov = 40, far = 10000 }
      meadow.density = 0
      fog.enabled = false)",
                         {fmt::format("camera.distance={}", height)});
    for (int frame = 0; frame < 150; frame += 40) EXPECT_EQ(meanOf(ground.image(frame), 3), 255) << height;
  }
}

// Level, from 1 m up, with a 90 degree lens: a row y pixels under the middle sees ground 100 / y metres away.
TEST(Rasteriser, ClipsAtTheNearAndFarPlanes) {
  const Image image = Drawing(R"(
    technique = "terrain"
    output = { width = 20, height = 200, background = "transparent" }
    camera = { elevation = 0, distance = 1, fov = 90, near = 2, far = 10 })")
                          .image();
  EXPECT_EQ(meanOf(image, 3, 0, 110), 0);
  EXPECT_EQ(meanOf(image, 3, 110, 150), 255);
  EXPECT_EQ(meanOf(image, 3, 150, 200), 0);
}

// A slope limit on flat ground changes no strand, but with it no block is ever skipped.
TEST(Rasteriser, SkipsOnlyTheBlocksOfALayerThatAreEmpty) {
  for (const std::string elevation : {"1", "22", "88"}) {
    for (const std::string wind : {"layer", "strand"}) {
      const std::string scene = fmt::format(
          "output = {{ width = 640, height = 360 }}\nwind.strength = 3\ncamera.elevation = {}\nshell.wind = '{}'",
          elevation, wind);
      EXPECT_TRUE(Drawing(scene, {"technique=shell"}).image(9) ==
                  Drawing(scene, {"technique=shell", "ground.hills=0", "ground.max_slope=80"}).image(9))
          << elevation << wind;
    }
  }
}

TEST(SubFrames, AverageTheCoverageOfAnEdge) {
  // The far plane ends the ground at row 100 + 100 / far.
  for (const int supersample : {2, 3, 4}) {
    const Image image = Drawing(R"(
      technique = "terrain"
      output = { width = 8, height = 200, samples = 1, background = "transparent" }
      camera = { elevation = 0, distance = 1, fov = 90 })",
                                {fmt::format("output.supersample={}", supersample),
                                 fmt::format("camera.far={}", 100 / (5 + 1.0 / supersample))})
                            .image();
    EXPECT_NEAR(meanOf(image, 3, 105, 106), 255 * (1 - 1.0 / supersample), 1) << supersample;
    EXPECT_EQ(meanOf(image, 3, 106, 200), 255);
  }
}

TEST(SubFrames, BlurOnlyWhatMoves) {
  const std::string scene = "technique = 'hybrid'\noutput = { width = 160, height = 90 }\nwind.strength = 0";
  EXPECT_TRUE(Drawing(scene, {"camera.speed=0", "time.shutter=1"}).image() ==
              Drawing(scene, {"camera.speed=0"}).image());
  const Drawing blurred(scene, {"camera.speed=200", "time.shutter=1"});
  EXPECT_LT(flicker(blurred, 2), 0.6 * flicker(Drawing(scene, {"camera.speed=200"}), 2));
}

}  // namespace sward::test
