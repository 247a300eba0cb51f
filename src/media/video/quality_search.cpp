#include "media/video/quality_search.h"

#include <algorithm>
#include <cmath>

namespace sward {
namespace {

constexpr double kCloseEnough = 0.92;
constexpr double kAim = 0.97;

// A logarithm from arithmetic that is the same everywhere: what is tried decides the bytes of the file.
double halvings(double ratio) {
  int exponent = 0;
  const double mantissa = std::frexp(ratio, &exponent);
  const double z = (mantissa - 1) / (mantissa + 1);
  return exponent + 2.88539 * z * (1 + z * z / 3 + z * z * z * z / 5);
}

}  // namespace

std::optional<double> searchQuality(const QualitySearch& search, const std::function<int64_t(double)>& bytesAt) {
  // In steps. Everything below `low` is too large, and everything above `high` is worse than one that fits.
  int64_t low = std::llround(search.best / search.step), high = std::llround(search.worst / search.step);
  int64_t next = std::llround(search.first / search.step), last = 0;
  double stepsPerHalving = 5 / search.step, lastExcess = 0;
  std::optional<double> found;
  for (bool first = true; low <= high; first = false) {
    const int64_t tried = std::clamp(next, low, high);
    const double share = double(bytesAt(double(tried) * search.step)) / double(search.maxBytes);
    if (share <= 1) {
      found = double(tried) * search.step;
      if (share >= kCloseEnough) break;
      high = tried - 1;
    } else {
      low = tried + 1;
    }
    // Size falls nearly exponentially with the rate factor.
    const double excess = halvings(share / kAim);
    if (!first) {
      const double slope = (lastExcess - excess) / double(tried - last);
      stepsPerHalving = 1 / std::max(slope, search.step / 1000);
    }
    last = tried;
    lastExcess = excess;
    next = tried + std::llround(excess * stepsPerHalving);
    if (!first && (next < low - 1 || next > high + 1) && found && low > std::llround(search.best / search.step)) {
      next = (low + high) / 2;
    }
  }
  return found;
}

}  // namespace sward
