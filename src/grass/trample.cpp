#include "grass/trample.h"

#include <algorithm>
#include <bit>
#include <glm/common.hpp>

#include "shaders/constants/scenery.h"

namespace sward {
namespace {

constexpr int kBallRings = 16;

// In a loop, the path starts again with each period.
double pathSeconds(const Moment& moment) {
  return moment.loopSeconds ? moment.scene.time.start + moment.loopTurns * *moment.loopSeconds : moment.seconds;
}

glm::dvec3 ballAt(const Stage& stage, const TrampleSettings& ball, double seconds) {
  const glm::dvec3 origin(stage.origin.x, 0, stage.origin.y);
  if (ball.keys.empty()) return -origin;
  const auto next =
      std::find_if(ball.keys.begin(), ball.keys.end(), [&](const TrampleKey& key) { return key.seconds > seconds; });
  if (next == ball.keys.begin()) return next->position - origin;
  const TrampleKey& last = *std::prev(next);
  if (next == ball.keys.end()) return last.position - origin;
  return glm::mix(last.position, next->position, (seconds - last.seconds) / (next->seconds - last.seconds)) - origin;
}

glm::dvec3 centerOf(const Stage& stage, const TrampleSettings& ball) {
  const glm::dvec3 foot = ballAt(stage, ball, pathSeconds(stage.moment));
  return {foot.x, foot.y + ball.radius + stage.field.groundAt({float(foot.x), float(foot.z)}).height, foot.z};
}

void appendTrailRow(Table& table, const std::array<double, 8>& values) {
  for (const double value : values) table.push_back(std::bit_cast<uint32_t>(float(value)));
}

// The path between two of its own times, as seen at its time `now`.
void appendTrail(const Stage& stage, const TrampleSettings& ball, double from, double to, double now, Table& table) {
  std::vector<double> times{from};
  for (const TrampleKey& key : ball.keys) {
    if (key.seconds > from && key.seconds < to) times.push_back(key.seconds);
  }
  times.push_back(to);
  // A ball in the air presses less.
  const auto recovery = [&](double seconds, glm::dvec3 foot) {
    return std::max((now - seconds) / ball.recoverySeconds, foot.y / ball.radius);
  };
  for (size_t index = 1; index < times.size(); ++index) {
    // The newer end comes first, since that is the one that counts where the ball has stood still.
    const glm::dvec3 newer = ballAt(stage, ball, times[index]);
    const glm::dvec3 older = ballAt(stage, ball, times[index - 1]);
    appendTrailRow(table, {newer.x, newer.z, older.x, older.z, recovery(times[index], newer),
                           recovery(times[index - 1], older), ball.radius});
  }
}

}  // namespace

void setTrails(Stage& stage) {
  const std::vector<TrampleSettings>& balls = stage.scene.surroundings.trample;
  if (balls.empty()) return;
  const double now = pathSeconds(stage.moment);
  const double start = stage.scene.time.start;
  const std::optional<double> period = stage.moment.loopSeconds;
  Table table;
  for (const TrampleSettings& ball : balls) {
    const double from = now - ball.recoverySeconds;
    appendTrail(stage, ball, period ? std::max(from, start) : from, now, now, table);
    // Of the rounds before this one, only the last can still be the freshest anywhere.
    if (period && from < start)
      appendTrail(stage, ball, std::max(from + *period, start), start + *period, now + *period, table);
  }
  shader::Winds& winds = stage.field.stage.winds;
  winds.trailSegments = uint32_t(table.size() / 8);
  for (const TrampleSettings& ball : balls) {
    if (!ball.visible) continue;
    const glm::dvec3 center = centerOf(stage, ball);
    appendTrailRow(table, {center.x, center.y, center.z, ball.radius});
    ++winds.balls;
  }
  const auto& bound = stage.bindings.tables[kTrailSlot] = std::make_shared<const Table>(std::move(table));
  stage.field.trail = {bound->data(), uint32_t(bound->size() - 1)};
}

void addBalls(const Stage& stage, Draws& draws) {
  for (const TrampleSettings& ball : stage.scene.surroundings.trample) {
    if (!ball.visible) continue;
    Draw draw = stage.draw(Program::ball, shader::BallConstants{.center = floats(centerOf(stage, ball)),
                                                                .radius = float(ball.radius),
                                                                .color = floats(ball.color),
                                                                .rings = kBallRings});
    draw.vertexCount = 2 * (kBallRings + 1);
    draw.instanceCount = 3 * kBallRings;
    draws.solid.push_back(std::move(draw));
  }
}

}  // namespace sward
