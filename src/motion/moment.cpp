#include "motion/moment.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "motion/camera.h"
#include "scene/animation.h"

namespace sward {
namespace {

double fractionOf(double turns) {
  const double fraction = turns - std::floor(turns);
  return fraction < 1 ? fraction : 0;  // just below zero, the difference rounds up to 1
}

}  // namespace

double Moment::phaseTurns(double radiansPerSecond) const {
  const double turnsPerSecond = radiansPerSecond / (2 * std::numbers::pi);
  if (!loopSeconds || turnsPerSecond == 0) return fractionOf(turnsPerSecond * seconds);
  const double cycles = std::max(1.0, std::round(std::abs(turnsPerSecond) * *loopSeconds));
  return fractionOf(std::copysign(cycles, turnsPerSecond) * loopTurns);
}

Moment momentAt(const Scene& scene, int64_t frameNumber, double frameFraction) {
  Moment moment{.scene = scene, .seconds = secondsAt(scene, double(frameNumber) + frameFraction)};
  animate(moment.scene, scene.animation, moment.seconds);

  // Whole periods are dropped from the frame number, where that is exact.
  const int64_t frames = frameCount(scene);
  const double period = clipSeconds(scene);
  const double frameInPeriod = double((frameNumber % frames + frames) % frames) + frameFraction;
  moment.loopTurns = fractionOf(fractionOf(scene.time.start / period) + frameInPeriod / double(frames));
  if (loops(scene)) moment.loopSeconds = period;

  const CameraSettings& camera = moment.scene.camera;
  switch (camera.path) {
    case CameraPath::orbit: {
      const double seconds = moment.loopSeconds ? secondsAt(scene, frameInPeriod) : moment.seconds;
      moment.camera = orbitPose(camera, orbitDegreesAt(scene, seconds));
      break;
    }
    case CameraPath::turntable:
      moment.camera = orbitPose(camera, 360 * camera.turns * moment.loopTurns);
      break;
    case CameraPath::keys:
      moment.camera = keyedPose(moment.scene, moment.loopSeconds ? moment.loopTurns * period : moment.seconds);
      break;
  }
  return moment;
}

}  // namespace sward
