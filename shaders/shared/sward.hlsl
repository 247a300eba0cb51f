// How a meadow varies from place to place. Its plants and its ground share this, so they meet without a seam.
// The named numbers are tuned by eye.

struct Growth {
  Real dry;     // from 0 to 1
  Real vigour;  // likewise: taller, and a deeper green
  Real stripe;  // from -1 to 1: which way the mower went
};

CONSTANT float2 kGrowthFrequencies = {5.0f, 56.0f};  // of the second and the third octave, against the first
CONSTANT float3 kDryOctaves = {0.45f, 0.42f, 0.13f};
CONSTANT float kDryBias = 0.15f;
CONSTANT float2 kDryEdge = {0.95f, 1.4f};  // of those octaves plus the bias and the dryness: from green to dry
CONSTANT float kDrynessOnset = 10.0f;      // so that a dryness of 0 dries nothing
CONSTANT float2 kVigourOctaves = {0.6f, 0.4f};
CONSTANT float kStripeSharpness = 5.0f;  // a factor on the sine, which is then clipped

Growth growthAt(Real2 place, Real metresPerPixel) {
  const LatticePoint broad = latticePointOn(draw.sward.patches, place);
  const LatticePoint middle = nextOctave(nextOctave(broad));
  const LatticePoint fine = nextOctave(nextOctave(nextOctave(middle)));
  const Real cellsPerPixel = metresPerPixel * draw.sward.patches.cellsPerMetre;
  const Real first = valueNoise(broad, kGrowthStreams);
  const Real second = smoothedNoise(middle, kGrowthStreams + 1u, kGrowthFrequencies.x * cellsPerPixel);
  const Real third = smoothedNoise(fine, kGrowthStreams + 2u, kGrowthFrequencies.y * cellsPerPixel);
  Growth growth;
  growth.dry =
      ramp(kDryEdge.x, kDryEdge.y,
           kDryOctaves.x * first + kDryOctaves.y * second + kDryOctaves.z * third + kDryBias + draw.sward.dryness) *
      saturate(kDrynessOnset * draw.sward.dryness);
  growth.vigour = saturate(0.5f + kVigourOctaves.x * (first - second) + kVigourOctaves.y * (0.5f - third));
  growth.stripe = 0.0f;
  if (draw.sward.stripes.turnsPerMetre.x > 0.0f) {
    growth.stripe = clamp(kStripeSharpness * sinTurns(phaseOf(draw.sward.stripes, place)), -1.0f, 1.0f) *
                    saturate(1.0f - 2.0f * metresPerPixel * draw.sward.stripes.turnsPerMetre.x);
  }
  return growth;
}

CONSTANT float3 kWeakTint = {1.16f, 1.06f, 0.95f};  // factors on the colour
CONSTANT float3 kVigorousTint = {0.8f, 0.92f, 1.0f};
CONSTANT float2 kDryBrightness = {0.6f, 0.4f};  // at the root, and what the tip gains
CONSTANT float2 kDryShare = {0.6f, 0.3f};       // likewise
CONSTANT float kStripeBrightness = 0.1f;

// A plant's own colour at some height, as it has grown here. Tips dry first.
Real3 grownColor(float3 healthy, Growth growth, float along) {
  const Real3 green = Real3(healthy) * lerp(Real3(kWeakTint), Real3(kVigorousTint), growth.vigour);
  const Real3 dried = Real3(draw.sward.dryColor) * (kDryBrightness.x + kDryBrightness.y * along);
  return lerp(green, dried, growth.dry * (kDryShare.x + kDryShare.y * along)) *
         (1.0f + kStripeBrightness * growth.stripe);
}

CONSTANT float kSlopeEmphasis = 2.0f;

// The normal of the field as a whole. Grass shades itself on the lee of a hill, so slopes count for more.
Real3 fieldNormal(Real3 lighting) { return safeNormalize(withHeight(slopeIn(lighting) * -kSlopeEmphasis, 1.0f)); }

CONSTANT float kPalingPerLean = 0.3f;
CONSTANT float kPalestLean = 0.9f;

// Bent blades show their paler sides, which is what makes a gust visible from afar.
Real palingBy(Real2 lean) { return 1.0f + kPalingPerLean * min(length(lean), kPalestLean); }
