#include <gtest/gtest.h>

#include <limits>

#include "shaders/bindings/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lanes/lanes_test.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sward::cpu::HWY_NAMESPACE {

void applyIntrinsics(float a, float b, float* results) {
  const Real x = a;
  const Real y = b;
  const Real lanes[] = {
      min(x, y), max(x, y), saturate(x), floor(x), abs(x), toReal(toBits(clamp(x, -4e6f, 4e6f))), choose(x < y, x, y)};
  for (const Real& value : lanes) *results++ = hn::GetLane(value.lanes);
}

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sward::cpu {

HWY_EXPORT(applyIntrinsics);

TEST(Lanes, IntrinsicsMatchPlainFloatsAtEveryWidthEvenForNaN) {
  using namespace shader::scalar;
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  const std::array values{
      std::numeric_limits<float>::quiet_NaN(), kInfinity, -kInfinity, 0.0f, -0.5f, 2.5f, -3.5f, 1e20f, -3e9f};
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (const float a : values) {
      for (const float b : values) {
        const std::array expected{min(a, b),
                                  max(a, b),
                                  saturate(a),
                                  shader::scalar::floor(a),
                                  shader::scalar::abs(a),
                                  toReal(toBits(clamp(a, -4e6f, 4e6f))),
                                  choose(a < b, a, b)};
        std::array<float, expected.size()> results{};
        HWY_DYNAMIC_DISPATCH(applyIntrinsics)(a, b, results.data());
        for (size_t index = 0; index < results.size(); ++index) {
          EXPECT_TRUE(results[index] == expected[index] || (std::isnan(results[index]) && std::isnan(expected[index])))
              << hwy::TargetName(target) << " " << index << " of " << a << ", " << b;
        }
      }
    }
  }
  EXPECT_EQ(saturate(values[0]), 0);
}

}  // namespace sward::cpu
#endif
