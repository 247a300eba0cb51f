#include "media/common/pixel_kernels.h"

#include <algorithm>
#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "media/common/pixel_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sward::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t kMostLanes = 16;
using Words = hn::CappedTag<int32_t, kMostLanes>;
using WordLanes = hn::Vec<Words>;
using Octets = hn::CappedTag<uint8_t, 32>;

// BT.709 in limited range, times 65536. Each chroma row sums to zero, so that greys have no tint.
struct Weights {
  int32_t red, green, blue;
};
constexpr Weights kLuma{11966, 40254, 4064};
constexpr Weights kBlueChroma{-6596, -22188, 28784};
constexpr Weights kRedChroma{28784, -26145, -2639};

template <int kShift, int kOffset>
HWY_INLINE WordLanes weigh(Weights weights, WordLanes red, WordLanes green, WordLanes blue) {
  const Words words;
  auto sum = hn::Set(words, (kOffset << kShift) + (1 << (kShift - 1)));
  sum = hn::Add(sum, hn::Mul(red, hn::Set(words, weights.red)));
  sum = hn::Add(sum, hn::Mul(green, hn::Set(words, weights.green)));
  return hn::ShiftRight<kShift>(hn::Add(sum, hn::Mul(blue, hn::Set(words, weights.blue))));
}

// Also adds the pixels to the sums of their channels.
HWY_INLINE WordLanes lumaOf(WordLanes pixels, WordLanes& reds, WordLanes& greens, WordLanes& blues) {
  const auto mask = hn::Set(Words(), 255);
  const auto red = hn::And(pixels, mask);
  const auto green = hn::And(hn::ShiftRight<8>(pixels), mask);
  const auto blue = hn::And(hn::ShiftRight<16>(pixels), mask);
  reds = hn::Add(reds, red);
  greens = hn::Add(greens, green);
  blues = hn::Add(blues, blue);
  return weigh<16, 16>(kLuma, red, green, blue);
}

HWY_INLINE void storeLuma(const uint8_t* rgba, uint8_t* luma, WordLanes& reds, WordLanes& greens, WordLanes& blues) {
  WordLanes even, odd;
  hn::LoadInterleaved2(Words(), reinterpret_cast<const int32_t*>(rgba), even, odd);
  const auto pairs = hn::Or(lumaOf(even, reds, greens, blues), hn::ShiftLeft<8>(lumaOf(odd, reds, greens, blues)));
  const hn::Rebind<uint16_t, Words> halves;
  hn::StoreU(hn::DemoteTo(halves, pairs), halves, reinterpret_cast<uint16_t*>(luma));
}

HWY_INLINE void convertBlock(const uint8_t* upper, const uint8_t* lower, const Yuv420Rows& rows, size_t x) {
  auto reds = hn::Zero(Words()), greens = reds, blues = reds;
  storeLuma(upper, rows.upperLuma + x, reds, greens, blues);
  storeLuma(lower, rows.lowerLuma + x, reds, greens, blues);
  const hn::Rebind<uint8_t, Words> bytes;
  hn::StoreU(hn::DemoteTo(bytes, weigh<18, 128>(kBlueChroma, reds, greens, blues)), bytes, rows.blueChroma + x / 2);
  hn::StoreU(hn::DemoteTo(bytes, weigh<18, 128>(kRedChroma, reds, greens, blues)), bytes, rows.redChroma + x / 2);
}

void toYuv420(const uint8_t* upper, const uint8_t* lower, size_t width, const Yuv420Rows& target) {
  const Yuv420Rows rows = target;
  const size_t step = 2 * hn::Lanes(Words());
  size_t x = 0;
  for (; x + step <= width; x += step) convertBlock(upper + 4 * x, lower + 4 * x, rows, x);
  if (x == width) return;
  alignas(int32_t) std::array<uint8_t, 8 * kMostLanes> upperTail{}, lowerTail{};
  for (size_t i = 0; i < step; ++i) {
    const size_t source = 4 * std::min(x + i, width - 1);
    std::memcpy(&upperTail[4 * i], upper + source, 4);
    std::memcpy(&lowerTail[4 * i], lower + source, 4);
  }
  convertBlock(upperTail.data(), lowerTail.data(), rows, x);
}

