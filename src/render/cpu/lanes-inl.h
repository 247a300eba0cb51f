// Highway includes this once for each vector width.
#if defined(SWARD_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SWARD_LANES_INL_H
#undef SWARD_LANES_INL_H
#else
#define SWARD_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <concepts>

#include "shaders/bindings/scalar.h"

HWY_BEFORE_NAMESPACE();
// The shader dialect with a vector in every variable. Each operation gives the same bits at every width.
namespace sward::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace shader;

constexpr hn::ScalableTag<float> kFloats;
constexpr hn::ScalableTag<uint32_t> kWords;
constexpr hn::ScalableTag<int32_t> kInts;
constexpr int kLanes = int(hn::MaxLanes(kFloats));

using FloatVector = hn::Vec<decltype(kFloats)>;
using WordVector = hn::Vec<decltype(kWords)>;
using IntVector = hn::Vec<decltype(kInts)>;
using MaskVector = hn::Mask<decltype(kFloats)>;

struct Real {
  FloatVector lanes;
  Real() = default;
  Real(FloatVector vector) : lanes(vector) {}
  Real(float uniform) : lanes(hn::Set(kFloats, uniform)) {}
};

struct Bits {
  WordVector lanes;
  Bits() = default;
  Bits(WordVector vector) : lanes(vector) {}
  template <std::integral Whole>
  Bits(Whole uniform) : lanes(hn::Set(kWords, uint(uniform))) {}
};

struct Mask {
  MaskVector lanes;
  Mask() = default;
  Mask(MaskVector vector) : lanes(vector) {}
  Mask(bool uniform) : lanes(hn::FirstN(kFloats, uniform ? kLanes : 0)) {}
};

// Uniform values keep their own overloads; without these, abs(-0.5f) would find the C library's integer one.
using scalar::abs, scalar::any, scalar::bitsOf, scalar::choose, scalar::floor, scalar::max, scalar::min;
using scalar::clamp, scalar::frac, scalar::lerp, scalar::saturate;
using scalar::realOf, scalar::sqrt, scalar::toReal, scalar::wordAt;

inline Real operator+(Real a, Real b) { return hn::Add(a.lanes, b.lanes); }
inline Real operator-(Real a, Real b) { return hn::Sub(a.lanes, b.lanes); }
inline Real operator*(Real a, Real b) { return hn::Mul(a.lanes, b.lanes); }
inline Real operator/(Real a, Real b) { return hn::Div(a.lanes, b.lanes); }
inline Real operator-(Real a) { return hn::Neg(a.lanes); }
inline Mask operator<(Real a, Real b) { return hn::Lt(a.lanes, b.lanes); }
inline Mask operator<=(Real a, Real b) { return hn::Le(a.lanes, b.lanes); }
inline Mask operator>(Real a, Real b) { return hn::Gt(a.lanes, b.lanes); }
inline Mask operator>=(Real a, Real b) { return hn::Ge(a.lanes, b.lanes); }

inline Bits operator+(Bits a, Bits b) { return hn::Add(a.lanes, b.lanes); }
inline Bits operator-(Bits a, Bits b) { return hn::Sub(a.lanes, b.lanes); }
inline Bits operator*(Bits a, Bits b) { return hn::Mul(a.lanes, b.lanes); }
inline Bits operator&(Bits a, Bits b) { return hn::And(a.lanes, b.lanes); }
inline Bits operator|(Bits a, Bits b) { return hn::Or(a.lanes, b.lanes); }
inline Bits operator^(Bits a, Bits b) { return hn::Xor(a.lanes, b.lanes); }
inline Bits operator<<(Bits a, uint count) { return hn::ShiftLeftSame(a.lanes, int(count)); }
inline Bits operator>>(Bits a, uint count) { return hn::ShiftRightSame(a.lanes, int(count)); }

inline Mask operator&&(Mask a, Mask b) { return hn::And(a.lanes, b.lanes); }
inline Mask operator||(Mask a, Mask b) { return hn::Or(a.lanes, b.lanes); }
inline Mask operator!(Mask a) { return hn::Not(a.lanes); }
inline bool any(Mask mask) { return !hn::AllFalse(kFloats, mask.lanes); }

inline Real choose(Mask mask, Real yes, Real no) { return hn::IfThenElse(mask.lanes, yes.lanes, no.lanes); }
inline Bits choose(Mask mask, Bits yes, Bits no) {
  return hn::IfThenElse(hn::RebindMask(kWords, mask.lanes), yes.lanes, no.lanes);
}

#if HWY_ARCH_X86
// These instructions are defined as exactly the comparisons below.
inline Real min(Real a, Real b) { return hn::Min(a.lanes, b.lanes); }
inline Real max(Real a, Real b) { return hn::Max(a.lanes, b.lanes); }
#else
inline Real min(Real a, Real b) { return choose(a < b, a, b); }
inline Real max(Real a, Real b) { return choose(a > b, a, b); }
#endif
inline Real abs(Real x) { return hn::Abs(x.lanes); }
inline Real floor(Real x) { return hn::Floor(x.lanes); }
inline Real sqrt(Real x) { return hn::Sqrt(x.lanes); }

inline IntVector intsOf(Bits bits) { return hn::BitCast(kInts, bits.lanes); }
inline Real toReal(Bits bits) { return hn::ConvertTo(kFloats, intsOf(bits)); }
inline Real realOf(Bits bits) { return hn::BitCast(kFloats, bits.lanes); }
inline Bits bitsOf(Real real) { return hn::BitCast(kWords, real.lanes); }

inline Bits gather(const uint32_t* words, Bits index, uint last) {
  return hn::GatherIndex(kWords, words, intsOf(hn::Min(index.lanes, hn::Set(kWords, last))));
}

inline Bits wordAt(const BufferView& words, Bits index) {
  // A vector of plants often lies in one run, and a gather is slow.
  const uint first = hn::GetLane(index.lanes);
  if (hn::AllTrue(kWords, hn::Eq(index.lanes, hn::Set(kWords, first)))) return wordAt(words, first);
  return gather(words.words, index, words.last);
}

inline Bits texelAt(const TextureView& image, Bits index, uint plane) {
  return gather(image.texels + size_t{plane} * (size_t{image.last} + 1), index, image.last);
}

#include "shaders/bindings/derived.inc"

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
