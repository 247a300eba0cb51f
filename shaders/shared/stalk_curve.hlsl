// The spine of a meadow plant: a quadratic Bezier curve that keeps its length however it leans.

struct Curve {
  Real3 start;  // the velocity at the root
  Real3 bend;   // half the acceleration
};

// No plant is longer than this many times its kind's height, which bounds it in every direction.
CONSTANT float kLongestStalk = 2.2f;

Real3 pointOn(Curve curve, float t) { return (curve.start + curve.bend * t) * t; }

Real3 velocityOn(Curve curve, float t) { return curve.start + curve.bend * (2.0f * t); }

// The lower leg follows `lean` a little. The upper one follows `tipLean`, and droops once that is strong.
Curve curveOf(Real2 lean, Real2 tipLean, Real arcLength) {
  // A tip trails its root by only so much, or a gale would fold the blade double.
  const Real2 lag = tipLean - lean;
  const Real slack = 0.5f + 0.5f * length(lean);
  tipLean = lean + lag * (slack / max(length(lag), slack));
  const Real3 lower = unit(raise(lean * (0.25f + 0.2f * length(lean)), 1.0f));
  const Real tipTilt = length(tipLean);
  const Real3 upper = unit(raise(tipLean * 1.5f, max(1.0f - 0.9f * tipTilt * tipTilt, -0.45f * tipTilt)));
  Curve curve;
  curve.start = lower * 1.1f;
  curve.bend = upper * 0.45f - lower * 0.55f;
  // Three-point Gauss-Legendre quadrature.
  const Real measured = (length(velocityOn(curve, 0.1127f)) + length(velocityOn(curve, 0.8873f))) * (5.0f / 18.0f) +
                        length(velocityOn(curve, 0.5f)) * (8.0f / 18.0f);
  curve.start = curve.start * (arcLength / measured);
  curve.bend = curve.bend * (arcLength / measured);
  return curve;
}