void toRgb(const uint8_t* rgba, size_t pixels, uint8_t* rgb) {
  const Octets octets;
  size_t x = 0;
  for (; x + hn::Lanes(octets) <= pixels; x += hn::Lanes(octets)) {
    hn::Vec<Octets> red, green, blue, alpha;
    hn::LoadInterleaved4(octets, rgba + 4 * x, red, green, blue, alpha);
    hn::StoreInterleaved3(red, green, blue, octets, rgb + 3 * x);
  }
  for (; x < pixels; ++x) std::memcpy(rgb + 3 * x, rgba + 4 * x, 3);
}

void toRgba(const uint8_t* rgb, size_t pixels, uint8_t* rgba) {
  const Octets octets;
  size_t x = 0;
  for (; x + hn::Lanes(octets) <= pixels; x += hn::Lanes(octets)) {
    hn::Vec<Octets> red, green, blue;
    hn::LoadInterleaved3(octets, rgb + 3 * x, red, green, blue);
    hn::StoreInterleaved4(red, green, blue, hn::Set(octets, 255), octets, rgba + 4 * x);
  }
  for (; x < pixels; ++x) {
    std::memcpy(rgba + 4 * x, rgb + 3 * x, 3);
    rgba[4 * x + 3] = 255;
  }
}

bool opaque(const uint8_t* rgba, size_t pixels) {
  const Words words;
  auto common = hn::Set(words, -1);
  size_t x = 0;
  for (; x + hn::Lanes(words) <= pixels; x += hn::Lanes(words)) {
    common = hn::And(common, hn::LoadU(words, reinterpret_cast<const int32_t*>(rgba + 4 * x)));
  }
  for (; x < pixels; ++x) {
    if (rgba[4 * x + 3] != 255) return false;
  }
  return hn::AllTrue(words, hn::Eq(hn::ShiftRight<24>(common), hn::Set(words, -1)));
}

template <bool kAdd>
HWY_INLINE void combine(uint8_t* bytes, const uint8_t* other, size_t count) {
  const Octets octets;
  size_t i = 0;
  for (; i + hn::Lanes(octets) <= count; i += hn::Lanes(octets)) {
    const auto left = hn::LoadU(octets, bytes + i), right = hn::LoadU(octets, other + i);
    hn::StoreU(kAdd ? hn::Add(left, right) : hn::Sub(left, right), octets, bytes + i);
  }
  for (; i < count; ++i) bytes[i] += kAdd ? other[i] : -other[i];
}

void addRow(uint8_t* to, const uint8_t* other, size_t count) { combine<true>(to, other, count); }
void subtractRow(uint8_t* from, const uint8_t* other, size_t count) { combine<false>(from, other, count); }

}  // namespace
}  // namespace sward::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sward {

HWY_EXPORT(toYuv420);
HWY_EXPORT(toRgb);
HWY_EXPORT(toRgba);
HWY_EXPORT(opaque);
HWY_EXPORT(addRow);
HWY_EXPORT(subtractRow);

void rgbaToYuv420(const uint8_t* upper, const uint8_t* lower, size_t width, const Yuv420Rows& rows) {
  HWY_DYNAMIC_DISPATCH(toYuv420)(upper, lower, width, rows);
}

void rgbaToRgb(const uint8_t* rgba, size_t pixels, uint8_t* rgb) { HWY_DYNAMIC_DISPATCH(toRgb)(rgba, pixels, rgb); }
void rgbToRgba(const uint8_t* rgb, size_t pixels, uint8_t* rgba) { HWY_DYNAMIC_DISPATCH(toRgba)(rgb, pixels, rgba); }
bool allOpaque(const uint8_t* rgba, size_t pixels) { return HWY_DYNAMIC_DISPATCH(opaque)(rgba, pixels); }
void addBytes(uint8_t* to, const uint8_t* other, size_t count) { HWY_DYNAMIC_DISPATCH(addRow)(to, other, count); }

void subtractBytes(uint8_t* from, const uint8_t* other, size_t count) {
  HWY_DYNAMIC_DISPATCH(subtractRow)(from, other, count);
}

}  // namespace sward
#endif
