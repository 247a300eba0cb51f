// The spine of a meadow plant: a quadratic Bezier curve that keeps its length however it leans, as in Jahrmann and
// Wimmer, "Responsive Real-Time Grass Rendering for General 3D Scenes", 2017. The named numbers are tuned by eye.

struct Curve {
  Real3 start;  // the velocity at the root
  Real3 bend;   // half the acceleration
};

// No plant is longer than this many times its kind's height, which bounds it in every direction.
CONSTANT float kLongestStalk = 2.2f;

Real3 pointOn(Curve curve, float t) { return (curve.start + curve.bend * t) * t; }

Real3 velocityOn(Curve curve, float t) { return curve.start + curve.bend * (2.0f * t); }

CONSTANT float kLeastSlack = 0.5f;  // the most by which a tip's lean may trail, and its growth with the root's lean
CONSTANT float kSlackGain = 0.5f;
CONSTANT float kLowerLean = 0.25f;  // the lower leg's share of the lean, and its growth with the lean
CONSTANT float kLowerLeanGain = 0.2f;
CONSTANT float kUpperLean = 1.5f;  // a factor on the tip's lean
CONSTANT float kDroop = 0.9f;      // how fast the upper leg sinks, with the square of that lean
CONSTANT float kDeepestDroop = 0.45f;
CONSTANT float kLowerLeg = 0.55f;  // shares of the length of the control polygon
CONSTANT float kUpperLeg = 0.45f;

// The lower leg follows `lean` a little. The upper one follows `tipLean`, and droops once that is strong.
Curve curveOf(Real2 lean, Real2 tipLean, Real arcLength) {
  // A tip trails its root by only so much, or a gale would fold the blade double.
  const Real2 lag = tipLean - lean;
  const Real slack = kLeastSlack + kSlackGain * length(lean);
  tipLean = lean + lag * (slack / max(length(lag), slack));
  const Real3 lower = safeNormalize(withHeight(lean * (kLowerLean + kLowerLeanGain * length(lean)), 1.0f));
  const Real tipTilt = length(tipLean);
  const Real3 upper =
      safeNormalize(withHeight(tipLean * kUpperLean, max(1.0f - kDroop * tipTilt * tipTilt, -kDeepestDroop * tipTilt)));
  Curve curve;
  curve.start = lower * (2.0f * kLowerLeg);
  curve.bend = upper * kUpperLeg - lower * kLowerLeg;
  // Three-point Gauss-Legendre quadrature.
  const Real measured = (length(velocityOn(curve, 0.1127f)) + length(velocityOn(curve, 0.8873f))) * (5.0f / 18.0f) +
                        length(velocityOn(curve, 0.5f)) * (8.0f / 18.0f);
  curve.start = curve.start * (arcLength / measured);
  curve.bend = curve.bend * (arcLength / measured);
  return curve;
}
