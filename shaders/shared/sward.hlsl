// How a meadow varies from place to place. Its plants and its ground share this, so they meet without a seam.

struct Growth {
  Real dry;     // from 0 to 1
  Real vigour;  // likewise: taller, and a deeper green
  Real stripe;  // from -1 to 1: which way the mower went
};

Growth growthAt(Real2 place, Real metresPerPixel) {
  const Spot broad = spotOn(draw.sward.patches, place);
  const Spot middle = finer(finer(broad));
  const Spot fine = finer(finer(finer(middle)));
  const Real cellsPerPixel = metresPerPixel * draw.sward.patches.cellsPerMetre;
  const Real first = valueNoise(broad, 26u);
  const Real second = smoothedNoise(middle, 27u, 5.0f * cellsPerPixel);
  const Real third = smoothedNoise(fine, 28u, 56.0f * cellsPerPixel);
  Growth growth;
  growth.dry = ramp(0.95f, 1.4f, 0.45f * first + 0.42f * second + 0.13f * third + 0.15f + draw.sward.dryness) *
               saturate(10.0f * draw.sward.dryness);
  growth.vigour = saturate(0.5f + 0.6f * (first - second) + 0.4f * (0.5f - third));
  growth.stripe = 0.0f;
  if (draw.sward.stripes.turnsPerMetre.x > 0.0f) {
    growth.stripe = clamp(5.0f * sinTurns(phaseOf(draw.sward.stripes, place)), -1.0f, 1.0f) *
                    saturate(1.0f - 2.0f * metresPerPixel * draw.sward.stripes.turnsPerMetre.x);
  }
  return growth;
}

// A plant's own colour at some height, as it has grown here. Tips dry first.
Real3 grownColor(float3 healthy, Growth growth, float along) {
  const Real3 green = Real3(healthy) * lerp(Real3(1.16f, 1.06f, 0.95f), Real3(0.8f, 0.92f, 1.0f), growth.vigour);
  const Real3 dried = Real3(draw.sward.dryColor) * (0.6f + 0.4f * along);
  return lerp(green, dried, growth.dry * (0.6f + 0.3f * along)) * (1.0f + 0.1f * growth.stripe);
}

// The normal of the field as a whole. Grass shades itself on the lee of a hill, so slopes count for more.
Real3 fieldNormal(Real3 lighting) { return unit(Real3(-2.0f * lighting.x, 1.0f, -2.0f * lighting.y)); }

// Bent blades show their paler sides, which is what makes a gust visible from afar.
Real palingBy(Real2 lean) { return 1.0f + 0.3f * min(length(lean), 0.9f); }
