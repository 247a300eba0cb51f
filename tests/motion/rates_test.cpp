#include <gtest/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "motion/moment.h"
#include "scene/load/load.h"

namespace sward::test {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

Scene sceneFrom(const std::string& toml) { return loadSceneText(toml, "test.toml").front().scene; }

// Of a wave that makes one turn for each unit of travel.
double turnsBetween(const Scene& scene, Travel Moment::* travel, int64_t first, int64_t second) {
  const Moment from = momentAt(scene, first), to = momentAt(scene, second);
  return std::remainder(to.phaseTurns(kTurn, to.*travel) - from.phaseTurns(kTurn, from.*travel), 1);
}

TEST(Rates, AWindThatCalmsSlowsFromFrameToFrame) {
  const Scene scene = sceneFrom("time = { fps = 10, duration = 14 }\nanimate.wind.speed = [[10, 1], [12, 0.2]]");
  for (int frame = 0; frame < 139; ++frame) {
    const double speed = std::clamp(1 - 0.4 * ((frame + 0.5) / 10 - 10), 0.2, 1.0);
    EXPECT_NEAR(turnsBetween(scene, &Moment::wind, frame, frame + 1), speed / 10, 1e-9) << frame;
  }
}

TEST(Rates, GustsPassAtTheirSpeedOverTheirWavelength) {
  const Scene scene =
      sceneFrom("time = { fps = 1, duration = 20 }\ngust.speed = 2\nanimate.gust.wavelength = [[0, 0.1], [10, 100.1]]");
  EXPECT_NEAR(momentAt(scene, 10).gusts.sinceZero, 2.0 / 10 * std::log(1001.0), 1e-8);
  EXPECT_NEAR(momentAt(sceneFrom("animate.vortex.speed = [[0, 90], [2, -30]]"), 90).vortex.sinceZero, 60 - 30, 1e-9);
}

TEST(Rates, ALoopClosesWithoutAJump) {
  const std::string loop = "time = { fps = 100, duration = 4, start = 1, loop = true }\ncamera.speed = 0\n";
  const Scene calming = sceneFrom(loop + "animate.wind.speed = [[1, 1], [3, 0.2], [5, 1]]");
  const Scene swinging = sceneFrom(loop + "animate.vortex.speed = [[1, 1], [3, -1.2], [5, 1]]");
  for (int frame = 0; frame < 400; ++frame) {
    EXPECT_NEAR(turnsBetween(calming, &Moment::wind, frame, frame + 1), 0.005, 0.0034) << frame;
    EXPECT_NEAR(turnsBetween(swinging, &Moment::vortex, frame, frame + 1), 0, 0.012) << frame;
  }
}

double degreesBetween(const Scene& scene, int frame) {
  const double cosine = glm::dot(momentAt(scene, frame).camera.forward, momentAt(scene, frame + 1).camera.forward);
  return std::acos(std::min(cosine, 1.0)) * 360 / kTurn;
}

TEST(Pans, AWideTurnIsEven) {
  for (const auto& [target, degrees] :
       {std::pair("[0, 1, -5]", 180), {"[-700, 1, -700]", 135}, {"[1, 1, 0]", 90}, {"[0, -4, 0]", 90}}) {
    const Scene scene = sceneFrom(std::string("camera.keys = [{ time = 0, position = [0, 1, 0], target = [0, 1, 5] },"
                                              "{ time = 2, position = [0, 1, 0], target = ") +
                                  target + " }]");
    for (int frame = 0; frame < 60; ++frame) EXPECT_NEAR(degreesBetween(scene, frame), degrees / 60.0, 1e-6) << target;
  }
}

TEST(Pans, GoOnWithoutAJoltFromAndIntoNarrowTurns) {
  const Scene scene = sceneFrom(R"(
    time.duration = 8
    camera.keys = [
      { time = 0, position = [0, 1, 0], target = [-3, 1, 5] }, { time = 2, position = [0, 1, 0], target = [0, 1, 6] },
      { time = 4, position = [0, 1, 0], target = [1, 1, -5] }, { time = 6, position = [0, 1, 0], target = [-1, 1, 5] },
      { time = 8, position = [0, 1, 0], target = [4, 1, 6] }])");
  for (int frame = 0; frame < 238; ++frame)
    EXPECT_NEAR(degreesBetween(scene, frame + 1), degreesBetween(scene, frame), 0.3) << frame;
}

TEST(Pans, ANarrowTurnAndAFlightPastATargetKeepLookingAtIt) {
  const Scene narrow = sceneFrom(
      "camera.keys = [{ time = 0, position = [0, 0, 0], target = [0, 0, 1] }, { time = 1, position = [0, 0, 0], target "
      "= [9, 0, 1] }]");
  EXPECT_NEAR(glm::distance(momentAt(narrow, 15).camera.forward, glm::normalize(glm::dvec3(4.5, 0, 1))), 0, 1e-12);
  const Scene past = sceneFrom(
      "camera.keys = [{ time = 0, position = [-9, 1, 0], target = [0, 0, 2] }, { time = 1, position = [9, 1, 0], "
      "target = [0, 0, 2] }]");
  const CameraPose pose = momentAt(past, 12).camera;
  EXPECT_NEAR(glm::distance(pose.forward, glm::normalize(glm::dvec3(0, 0, 2) - pose.position)), 0, 1e-12);
}

}  // namespace
}  // namespace sward::test
