#pragma once

#include <span>

#include "world/draw_context.h"

namespace sward {

constexpr float kUnbounded = 1e30f;

// Plants are whole between the two pairs of distances, and gone outside them.
shader::Fade fadeBetween(double growFrom, double grownAt, double shrinkFrom, double goneAt);
inline shader::Fade fadeOut(double shrinkFrom, double goneAt) { return fadeBetween(-2, -1, shrinkFrom, goneAt); }
inline shader::Fade noFade() { return fadeOut(kUnbounded / 4, kUnbounded); }

// The plants of one draw that may show: which they are, and in what order.
struct Planting {
  shader::Placement placement{};
  std::shared_ptr<const WordBuffer> runs{};
  std::shared_ptr<const WordBuffer> numbers{};
  int count = 0;

  // Adds the draw, with these plants as its instances, unless there are none.
  void addTo(std::vector<Draw>& draws, Draw draw) const;
};

struct Disc {
  int count = 0;
  double radius = 0;
  std::optional<double> thinningDistance{};
  bool farthestFirst = false;  // plant by plant, for blending; otherwise roughly nearest first
};

// Plant i stands at the same place whatever the count.
Planting scatterOver(const DrawContext& context, const Disc& disc, Reach reach);

// Sorting plants takes 16 bytes each, or 40 one by one. On the CPU each tile that one touches takes 4 more, and a plant
// spans more tiles in a larger picture.
inline size_t bytesToScatter(int count, bool farthestFirst, size_t pixels) {
  return size_t(count) * ((farthestFirst ? 40 : 16) + pixels / 1'000'000);
}

struct Patches {
  double density = 0;  // plants a square metre
  shader::Fade fade{};
  double thinningDistance = 0;
  double extent = kUnbounded;
  uint32_t kind = 0;
};

// One planting for each band of distance, roughly nearest first. No plant of a band is nearer than its start.
std::vector<Planting> growInBands(const DrawContext& context, const Patches& patches, Reach reach,
                                  std::span<const float> bandStarts);
Planting growIn(const DrawContext& context, const Patches& patches, Reach reach);

// The classic wind: `reach` metres at the tip, and two frequencies in radians a second.
shader::Sway swayOf(const DrawContext& context, glm::dvec2 reach, glm::dvec2 frequencies, double secondWeight,
                    double radiansPerMetre = 0);

}  // namespace sward
