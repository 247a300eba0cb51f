// A meadow's ground: dark thatch under the near blades, and the colour of their tips where they have thinned out.

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real3 lighting = groundLighting(given);
  const Real footprint = metresPerPixel(fragment);
  const Growth growth = growthAt(given.place, footprint);
  const Push push = pushAt(given.place);
  Spot spot = spotOn(draw.tufts, given.place);
  Real cellsPerPixel = 0.6f * footprint * draw.tufts.cellsPerMetre;
  Real mottle = 0.0f;
  LOOP for (uint octave = 0u; octave < 4u; ++octave) {
    mottle = mottle + 0.3f * (smoothedNoise(spot, 56u + octave, cellsPerPixel) - 0.5f);
    spot = finer(finer(spot));
    cellsPerPixel = cellsPerPixel * 5.0f;
  }

  const Real range = levelRange(given.place);
  const Real open = max(max(ramp(0.3f, 3.5f, range / draw.thinning), 0.6f * push.trampled), draw.sparseness);
  const Real2 wind = push.lean * draw.pliancy;
  // Gusts that are only a few pixels apart would show as stripes.
  const Real paling = lerp(1.1f, palingBy(wind), saturate(1.2f - 0.07f * range * stage.winds.gustNoise.cellsPerMetre));
  const Real3 thatch = lerp(grownColor(draw.rootColor, growth, 0.0f), draw.soilColor,
                            saturate(0.1f + 1.2f * mottle) * (1.0f - draw.sparseness));
  const Real3 tips =
      lerp(grownColor(draw.rootColor, growth, 0.0f), grownColor(draw.tipColor, growth, 1.0f), 0.75f + 0.6f * mottle) *
      paling;
  Real3 color = lerp(thatch, tips, open);
  Real rise = lerp(0.45f, 0.8f, open) + 0.55f * mottle;

  const Real bare = saturate(3.0f * (0.5f - coverAt(given.place, Real2(lighting.x, lighting.y))) + 0.5f + mottle);
  color = lerp(color, Real3(draw.soilColor) * (1.0f + 0.7f * mottle), bare);
  Surface surface = surfaceOn(color, lighting, lerp(rise, 1.0f, bare), kGroundBand);
  surface.normal = fieldNormal(lighting);
  surface.leaf = open * (1.0f - bare);
  return shade(surface, fragment);
}
