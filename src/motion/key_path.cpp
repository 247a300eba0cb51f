#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/trigonometry.h"
#include "motion/camera.h"

namespace sward {
namespace {

// Below this sine of its angle from the vertical, a line of sight has no heading.
constexpr double kVertical = 1e-6;

double levelLength(const glm::dvec3& direction) {
  return std::sqrt(direction.x * direction.x + direction.z * direction.z);
}

// The angle with this sine and cosine. Each step cubes the error of the one before.
double angleTurns(double sine, double cosine) {
  double turns = cosine < 0 ? 0.5 : 0;
  for (int step = 0; step < 5; ++step)
    turns += (sine * cosTurns(turns) - cosine * sinTurns(turns)) / (2 * std::numbers::pi);
  return turns;
}

// The orbit's azimuth, in turns, that faces this way.
double headingTurns(const glm::dvec3& direction) {
  const double length = levelLength(direction);
  return angleTurns(-direction.x / length, direction.z / length);
}

// `turns`, give or take whole turns, within half a turn of `reference`.
double nearestTurn(double turns, double reference) { return turns - std::round(turns - reference); }

std::optional<glm::dvec3> lineOfSight(const glm::dvec3& position, const glm::dvec3& target) {
  const double length = glm::length(target - position);
  return length > 1e-12 ? std::optional((target - position) / length) : std::nullopt;
}

enum Channel { kPosition = 0, kTarget = 3, kFov = 6, kRoll, kHeading, kPitch, kChannels };
using Channels = std::array<double, kChannels>;

glm::dvec3 pointIn(const Channels& values, int first) { return {values[first], values[first + 1], values[first + 2]}; }
glm::dvec3 sightIn(const Channels& values) { return pointIn(values, kTarget) - pointIn(values, kPosition); }

struct Knot {
  double seconds = 0;
  Channels values{};
  Ease ease = Ease::smooth;
};

// The keys as a sequence that, in a loop, goes on for ever in both directions.
class Knots {
 public:
  explicit Knots(const Scene& scene) : camera_(scene.camera), count_(int(scene.camera.keys.size())) {
    if (!loops(scene)) return;
    period_ = clipSeconds(scene);
    // A roll that has wound up does not unwind on the way back to the first key.
    rollPerPeriod_ = 360 * std::round((camera_.keys.back().rollDegrees - camera_.keys.front().rollDegrees) / 360);
    if (lastKeyClosesLoop(scene)) --count_;
  }

  // The same instant within the first period, or within the keys of an open path.
  double onPath(double seconds) const {
    const double first = camera_.keys.front().seconds;
    if (period_ == 0) return std::clamp(seconds, first, camera_.keys.back().seconds);
    return std::max(first, seconds - period_ * std::floor((seconds - first) / period_));
  }

  int indexAt(double seconds) const {
    const auto after = std::upper_bound(camera_.keys.begin(), camera_.keys.begin() + count_, seconds,
                                        [](double time, const CameraKey& key) { return time < key.seconds; });
    return int(after - camera_.keys.begin()) - 1;
  }

  // `headingNear` chooses among headings that differ by whole turns.
  std::optional<Knot> at(int index, double headingNear) const {
    const int lap = index < 0 ? -1 : index / count_;
    if (lap != 0 && period_ == 0) return std::nullopt;
    index -= lap * count_;
    const CameraKey& key = camera_.keys[index];
    const glm::dvec3 sight = lineOfSight(key.position, key.target).value_or(glm::dvec3(0, 0, 1));
    return Knot{key.seconds + lap * period_,
                {key.position.x, key.position.y, key.position.z, key.target.x, key.target.y, key.target.z,
                 key.fovDegrees.value_or(camera_.fovDegrees), key.rollDegrees + lap * rollPerPeriod_,
                 nearestTurn(headingOf(index), headingNear), angleTurns(sight.y, levelLength(sight))},
                key.ease};
  }

