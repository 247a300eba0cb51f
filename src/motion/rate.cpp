#include "motion/rate.h"

#include <algorithm>
#include <cmath>

#include "scene/keys/animation.h"

namespace sward {
namespace {

double termAt(Rate::Term term, double seconds) { return term.track ? numberAt(*term.track, seconds) : term.constant; }

// Of the first point after `seconds`.
double nextTurn(Rate::Term term, double seconds) {
  if (term.track == nullptr) return INFINITY;
  const auto after = std::ranges::upper_bound(term.track->points, seconds, {}, &Track::Point::seconds);
  return after == term.track->points.end() ? INFINITY : after->seconds;
}

}  // namespace

bool Rate::reverses() const {
  if (dividend_.track == nullptr) return false;
  const auto [least, most] =
      std::ranges::minmax(dividend_.track->points, {}, [](const Track::Point& point) { return point.value[0]; });
  return least.value[0] < 0 && most.value[0] > 0;
}

double Rate::at(double seconds) const { return termAt(dividend_, seconds) / termAt(divisor_, seconds); }

// Three-point Gauss-Legendre quadrature, which needs no logarithm. It is exact for a steady divisor, and good to ten
// digits over a piece in which the divisor changes by a tenth.
double Rate::integral(double from, double to) const {
  if (to < from) return -integral(to, from);
  constexpr double kNode = 0.7745966692414834, kMostChange = 0.1;
  double sum = 0;
  while (from < to) {
    double end = std::min({nextTurn(dividend_, from), nextTurn(divisor_, from), to});
    const double divisor = termAt(divisor_, from);
    const double change = 2 * std::abs(termAt(divisor_, (from + end) / 2) - divisor) / divisor;
    if (change > kMostChange) end = std::max(from + (end - from) * kMostChange / change, std::nextafter(from, to));
    const double middle = (from + end) / 2, half = (end - from) / 2;
    sum += half * (5 * at(middle - kNode * half) + 8 * at(middle) + 5 * at(middle + kNode * half)) / 9;
    from = end;
  }
  return sum;
}

Rate::Term termOf(const Scene& scene, const std::string& key, double value) {
  const auto track = scene.animation.find(key);
  return {.track = track == scene.animation.end() ? nullptr : &track->second, .constant = value};
}

}  // namespace sward
