#include "motion/moment.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "motion/camera.h"
#include "motion/rate.h"
#include "scene/keys/animation.h"

namespace sward {
namespace {

double fractionOf(double turns) {
  const double fraction = turns - std::floor(turns);
  return fraction < 1 ? fraction : 0;  // just below zero, the difference rounds up to 1
}

Travel travelOf(const Rate& rate, const Moment& moment) {
  if (rate.isSteady()) return {.rate = rate.at(0)};
  Travel travel{.steady = false,
                .reverses = rate.reverses(),
                .rate = rate.integral(moment.seconds - kTipLagSeconds, moment.seconds) / kTipLagSeconds};
  if (!moment.loopSeconds) {
    travel.sinceZero = rate.integral(0, moment.seconds);
    return travel;
  }
  const double start = moment.scene.time.start;
  travel.sinceLoopStart = rate.integral(start, start + moment.loopShare * *moment.loopSeconds);
  travel.overLoop = rate.integral(start, start + *moment.loopSeconds);
  return travel;
}

void setTravels(Moment& moment) {
  const Scene& scene = moment.scene;
  const Surroundings& around = scene.surroundings;
  moment.wind = travelOf(Rate(termOf(scene, "wind.speed", around.wind.speed), {}), moment);
  moment.gusts = travelOf(
      Rate(termOf(scene, "gust.speed", around.gust.speed), termOf(scene, "gust.wavelength", around.gust.wavelength)),
      moment);
  moment.vortex = travelOf(Rate(termOf(scene, "vortex.speed", around.vortex.degreesPerSecond), {}), moment);
}

// The nearest whole number, but never none.
double wholeCycles(double cycles) { return std::copysign(std::max(1.0, std::round(std::abs(cycles))), cycles); }

}  // namespace

double Moment::phaseTurns(double radiansPerUnit, const Travel& travel) const {
  if (travel.steady) {
    const double turnsPerSecond = radiansPerUnit * travel.rate / (2 * std::numbers::pi);
    if (!loopSeconds || turnsPerSecond == 0) return fractionOf(turnsPerSecond * seconds);
    return fractionOf(wholeCycles(turnsPerSecond * *loopSeconds) * loopTurns);
  }
  const double turnsPerUnit = radiansPerUnit / (2 * std::numbers::pi);
  if (!loopSeconds) return fractionOf(turnsPerUnit * travel.sinceZero);
  const double cycles = turnsPerUnit * travel.overLoop;
  // To and fro may add up to nothing, which no factor makes whole, so what is lacking is spread over the loop.
  if (travel.reverses || cycles == 0) {
    return fractionOf(turnsPerUnit * travel.sinceLoopStart + (std::round(cycles) - cycles) * loopShare);
  }
  return fractionOf(wholeCycles(cycles) * (scene.time.start / *loopSeconds + travel.sinceLoopStart / travel.overLoop));
}

Moment momentAt(const Scene& scene, int64_t frameNumber, double frameFraction) {
  Moment moment{.scene = scene, .seconds = secondsAt(scene, double(frameNumber) + frameFraction)};
  animate(moment.scene, scene.animation, moment.seconds);

  // Whole periods are dropped from the frame number, where that is exact.
  const int64_t frames = frameCount(scene);
  const double period = clipSeconds(scene);
  const double frameInPeriod = double((frameNumber % frames + frames) % frames) + frameFraction;
  moment.loopTurns = fractionOf(fractionOf(scene.time.start / period) + frameInPeriod / double(frames));
  moment.loopShare = frameInPeriod / double(frames);
  if (loops(scene)) moment.loopSeconds = period;
  setTravels(moment);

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