 private:
  // The heading of the nearest key that has one, from `index` on in that direction.
  std::optional<double> nextHeading(int index, int step) const {
    for (; index >= 0 && index < count_; index += step) {
      const std::optional<glm::dvec3> sight = lineOfSight(camera_.keys[index].position, camera_.keys[index].target);
      if (sight && levelLength(*sight) > kVertical) return headingTurns(*sight);
    }
    return std::nullopt;
  }

  // A key that looks straight down heads half way between its neighbours.
  double headingOf(int index) const {
    const std::optional<double> before = nextHeading(index, -1), after = nextHeading(index, 1);
    if (before && after) return (*before + nearestTurn(*after, *before)) / 2;
    return before.value_or(after.value_or(camera_.azimuthDegrees / 360));
  }

  const CameraSettings& camera_;
  int count_;
  double period_ = 0;
  double rollPerPeriod_ = 0;
};

double slopeBetween(const Knot& from, const Knot& to, int channel) {
  return (to.values[channel] - from.values[channel]) / (to.seconds - from.seconds);
}

// The velocity at a knot, which both moves that meet there share. It is Fritsch and Butland's: zero where a value
// turns round or holds, and never so steep that the curve leaves the range of its two knots.
double velocityAt(const std::optional<Knot>& before, const Knot& knot, const std::optional<Knot>& after, int channel) {
  const bool leavesFromRest = after && (knot.ease == Ease::in || knot.ease == Ease::inOut);
  const bool arrivesAtRest = before && (before->ease == Ease::out || before->ease == Ease::inOut);
  if (leavesFromRest || arrivesAtRest) return 0;
  if (!before) return after ? slopeBetween(knot, *after, channel) : 0;
  if (!after) return slopeBetween(*before, knot, channel);
  const double in = slopeBetween(*before, knot, channel), out = slopeBetween(knot, *after, channel);
  if (in * out <= 0) return 0;
  if (before->ease == Ease::linear) return std::copysign(std::min(std::abs(in), 3 * std::abs(out)), in);
  if (knot.ease == Ease::linear) return std::copysign(std::min(std::abs(out), 3 * std::abs(in)), in);
  const double inSeconds = knot.seconds - before->seconds, outSeconds = after->seconds - knot.seconds;
  return 3 * (inSeconds + outSeconds) / ((inSeconds + 2 * outSeconds) / in + (2 * inSeconds + outSeconds) / out);
}

// A target that moves in a straight line sweeps a wide turn unevenly, and a half turn in an instant. So such a move
// turns by angles, unless it is the camera that passes a target, which must stay in view.
bool isPan(const Knot& from, const Knot& to) {
  const double cosine = glm::dot(glm::normalize(sightIn(from.values)), glm::normalize(sightIn(to.values)));
  const auto travel = [&](int point) { return glm::distance(pointIn(from.values, point), pointIn(to.values, point)); };
  return cosine <= 1e-9 && 2 * travel(kTarget) >= travel(kPosition);
}

// The knot after or before this one. A pan of exactly half a turn goes to the right.
std::optional<Knot> neighbourOf(const Knots& knots, const Knot& knot, int index, int step) {
  std::optional<Knot> neighbour = knots.at(index + step, knot.values[kHeading]);
  if (neighbour && isPan(knot, *neighbour)) neighbour = knots.at(index + step, knot.values[kHeading] - 1e-9 * step);
  return neighbour;
}

Channels velocitiesAt(const std::optional<Knot>& before, const Knot& knot, const std::optional<Knot>& after) {
  Channels velocities{};
  for (int channel = 0; channel < kChannels; ++channel) velocities[channel] = velocityAt(before, knot, after, channel);
  return velocities;
}

// Where a pan meets a move that follows its target, it takes over the turning of that move.
void turnAsTheTargetDoes(Channels& velocities, const Knot& knot, double mostTurnsPerSecond) {
  const glm::dvec3 sight = sightIn(knot.values), change = sightIn(velocities);
  const double level = levelLength(sight);
  if (level <= kVertical * glm::length(sight)) return;
  const double levelChange = (sight.x * change.x + sight.z * change.z) / level;
  const auto limited = [&](double radiansPerSecond) {
    return std::clamp(radiansPerSecond / (2 * std::numbers::pi), -mostTurnsPerSecond, mostTurnsPerSecond);
  };
  velocities[kHeading] = limited((sight.x * change.z - sight.z * change.x) / (level * level));
  velocities[kPitch] = limited((level * change.y - sight.y * levelChange) / glm::dot(sight, sight));
}

Channels channelsAt(const Knots& knots, double seconds) {
  const int index = knots.indexAt(seconds);
  const Knot from = knots.at(index, 0).value_or(Knot{});
  const std::optional<Knot> before = neighbourOf(knots, from, index, -1), to = neighbourOf(knots, from, index, 1);
  if (!to) return from.values;
  const std::optional<Knot> after = neighbourOf(knots, *to, index + 1, 1);
  const double span = to->seconds - from.seconds, share = (seconds - from.seconds) / span;

  Channels atStart = velocitiesAt(before, from, to), atEnd = velocitiesAt(from, *to, after);
  const bool pans = isPan(from, *to);
  if (pans) {
    // Any faster, and the cubic would overshoot.
    const double most =
        3 * std::max(std::abs(slopeBetween(from, *to, kHeading)), std::abs(slopeBetween(from, *to, kPitch)));
    if (before && !isPan(*before, from)) turnAsTheTargetDoes(atStart, from, most);
    if (after && !isPan(*to, *after)) turnAsTheTargetDoes(atEnd, *to, most);
  }

  Channels values{};
  for (int channel = 0; channel < kChannels; ++channel) {
    const double change = to->values[channel] - from.values[channel];
    values[channel] = from.values[channel] + share * change;
    if (from.ease == Ease::linear) continue;
    // A cubic Hermite curve, as its departure from the straight line.
    const double leaving = span * atStart[channel] - change, arriving = span * atEnd[channel] - change;
    values[channel] += share * (1 - share) * ((1 - share) * leaving - share * arriving);
  }
  if (!pans) return values;
  const double level = cosTurns(values[kPitch]);
  const glm::dvec3 sight{-sinTurns(values[kHeading]) * level, sinTurns(values[kPitch]),
                         cosTurns(values[kHeading]) * level};
  for (int axis = 0; axis < 3; ++axis) values[kTarget + axis] = values[kPosition + axis] + sight[axis];
  return values;
}

// A level horizon would spin half a turn in an instant as the line of sight passed the vertical. So within 30
// degrees of it, the heading gives way to the one that moves smoothly from key to key.
double steadyHeading(const glm::dvec3& forward, double keyedTurns) {
  const double levelness = std::min(2 * levelLength(forward), 1.0);
  if (levelness <= kVertical) return keyedTurns;
  const double weight = levelness * levelness * (3 - 2 * levelness);
  return keyedTurns + weight * (nearestTurn(headingTurns(forward), keyedTurns) - keyedTurns);
}

}  // namespace

CameraPose keyedPose(const Scene& scene, double seconds) {
  const Knots knots(scene);
  const Channels values = channelsAt(knots, knots.onPath(seconds));
  const glm::dvec3 keyedForward{-sinTurns(values[kHeading]), 0, cosTurns(values[kHeading])};
  const glm::dvec3 forward = lineOfSight(pointIn(values, kPosition), pointIn(values, kTarget)).value_or(keyedForward);

  const double heading = steadyHeading(forward, values[kHeading]);
  const glm::dvec3 up = glm::normalize(glm::cross(forward, glm::dvec3(cosTurns(heading), 0, sinTurns(heading))));
  const glm::dvec3 right = glm::cross(up, forward);
  const double sinRoll = sinDegrees(values[kRoll]), cosRoll = cosDegrees(values[kRoll]);
  return {.position = pointIn(values, kPosition),
          .right = cosRoll * right - sinRoll * up,
          .up = cosRoll * up + sinRoll * right,
          .forward = forward,
          .fovDegrees = values[kFov]};
}

}  // namespace sward
