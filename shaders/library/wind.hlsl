// What pushes on plants besides each technique's own sway: gusts, a vortex and rolling balls.
// A lean is the tangent of a plant's tilt along x and z. The named numbers are tuned by eye.

struct Push {
  Real2 lean;
  Real2 tipLean;  // as it was a moment ago, since tips trail
  Real trampled;  // from 0 to 1
};

CONSTANT float kTrampledLean = 3.5f;

// A gust's strength is a share of the scene's: a steady part, and the square of a swell.
CONSTANT float kSteadyWind = 0.12f;
CONSTANT float kMeanSwell = 0.55f;
CONSTANT float kFrontSwell = 0.33f;
CONSTANT float kChopSwell = 0.12f;
CONSTANT float kMeanLull = 0.7f;  // a factor on the squared swell
CONSTANT float kLullDepth = 0.3f;
CONSTANT float kFrontRoughnessTurns = 0.15f;  // how far the fine noise bends a front
CONSTANT float kLullBendTurns = 1.3f;         // and the broad noise a lull
CONSTANT float kChopVeer = 0.2f;              // sideways lean, as a share of the lean downwind

// Three crossing waves whose fronts fixed noise bends. Unlike scrolling noise, they repeat in any loop.
// `lag` is 0 for a root and 1 for a tip.
Real2 gustLean(Real2 place, Real broad, Real fine, float lag) {
  const Winds winds = perPass.winds;
  const Real front =
      sinTurns(phaseOf(winds.gust, place) - winds.gust.lagTurns * lag + broad + kFrontRoughnessTurns * fine);
  const Real chop = sinTurns(phaseOf(winds.crossGust, place) - winds.crossGust.lagTurns * lag + fine);
  const Real lull = sinTurns(phaseOf(winds.lull, place) - winds.lull.lagTurns * lag - kLullBendTurns * broad);
  const Real strength =
      kSteadyWind + square(kMeanSwell + kFrontSwell * front + kChopSwell * chop) * (kMeanLull + kLullDepth * lull);
  const Real veer = broad - 0.5f + kChopVeer * chop;
  return (Real2(winds.direction) + quarterTurn(winds.direction) * veer) * (strength * winds.gustLean);
}

CONSTANT float kArmTwistTurns = 0.6f;   // for each radius outward
CONSTANT float kVortexCore = 0.05f;     // in radii squared; within it the arms fade
CONSTANT float kVortexFalloff = 0.33f;  // with the fourth power of the distance, in radii
CONSTANT float kVortexPeak = 1.33f;     // which makes the strength 1 at the radius
CONSTANT float kVortexSwirl = 0.9f;     // shares of the lean: round the centre, and toward it
CONSTANT float kVortexSuction = 0.3f;
CONSTANT float kMeanArm = 0.7f;  // a factor on the strength
CONSTANT float kArmContrast = 0.3f;

Real2 vortexLean(Real2 place, float lag) {
  const Real2 outward = (place - perPass.winds.vortexCenter) * (1.0f / perPass.winds.vortexRadius);
  const Real reach = length(outward);
  // Two spiral arms: the sine of twice the bearing, less a twist that grows with reach.
  const Real2 twist =
      heading(2.0f * (perPass.winds.vortexTurns - perPass.winds.vortexLagTurns * lag) - kArmTwistTurns * reach);
  const Real arms = (2.0f * outward.x * outward.y * twist.x - (square(outward.x) - square(outward.y)) * twist.y) /
                    (square(reach) + kVortexCore);
  const Real strength = kVortexPeak / (1.0f + kVortexFalloff * square(square(reach)));
  return (quarterTurn(outward) * kVortexSwirl - outward * kVortexSuction) *
         (strength * (kMeanArm + kArmContrast * arms) * perPass.winds.vortexLean);
}

// A row of `trail` is eight floats. First come the stretches of path that have not yet recovered: both ends, the
// share of the recovery that each end has had, and the radius. Then come the balls: centre and radius.
float trailValue(uint row, uint column) { return realOf(wordAt(trail, row * 8u + column)); }

CONSTANT float kFlatRadii =
    0.7f;  // from a ball's path, in its radii: where the grass lies flat, and where it stands again
CONSTANT float kTouchedRadii = 2.0f;
CONSTANT float kFlatShareOfRecovery = 0.25f;  // before the grass starts to rise
CONSTANT float kTrailDrag = 0.6f;             // how far it is pushed along the path, beside being pushed aside

// A direction along x and z, then how flat the grass lies.
Real3 trampleAt(Real2 place) {
  Real2 away = Real2(0.0f, 0.0f);
  Real flattest = 0.0f;
  LOOP for (uint row = 0u; row < perPass.winds.trailSegments; ++row) {
    const Real2 start = Real2(trailValue(row, 0u), trailValue(row, 1u));
    const Real2 path = Real2(trailValue(row, 2u), trailValue(row, 3u)) - start;
    const Real pathSquared = dot(path, path) + 1e-12f;
    const Real along = saturate(dot(place - start, path) / pathSquared);
    const Real2 aside = (place - start - path * along) * (1.0f / trailValue(row, 6u));
    if (any(dot(aside, aside) < kTouchedRadii * kTouchedRadii)) {
      const Real pressed = ramp(1.0f, kFlatShareOfRecovery, lerp(trailValue(row, 4u), trailValue(row, 5u), along));
      const Real weight = ramp(kTouchedRadii, kFlatRadii, length(aside)) * pressed;
      away = away + (aside - path * (kTrailDrag / sqrt(pathSquared + 1e-4f))) * square(square(weight));
      flattest = max(flattest, weight);
    }
  }
  const Real scale = 1.0f / sqrt(dot(away, away) + 1e-30f);
  return Real3(away.x * scale, away.y * scale, flattest);
}

Push pushAt(Real2 place) {
  Push push;
  push.lean = Real2(0.0f, 0.0f);
  push.tipLean = push.lean;
  push.trampled = 0.0f;
  if (perPass.winds.gustLean != 0.0f) {
    const LatticePoint coords = latticePointOn(perPass.winds.gustNoise, place);
    const Real broad = valueNoise(coords, kGustStreams);
    const Real fine = valueNoise(nextOctave(nextOctave(coords)), kGustStreams + 1u);
    push.lean = gustLean(place, broad, fine, 0.0f);
    push.tipLean = gustLean(place, broad, fine, 1.0f);
  }
  if (perPass.winds.vortexLean != 0.0f) {
    push.lean = push.lean + vortexLean(place, 0.0f);
    push.tipLean = push.tipLean + vortexLean(place, 1.0f);
  }
  if (perPass.winds.trailSegments != 0u) {
    const Real3 trample = trampleAt(place);
    const Real2 laidFlat = Real2(trample.x, trample.y) * (kTrampledLean * trample.z);
    push.lean = lerp(push.lean, laidFlat, trample.z);
    push.tipLean = lerp(push.tipLean, laidFlat, trample.z);
    push.trampled = trample.z;
  }
  return push;
}

// Where the tip of an upright plant of height 1 is pushed to. It stays at 1 from the root, which is its bound.
Real3 bentTip(Real2 place) {
  Real3 tip = Real3(0.0f, 1.0f, 0.0f);
  if (perPass.winds.pushes != 0u) tip = safeNormalize(withHeight(pushAt(place).lean, 1.0f));
  return tip;
}

// A point `along` the way up a plant whose tip is at `tip`.
Real3 upThePlant(Real3 tip, Real along) { return Real3(tip.x * along * along, tip.y * along, tip.z * along * along); }
