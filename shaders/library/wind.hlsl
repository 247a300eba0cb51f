// What pushes on plants besides each technique's own sway: gusts, a vortex and rolling balls.
// A lean is the tangent of a plant's tilt along x and z.

struct Push {
  Real2 lean;
  Real2 tipLean;  // as it was a moment ago, since tips trail
  Real trampled;  // from 0 to 1
};

CONSTANT float kTrampledLean = 3.5f;

// Three crossing waves whose fronts fixed noise bends. Unlike scrolling noise, they repeat in any loop.
// `lag` is 0 for a root and 1 for a tip.
Real2 gustLean(Real2 place, Real broad, Real fine, float lag) {
  const Winds winds = stage.winds;
  const Real front = sinTurns(phaseOf(winds.gust, place) - winds.gust.lagTurns * lag + broad + 0.15f * fine);
  const Real chop = sinTurns(phaseOf(winds.crossGust, place) - winds.crossGust.lagTurns * lag + fine);
  const Real lull = sinTurns(phaseOf(winds.lull, place) - winds.lull.lagTurns * lag - 1.3f * broad);
  const Real strength = 0.12f + square(0.55f + 0.33f * front + 0.12f * chop) * (0.7f + 0.3f * lull);
  const Real veer = broad - 0.5f + 0.2f * chop;
  return (Real2(winds.direction) + quarterTurn(winds.direction) * veer) * (strength * winds.gustLean);
}

Real2 vortexLean(Real2 place, float lag) {
  const Real2 outward = (place - stage.winds.vortexCenter) * (1.0f / stage.winds.vortexRadius);
  const Real reach = length(outward);
  // Two spiral arms: the sine of twice the bearing, less a twist that grows with reach.
  const Real2 twist = heading(2.0f * (stage.winds.vortexTurns - stage.winds.vortexLagTurns * lag) - 0.6f * reach);
  const Real arms = (2.0f * outward.x * outward.y * twist.x - (square(outward.x) - square(outward.y)) * twist.y) /
                    (square(reach) + 0.05f);
  const Real strength = 1.33f / (1.0f + 0.33f * square(square(reach)));
  return (quarterTurn(outward) * 0.9f - outward * 0.3f) * (strength * (0.7f + 0.3f * arms) * stage.winds.vortexLean);
}

// A row of `trail` is eight floats. First come the stretches of path that have not yet recovered: both ends, the
// share of the recovery that each end has had, and the radius. Then come the balls: centre and radius.
float trailValue(uint row, uint column) { return realOf(wordAt(trail, row * 8u + column)); }

// A direction along x and z, then how flat the grass lies.
Real3 trampleAt(Real2 place) {
  Real2 away = Real2(0.0f, 0.0f);
  Real flattest = 0.0f;
  LOOP for (uint row = 0u; row < stage.winds.trailSegments; ++row) {
    const Real2 start = Real2(trailValue(row, 0u), trailValue(row, 1u));
    const Real2 path = Real2(trailValue(row, 2u), trailValue(row, 3u)) - start;
    const Real pathSquared = dot(path, path) + 1e-12f;
    const Real along = saturate(dot(place - start, path) / pathSquared);
    const Real2 aside = (place - start - path * along) * (1.0f / trailValue(row, 6u));
    if (any(dot(aside, aside) < 4.0f)) {
      const Real pressed = ramp(1.0f, 0.25f, lerp(trailValue(row, 4u), trailValue(row, 5u), along));
      const Real weight = ramp(2.0f, 0.7f, length(aside)) * pressed;
      away = away + (aside - path * (0.6f / sqrt(pathSquared + 1e-4f))) * square(square(weight));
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
  if (stage.winds.gustLean != 0.0f) {
    const Spot spot = spotOn(stage.winds.gustNoise, place);
    const Real broad = valueNoise(spot, 11u);
    const Real fine = valueNoise(finer(finer(spot)), 12u);
    push.lean = gustLean(place, broad, fine, 0.0f);
    push.tipLean = gustLean(place, broad, fine, 1.0f);
  }
  if (stage.winds.vortexLean != 0.0f) {
    push.lean = push.lean + vortexLean(place, 0.0f);
    push.tipLean = push.tipLean + vortexLean(place, 1.0f);
  }
  if (stage.winds.trailSegments != 0u) {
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
  if (stage.winds.pushes != 0u) tip = unit(raise(pushAt(place).lean, 1.0f));
  return tip;
}

// A point `along` the way up a plant whose tip is at `tip`.
Real3 upThePlant(Real3 tip, Real along) { return Real3(tip.x * along * along, tip.y * along, tip.z * along * along); }
