// Drivers' own sin, exp and log differ, so everything is built from arithmetic.

Real square(Real x) { return x * x; }

// The cubic Hermite curve of smoothstep().
Real ease(Real t) { return t * t * (3.0f - 2.0f * t); }

// smoothstep(), from 0 at `zeroAt` to 1 at `oneAt`, which may be the smaller.
Real ramp(Real zeroAt, Real oneAt, Real x) { return ease(saturate((x - zeroAt) * (1.0f / (oneAt - zeroAt)))); }

// A minimax polynomial over a quarter turn either side of zero.
Real sinTurns(Real turns) {
  const Real x = abs(frac(turns - 0.25f) - 0.5f) - 0.25f;
  const Real x2 = x * x;
  return x * (6.28318516f + x2 * (-41.3416550f + x2 * (81.6010041f + x2 * (-76.5497823f + x2 * 39.5367061f))));
}

Real cosTurns(Real turns) { return sinTurns(turns - 0.75f); }

// The unit vector at this angle.
Real2 heading(Real turns) { return Real2(cosTurns(turns), sinTurns(turns)); }

// e^-x to within 0.025, for x of 0 or more: one over the start of the series of e^x.
Real decay(Real x) { return 1.0f / (1.0f + x * (1.0f + x * (0.5f + x * 0.2f))); }

// From a float's bits (Mitchell, 1962), with a parabola for the error. Within 0.01, exact at powers of two, and
// continuous.
Real roughLog2(Real x) {
  const Real straight = toReal(bitsOf(x) - 0x3F800000u) * (1.0f / 8388608.0f);
  const Real part = frac(straight);
  return straight + 0.346f * part * (1.0f - part);
}

Real powerOfTwo(Real whole) { return realOf((toBits(whole) + 127u) << 23); }

// Zero stays zero.
Real3 safeNormalize(Real3 v) { return v * (1.0f / sqrt(dot(v, v) + 1e-20f)); }

Real2 xzOf(Real3 v) { return Real2(v.x, v.z); }

Real3 withHeight(Real2 place, Real height) { return Real3(place.x, height, place.y); }

Real2 quarterTurn(Real2 v) { return Real2(-v.y, v.x); }

Real3 rgbOf(Real4 color) { return Real3(color.x, color.y, color.z); }

// Light is summed with a gamma of 2, which costs one multiplication or root and is close enough to sRGB.
Real3 toLinear(Real3 color) { return color * color; }

Real3 toDisplay(Real3 light) {
  return Real3(sqrt(saturate(light.x)), sqrt(saturate(light.y)), sqrt(saturate(light.z)));
}

Real phaseOf(Wave wave, Real2 place) { return wave.turns + dot(place, wave.turnsPerMetre); }

Real project(float4 row, Real3 place) { return place.x * row.x + place.y * row.y + place.z * row.z + row.w; }
