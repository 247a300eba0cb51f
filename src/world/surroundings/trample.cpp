#include "world/surroundings/trample.h"

#include <fmt/format.h>
#include <algorithm>
#include <bit>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "motion/rate.h"
#include "shaders/constants/scenery.h"

namespace sward {
namespace {

constexpr int kBallRings = 16;

// In a loop, the path starts again with each period.
double pathSeconds(const Moment& moment) {
  return moment.loopSeconds ? moment.scene.time.start + moment.loopTurns * *moment.loopSeconds : moment.seconds;
}

glm::dvec3 ballAt(const DrawContext& context, const TrampleSettings& ball, double seconds) {
  const glm::dvec3 origin(context.origin.x, 0, context.origin.y);
  if (ball.keys.empty()) return -origin;
  const auto next =
      std::find_if(ball.keys.begin(), ball.keys.end(), [&](const TrampleKey& key) { return key.seconds > seconds; });
  if (next == ball.keys.begin()) return next->position - origin;
  const TrampleKey& last = *std::prev(next);
  if (next == ball.keys.end()) return last.position - origin;
  return glm::mix(last.position, next->position, (seconds - last.seconds) / (next->seconds - last.seconds)) - origin;
}

glm::dvec3 centerOf(const DrawContext& context, const TrampleSettings& ball) {
  const glm::dvec3 foot = ballAt(context, ball, pathSeconds(context.moment));
  const auto ground = context.field.groundAt({float(foot.x), float(foot.z)});
  // On a slope it touches the ground beside its lowest point.
  const double resting = ball.radius * glm::length(glm::dvec3(ground.slope.x, 1, ground.slope.y));
  return {foot.x, foot.y + resting + ground.height, foot.z};
}

void appendTrailRow(WordBuffer& words, const std::array<double, 8>& values) {
  for (const double value : values) words.push_back(std::bit_cast<uint32_t>(float(value)));
}

// In whole recoveries a second.
Rate recoveryRate(const Scene& scene, size_t ball) {
  const std::string numbered = fmt::format("trample.{}.recovery", ball);
  const std::string key = scene.animation.contains(numbered) ? numbered : "trample.recovery";
  return Rate({}, termOf(scene, key, scene.surroundings.trample[ball].recoverySeconds));
}

// When grass was last pressed, if it has had this share of its recovery by `to`.
double pressedAt(const Rate& recovery, double to, double share) {
  double early = share / recovery.at(to), late = 0;
  if (recovery.isSteady()) return to - early;
  while (recovery.integral(to - early, to) < share) early *= 2;
  for (int step = 0; step < 40; ++step) {
    const double middle = (early + late) / 2;
    (recovery.integral(to - middle, to) < share ? late : early) = middle;
  }
  return to - early;
}

// The path from no earlier than `earliest` until `to`, by which time it has had the share `recovered` already.
void appendTrail(const DrawContext& context, const TrampleSettings& ball, const Rate& rate, double earliest, double to,
                 double recovered, WordBuffer& words) {
  const double from = std::max(earliest, pressedAt(rate, to, 1 - recovered));
  // A row recovers evenly from end to end, so a rate that changes needs more of them.
  const int pieces = rate.at(from) == rate.at((from + to) / 2) && rate.at(from) == rate.at(to) ? 1 : 8;
  std::vector<double> times(pieces);
  for (int piece = 0; piece < pieces; ++piece) times[piece] = from + (to - from) * piece / pieces;
  for (const TrampleKey& key : ball.keys) {
    if (key.seconds > from && key.seconds < to) times.push_back(key.seconds);
  }
  times.push_back(to);
  std::ranges::sort(times);
  // A ball in the air presses less.
  const auto recovery = [&](double seconds, glm::dvec3 foot) {
    return std::max(recovered + rate.integral(seconds, to), foot.y / ball.radius);
  };
  for (size_t index = 1; index < times.size(); ++index) {
    // The newer end comes first, since that is the one that counts where the ball has stood still.
    const glm::dvec3 newer = ballAt(context, ball, times[index]);
    const glm::dvec3 older = ballAt(context, ball, times[index - 1]);
    appendTrailRow(words, {newer.x, newer.z, older.x, older.z, recovery(times[index], newer),
                           recovery(times[index - 1], older), ball.radius});
  }
}

}  // namespace

void setTrails(DrawContext& context) {
  const std::vector<TrampleSettings>& balls = context.scene.surroundings.trample;
  if (balls.empty()) return;
  const double now = pathSeconds(context.moment);
  const double start = context.scene.time.start;
  const std::optional<double> period = context.moment.loopSeconds;
  WordBuffer words;
  for (size_t index = 0; index < balls.size(); ++index) {
    const Rate rate = recoveryRate(context.scene, index);
    appendTrail(context, balls[index], rate, period ? start : -INFINITY, now, 0, words);
    // Of the rounds before this one, only the last can still be the freshest anywhere.
    const double recovered = period ? rate.integral(start, now) : 1;
    if (recovered < 1) appendTrail(context, balls[index], rate, start, start + *period, recovered, words);
  }
  shader::Winds& winds = context.field.perPass.winds;
  winds.trailSegments = uint32_t(words.size() / 8);
  for (const TrampleSettings& ball : balls) {
    if (!ball.visible) continue;
    const glm::dvec3 center = centerOf(context, ball);
    appendTrailRow(words, {center.x, center.y, center.z, ball.radius});
    ++winds.balls;
  }
  const auto& bound = context.bindings.buffers[slot::trail] = std::make_shared<const WordBuffer>(std::move(words));
  context.field.trail = {bound->data(), uint32_t(bound->size() - 1)};
}

void addBalls(const DrawContext& context, Draws& draws) {
  for (const TrampleSettings& ball : context.scene.surroundings.trample) {
    if (!ball.visible) continue;
    Draw draw = context.draw(Program::ball, shader::BallConstants{.center = floats(centerOf(context, ball)),
                                                                  .radius = float(ball.radius),
                                                                  .color = floats(ball.color),
                                                                  .rings = kBallRings});
    draw.vertexCount = 2 * (kBallRings + 1);
    draw.instanceCount = 3 * kBallRings;
    draws.solid.push_back(std::move(draw));
  }
}

}  // namespace sward
