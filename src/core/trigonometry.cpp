#include "core/trigonometry.h"

#include <cmath>
#include <numbers>

namespace sward {
namespace {

// The Taylor series, which is exact to a double within a quarter turn of zero.
double sinNearZero(double turns) {
  if (std::abs(turns) == 0.25) return 4 * turns;
  const double radians = 2 * std::numbers::pi * turns;
  double sum = 1;
  for (int power = 23; power > 1; power -= 2) sum = 1 - sum * radians * radians / (power * (power - 1));
  return radians * sum;
}

}  // namespace

double sinTurns(double turns) {
  const double reduced = turns - std::round(turns);
  return sinNearZero(std::abs(reduced) > 0.25 ? std::copysign(0.5, reduced) - reduced : reduced);
}

double cosTurns(double turns) { return sinNearZero(0.25 - std::abs(turns - std::round(turns))); }

}  // namespace sward
