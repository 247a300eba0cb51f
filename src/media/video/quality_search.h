#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace sward {

struct QualitySearch {
  double first = 0;
  double best = 0;
  double worst = 0;  // the greater number
  double step = 1;
  int64_t maxBytes = 0;
};

// Finds a rate factor whose file comes close under the limit, in few calls of `bytesAt`; nothing if even the worst is
// too large. It is the last one tried that fitted.
std::optional<double> searchQuality(const QualitySearch& search, const std::function<int64_t(double)>& bytesAt);

}  // namespace sward
