// A meadow's ground: dark thatch under the near blades, and the colour of their tips where they have thinned out.
// The named numbers are tuned by eye.

CONSTANT float kMottleFootprint = 0.6f;  // a factor on a pixel's size; below 1 keeps more contrast
CONSTANT float kMottleOctave = 0.3f;     // the weight of each
CONSTANT float kMottleLacunarity = 5.0f;
CONSTANT float2 kOpenRange = {0.3f, 3.5f};  // in thinning distances: from thatch to the colour of the tips
CONSTANT float kTrampledOpenness = 0.6f;
CONSTANT float kMeanPaling = 1.1f;  // that stands for the gusts far off
CONSTANT float kGustsAtEye = 1.2f;  // their contrast, and its fall for each gust's width of distance
CONSTANT float kGustFall = 0.07f;
// Each pair is a mean, and the mottle's factor.
CONSTANT float2 kSoilInThatch = {0.1f, 1.2f};
CONSTANT float2 kTipsInField = {0.75f, 0.6f};
CONSTANT float2 kTurfRise = {0.45f, 0.8f};  // of thatch, and of the open field
CONSTANT float kMottleRise = 0.55f;
CONSTANT float kBareSharpness = 3.0f;  // how suddenly soil shows as the cover falls through a half
CONSTANT float kMottleSoil = 0.7f;

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real3 lighting = groundLighting(given);
  const Real footprint = metresPerPixel(fragment);
  const Growth growth = growthAt(given.place, footprint);
  const Push push = pushAt(given.place);
  LatticePoint coords = latticePointOn(draw.tufts, given.place);
  Real cellsPerPixel = kMottleFootprint * footprint * draw.tufts.cellsPerMetre;
  Real mottle = 0.0f;
  LOOP for (uint octave = 0u; octave < 4u; ++octave) {
    mottle = mottle + kMottleOctave * (smoothedNoise(coords, kMottleStreams + octave, cellsPerPixel) - 0.5f);
    coords = nextOctave(nextOctave(coords));
    cellsPerPixel = cellsPerPixel * kMottleLacunarity;
  }

  const Real range = levelRange(given.place);
  const Real open = max(max(ramp(kOpenRange.x, kOpenRange.y, range / draw.thinning), kTrampledOpenness * push.trampled),
                        draw.sparseness);
  const Real2 wind = push.lean * draw.pliancy;
  // Gusts that are only a few pixels apart would show as stripes.
  const Real paling = lerp(kMeanPaling, palingBy(wind),
                           saturate(kGustsAtEye - kGustFall * range * perPass.winds.gustNoise.cellsPerMetre));
  const Real3 thatch = lerp(grownColor(draw.rootColor, growth, 0.0f), draw.soilColor,
                            saturate(kSoilInThatch.x + kSoilInThatch.y * mottle) * (1.0f - draw.sparseness));
  const Real3 tips = lerp(grownColor(draw.rootColor, growth, 0.0f), grownColor(draw.tipColor, growth, 1.0f),
                          kTipsInField.x + kTipsInField.y * mottle) *
                     paling;
  Real3 color = lerp(thatch, tips, open);
  Real rise = lerp(kTurfRise.x, kTurfRise.y, open) + kMottleRise * mottle;

  const Real bare = saturate(kBareSharpness * (0.5f - coverAt(given.place, slopeIn(lighting))) + 0.5f + mottle);
  color = lerp(color, Real3(draw.soilColor) * (1.0f + kMottleSoil * mottle), bare);
  Surface surface = surfaceOn(color, lighting, lerp(rise, 1.0f, bare), kGroundBand);
  surface.normal = fieldNormal(lighting);
  surface.leaf = open * (1.0f - bare);
  return shade(surface, fragment);
}
