// The vectors and intrinsics that follow from a C++ binding's Real, Bits and Mask. Each binding includes this in
// its own namespace; a template would lose the instruction set that the vector binding is compiled for.

struct Real2 {
  Real x;
  Real y;
  Real2() = default;
  Real2(Real first, Real second) : x(first), y(second) {}
  Real2(float2 uniform) : x(uniform.x), y(uniform.y) {}
};

struct Real3 {
  Real x;
  Real y;
  Real z;
  Real3() = default;
  Real3(Real first, Real second, Real third) : x(first), y(second), z(third) {}
  Real3(float3 uniform) : x(uniform.x), y(uniform.y), z(uniform.z) {}
};

struct Real4 {
  Real x;
  Real y;
  Real z;
  Real w;
  Real4() = default;
  Real4(Real first, Real second, Real third, Real fourth) : x(first), y(second), z(third), w(fourth) {}
  Real4(Real3 three, Real fourth) : x(three.x), y(three.y), z(three.z), w(fourth) {}
};

inline Real2 operator+(Real2 a, Real2 b) { return {a.x + b.x, a.y + b.y}; }
inline Real2 operator-(Real2 a, Real2 b) { return {a.x - b.x, a.y - b.y}; }
inline Real2 operator*(Real2 a, Real2 b) { return {a.x * b.x, a.y * b.y}; }
inline Real2 operator+(Real2 a, Real b) { return {a.x + b, a.y + b}; }
inline Real2 operator-(Real2 a, Real b) { return {a.x - b, a.y - b}; }
inline Real2 operator*(Real2 a, Real b) { return {a.x * b, a.y * b}; }

inline Real3 operator+(Real3 a, Real3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Real3 operator-(Real3 a, Real3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Real3 operator*(Real3 a, Real3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline Real3 operator+(Real3 a, Real b) { return {a.x + b, a.y + b, a.z + b}; }
inline Real3 operator*(Real3 a, Real b) { return {a.x * b, a.y * b, a.z * b}; }

inline Real4 operator+(Real4 a, Real4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
inline Real4 operator-(Real4 a, Real4 b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
inline Real4 operator*(Real4 a, Real b) { return {a.x * b, a.y * b, a.z * b, a.w * b}; }

inline Real clamp(Real x, Real least, Real most) { return min(max(x, least), most); }
inline Real saturate(Real x) { return clamp(x, 0.0f, 1.0f); }
inline Real frac(Real x) { return x - floor(x); }
inline Real2 floor(Real2 a) { return {floor(a.x), floor(a.y)}; }

inline Real lerp(Real a, Real b, Real t) { return a + (b - a) * t; }
inline Real2 lerp(Real2 a, Real2 b, Real t) { return a + (b - a) * t; }
inline Real3 lerp(Real3 a, Real3 b, Real t) { return a + (b - a) * t; }
inline Real4 lerp(Real4 a, Real4 b, Real t) { return a + (b - a) * t; }

inline Real2 choose(Mask mask, Real2 yes, Real2 no) { return {choose(mask, yes.x, no.x), choose(mask, yes.y, no.y)}; }
inline Real3 choose(Mask mask, Real3 yes, Real3 no) {
  return {choose(mask, yes.x, no.x), choose(mask, yes.y, no.y), choose(mask, yes.z, no.z)};
}

inline Real dot(Real2 a, Real2 b) { return a.x * b.x + a.y * b.y; }
inline Real dot(Real3 a, Real3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Real length(Real2 a) { return sqrt(dot(a, a)); }
inline Real length(Real3 a) { return sqrt(dot(a, a)); }
inline Real3 cross(Real3 a, Real3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

// The nearest whole number, up to four million either way. Adding 1.5 * 2^23 leaves it in the low bits, which
// treats every input alike on every processor, as the conversion instructions do not.
inline Bits toBits(Real whole) { return bitsOf(whole + 12582912.0f) - 0x4B400000u; }

inline Real valueAt(const TextureView& image, Bits column, Bits row) {
  return realOf(texelAt(image, row * image.width + column, 0));
}

inline Bits bytesAt(const TextureView& image, Bits column, Bits row) {
  return texelAt(image, row * image.width + column, 0);
}

inline Real4 colorAt(const TextureView& image, Bits column, Bits row) {
  const Bits first = bytesAt(image, column, row);
  if (image.floatChannels != 0) {
    const Bits index = row * image.width + column;
    return {realOf(first), realOf(texelAt(image, index, 1)), realOf(texelAt(image, index, 2)),
            realOf(texelAt(image, index, 3))};
  }
  return Real4(toReal(first & 255u), toReal(first >> 8 & 255u), toReal(first >> 16 & 255u), toReal(first >> 24)) *
         (1.0f / 255.0f);
}
