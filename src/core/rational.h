#pragma once

#include <cstdint>

namespace sward {

// In lowest terms, with a positive denominator.
struct Rational {
  int64_t numerator = 0;
  int64_t denominator = 1;

  double value() const { return double(numerator) / double(denominator); }
  bool operator==(const Rational&) const = default;
};

}  // namespace sward
