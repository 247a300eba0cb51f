#include "motion/moment.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <random>

#include "scene/scenes.h"

namespace sward::test {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

double azimuthOf(const CameraPose& pose) {
  return std::fmod(std::atan2(pose.right.z, pose.right.x) / kRadiansPerDegree + 360, 360);
}

CameraPose poseAt(const Scene& scene, double seconds) {
  return momentAt(scene, 0, seconds * scene.time.fps.value()).camera;
}

std::string cameraKey(double seconds, glm::dvec3 at, const std::string& more = "") {
  return fmt::format("[[camera.keys]]\ntime = {}\nposition = [{}, {}, {}]\ntarget = [0, 0, 0]\n{}\n", seconds, at.x,
                     at.y, at.z, more);
}

void expectNear(const glm::dvec3& actual, const glm::dvec3& expected, double tolerance = 1e-9) {
  EXPECT_LE(glm::distance(actual, expected), tolerance) << actual.x << ' ' << actual.y << ' ' << actual.z;
}

void expectLeftHandedAxes(const CameraPose& pose) {
  EXPECT_NEAR(glm::length(pose.right), 1, 1e-9);
  EXPECT_NEAR(glm::length(pose.up), 1, 1e-9);
  EXPECT_NEAR(glm::length(pose.forward), 1, 1e-9);
  expectNear(glm::cross(pose.right, pose.up), pose.forward);
}

TEST(Orbit, StandsWhereItsFormulaSays) {
  const CameraPose pose = momentAt(sceneOf("camera.azimuth = 10\ntime.start = 1"), 60).camera;
  const double azimuth = (10 + 3 * 8) * kRadiansPerDegree, elevation = 22 * kRadiansPerDegree;
  const glm::dvec3 away(std::cos(elevation) * std::sin(azimuth), std::sin(elevation),
                        -std::cos(elevation) * std::cos(azimuth));
  expectNear(pose.position, glm::dvec3(0, 1, 0) + 20.0 * away);
  expectNear(pose.forward, -away);
  expectLeftHandedAxes(pose);
  expectLeftHandedAxes(momentAt(sceneOf("camera.elevation = 90"), 7).camera);
}

TEST(Orbit, AnAnimatedSpeedAddsUp) {
  const Scene scene = sceneOf("animate.camera.speed = [[1, 10], [3, 0]]");
  EXPECT_NEAR(azimuthOf(poseAt(scene, 2)), 17.5, 1e-9);
  EXPECT_NEAR(azimuthOf(poseAt(scene, 4)), 20, 1e-9);
}

TEST(Turntable, StopsOneStepShortOfAFullTurn) {
  const Scene scene = sceneOf("camera.path = 'turntable'\ntime.frames = 120");
  EXPECT_NEAR(azimuthOf(momentAt(scene, 119).camera), 357, 1e-9);
  EXPECT_EQ(momentAt(scene, 0).loopSeconds, 4);
}

TEST(Time, IsExactAtTelevisionRates) {
  EXPECT_EQ(momentAt(sceneOf("time.fps = 29.97"), 30'000 * 36).seconds, 1001 * 36);
}

TEST(Time, TheTenthHourStepsAsEvenlyAsTheFirst) {
  const Scene scene = sceneOf("time.start = 36000");
  for (int frame = 0; frame < 30; ++frame) {
    const double step = momentAt(scene, frame + 1).phaseTurns(2) - momentAt(scene, frame).phaseTurns(2);
    EXPECT_NEAR(step - std::floor(step), 1 / (30 * std::numbers::pi), 1e-9);
  }
}

TEST(Loop, EndsExactlyAsItStarts) {
  std::mt19937 random(1);
  const std::string paths[] = {"camera.path = 'turntable'", "camera.speed = 0",
                               cameraKey(0.1, {1, 2, 3}) + cameraKey(0.4, {3, 2, 1})};
  for (int trial = 0; trial < 300; ++trial) {
    const Scene scene = sceneOf(fmt::format("time = {{ loop = true, fps = 29.97, frames = {}, start = {} }}\n{}",
                                            30 + random() % 1800, double(random() % 100'000) / 7, paths[trial % 3]));
    const Moment first = momentAt(scene, 0), last = momentAt(scene, frameCount(scene));
    const double rate = double(random() % 2000) / 100 - 10;
    EXPECT_EQ(first.phaseTurns(rate), last.phaseTurns(rate));
    EXPECT_EQ(first.camera.position, last.camera.position);
    EXPECT_EQ(first.camera.right, last.camera.right);
  }
}

TEST(Loop, ASlowWaveStillMakesOneCycle) {
  const Moment quarter = momentAt(sceneOf("time = { loop = true, frames = 4 }\ncamera.speed = 0"), 1);
  EXPECT_EQ(quarter.phaseTurns(0.01), 0.25);
  EXPECT_EQ(quarter.phaseTurns(-0.01), 0.75);
  EXPECT_EQ(quarter.phaseTurns(0), 0);
}

TEST(Animate, IsLinearRoundsWholeNumbersAndHoldsAtTheEnds) {
  const Scene scene = sceneOf(
      "[animate]\n'shell.layers' = [[1, 4], [2, 7]]\noutput.background = [[0, '#000'], [2, '#f00']]\n"
      "camera.target = [[0, [0, 0, 0]], [4, [4, 0, 0]]]");
  EXPECT_EQ(momentAt(scene, 0).scene.plants.shell.layers, 4);
  EXPECT_EQ(momentAt(scene, 46).scene.plants.shell.layers, 6);
  EXPECT_EQ(momentAt(scene, 149).scene.plants.shell.layers, 7);
  EXPECT_EQ(momentAt(scene, 30).scene.output.background, (Color{0.5, 0, 0}));
  const CameraPose pose = momentAt(scene, 30).camera;
  expectNear(pose.position + 20.0 * pose.forward, {1, 0, 0});
}

TEST(Keys, APathPassesThroughThemAndStaysBetweenNeighbours) {
  std::mt19937 random(2);
  const char* eases[] = {"smooth", "smooth", "linear", "in", "out", "in-out"};
  for (int trial = 0; trial < 100; ++trial) {
    std::string toml = fmt::format("time = {{ duration = 20, loop = {} }}\n", trial % 2 == 0);
    double seconds = 0;
    for (int key = 0; key < 6; ++key, seconds += 0.1 + double(random() % 30) / 10) {
      const glm::dvec3 position{double(random() % 9) - 4, 1 + random() % 3, double(random() % 9) - 4};
      toml += cameraKey(seconds, position, fmt::format("ease = '{}'\nroll = {}", eases[random() % 6], random() % 90));
    }
    const Scene scene = sceneOf(toml);
    for (size_t key = 0; key + 1 < scene.camera.keys.size(); ++key) {
      const CameraKey &from = scene.camera.keys[key], &to = scene.camera.keys[key + 1];
      expectNear(poseAt(scene, from.seconds).position, from.position);
      for (int step = 1; step < 10; ++step) {
        const CameraPose pose = poseAt(scene, std::lerp(from.seconds, to.seconds, step / 10.0));
        expectNear(pose.position, glm::clamp(pose.position, glm::min(from.position, to.position),
                                             glm::max(from.position, to.position)));
        expectNear(pose.forward, -glm::normalize(pose.position));
        expectLeftHandedAxes(pose);
      }
    }
  }
}

TEST(Keys, AHoldIsPerfectlyStill) {
  const Scene scene =
      sceneOf(cameraKey(0, {9, 1, 0}) + cameraKey(1, {2, 3, -4}) + cameraKey(3, {2, 3, -4}) + cameraKey(4, {-9, 5, 0}));
  for (int frame = 31; frame <= 90; ++frame) {
    EXPECT_EQ(momentAt(scene, frame).camera.position, momentAt(scene, 30).camera.position);
    EXPECT_EQ(momentAt(scene, frame).camera.up, momentAt(scene, 30).camera.up);
  }
}

TEST(Keys, EaseShapesTheMove) {
  const auto quarterWay = [](const std::string& ease) {
    return poseAt(sceneOf(cameraKey(0, {0, 1, -5}, "ease = '" + ease + "'") + cameraKey(4, {64, 1, -5})), 1).position.x;
  };
  EXPECT_DOUBLE_EQ(quarterWay("linear"), 16);
  EXPECT_DOUBLE_EQ(quarterWay("In_Out"), 10);  // 3 t^2 - 2 t^3
  EXPECT_DOUBLE_EQ(quarterWay("in"), 7);       // 2 t^2 - t^3
  EXPECT_DOUBLE_EQ(quarterWay("out"), 19);     // t + t^2 - t^3
}

TEST(Keys, GiveFieldOfViewAndRoll) {
  const CameraPose pose =
      poseAt(sceneOf(cameraKey(0, {0, 0, -5}) + cameraKey(2, {0, 0, -5}, "fov = 35\nroll = 180")), 1);
  EXPECT_DOUBLE_EQ(pose.fovDegrees, 45);
  expectNear(pose.up, {1, 0, 0});
}

TEST(Keys, AClosedPathKeepsItsVelocityAcrossTheSeam) {
  const std::string open = "time = { loop = true, duration = 4 }\n" + cameraKey(0, {0, 2, -5}) +
                           cameraKey(0.7, {5, 3, 0}) + cameraKey(2, {0, 2, 5}) + cameraKey(3, {-5, 1, 0});
  for (const std::string& toml : {open, open + cameraKey(4, {0, 2, -5})}) {
    const Scene scene = sceneOf(toml);
    constexpr double kStep = 1e-5;
    const glm::dvec3 leaving = (poseAt(scene, kStep).position - poseAt(scene, 0).position) / kStep;
    const glm::dvec3 arriving = (poseAt(scene, 4).position - poseAt(scene, 4 - kStep).position) / kStep;
    EXPECT_GT(glm::length(leaving), 1);
    expectNear(arriving, leaving, 1e-2);
  }
}

TEST(Keys, ThePictureIsSteadyThroughThePole) {
  for (const double miss : {0.0, 1e-9, -1e-3, 0.05, -0.5}) {
    for (const std::string& middle : {std::string(), cameraKey(2.5, {miss, 5, 0})}) {
      const Scene scene = sceneOf(cameraKey(0, {miss, 5, -8}) + middle + cameraKey(5, {miss, 5, 8}));
      for (int frame = 0; frame < 150; ++frame) {
        const CameraPose pose = momentAt(scene, frame).camera;
        expectLeftHandedAxes(pose);
        EXPECT_GT(glm::dot(pose.up, momentAt(scene, frame + 1).camera.up), std::cos(6 * kRadiansPerDegree))
            << miss << ' ' << frame;
      }
      EXPECT_NEAR(momentAt(scene, 150).camera.right.y, 0, 1e-9);
      EXPECT_GT(momentAt(scene, 150).camera.up.y, 0);
    }
  }
}

}  // namespace
}  // namespace sward::test
