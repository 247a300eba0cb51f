#include <gtest/gtest.h>

#include <cmath>

#include "world/field.h"

namespace sward::test {
namespace {

// Black, middle grey and white, worked out by hand from Narkowicz's formula.
TEST(Formulas, TheToneCurveIsTheAcesFit) {
  EXPECT_EQ(Field{}.acesFilmic(0), 0);
  EXPECT_NEAR(Field{}.acesFilmic(0.18f), 0.26690, 1e-5);
  EXPECT_NEAR(Field{}.acesFilmic(1), 0.80380, 1e-5);
}

TEST(Formulas, DecayAndRoughLog2StayWithinTheirStatedErrors) {
  for (int step = 0; step < 2000; ++step) {
    const float x = 0.01f * float(step);
    EXPECT_NEAR(Field{}.decay(x), std::exp(-x), 0.025) << x;
    EXPECT_NEAR(Field{}.roughLog2(x + 0.01f), std::log2(x + 0.01f), 0.01) << x;
  }
}

TEST(Formulas, AHillsSlopeIsTheDerivativeOfItsHeight) {
  Field field = seededField(7);
  field.perPass.land.relief = 5;
  field.perPass.land.hills.cellsPerMetre = 0.05f;
  for (int step = 0; step < 200; ++step) {
    const float x = 0.83f * float(step) - 80, z = 0.29f * float(step), h = 0.01f;
    const auto heightAt = [&](float dx, float dz) { return field.groundAt({x + dx, z + dz}).height; };
    EXPECT_NEAR(field.groundAt({x, z}).slope.x, (heightAt(h, 0) - heightAt(-h, 0)) / (2 * h), 2e-3);
    EXPECT_NEAR(field.groundAt({x, z}).slope.y, (heightAt(0, h) - heightAt(0, -h)) / (2 * h), 2e-3);
  }
}

// A quarter of a disc's area lies within half of its radius.
TEST(Formulas, PlantsAreScatteredEvenlyOverADisc) {
  Field field = seededField(3);
  int inner = 0, right = 0;
  for (uint32_t number = 0; number < 40'000; ++number) {
    const auto place = field.scatteredPlace(number, 2);
    inner += length(place) < 1 ? 1 : 0;
    right += place.x > 0 ? 1 : 0;
  }
  EXPECT_NEAR(inner, 10'000, 300);
  EXPECT_NEAR(right, 20'000, 350);
}

}  // namespace
}  // namespace sward::test
