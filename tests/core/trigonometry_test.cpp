#include "core/trigonometry.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace sward {

TEST(Trigonometry, MatchesTheCLibrary) {
  for (int step = -1000; step <= 1000; ++step) {
    const double turns = step * 0.00173;
    EXPECT_NEAR(sinTurns(turns), std::sin(2 * std::numbers::pi * turns), 2e-15);
    EXPECT_NEAR(cosTurns(turns), std::cos(2 * std::numbers::pi * turns), 2e-15);
  }
}

TEST(Trigonometry, IsExactAtRightAngles) {
  EXPECT_EQ(sinDegrees(90), 1.0);
  EXPECT_EQ(cosDegrees(90), 0.0);
  EXPECT_EQ(sinDegrees(180), 0.0);
  EXPECT_EQ(cosDegrees(-180), -1.0);
}

}  // namespace sward
