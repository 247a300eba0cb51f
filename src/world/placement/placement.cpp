#include "world/placement/placement.h"

namespace sward {

shader::Fade fadeBetween(double growFrom, double grownAt, double shrinkFrom, double goneAt) {
  return {.growFrom = float(growFrom),
          .growPerMetre = float(1 / (grownAt - growFrom)),
          .goneAt = float(goneAt),
          .shrinkPerMetre = float(1 / (goneAt - shrinkFrom)),
          .distantColor = {},
          .blendPerMetre = 0};
}

void Planting::addTo(std::vector<Draw>& draws, Draw draw) const {
  if (count == 0) return;
  draw.buffers[slot::runs] = runs;
  draw.buffers[slot::plantNumbers] = numbers;
  draw.instanceCount = count;
  draws.push_back(std::move(draw));
}

shader::Sway swayOf(const DrawContext& context, glm::dvec2 reach, glm::dvec2 frequencies, double secondWeight,
                    double radiansPerMetre) {
  const WindSettings& wind = context.scene.surroundings.wind;
  const shader::Wave first = context.windWave({radiansPerMetre, 0}, frequencies.x);
  return {.reach = floats(context.downwind(reach) * wind.strength),
          .firstTurns = first.turns,
          .secondTurns = context.windWave({}, frequencies.y).turns,
          .unused = {},
          .secondWeight = float(secondWeight),
          .turnsPerMetre = first.turnsPerMetre.x};
}

}  // namespace sward
