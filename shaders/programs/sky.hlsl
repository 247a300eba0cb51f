// The sky: its gradient, the sun, and a layer of clouds.

// From 0 to 1. Fine octaves fade toward the horizon, where a pixel spans many of their cells.
Real cloudThickness(Real2 place, Real cellsPerPixel, uint octaves) {
  Spot spot = spotAt(0u, 0u, place);
  Real sum = 0.5f;
  float weight = 0.52f;
  LOOP for (uint octave = 0u; octave < octaves; ++octave) {
    sum = sum + weight * (smoothedNoise(spot, 48u + octave, cellsPerPixel) - 0.5f);
    spot = finer(spot);
    cellsPerPixel = cellsPerPixel * 2.236f;
    weight *= 0.53f;
  }
  return sum;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real3 gaze = unit(rayThrough(fragment.pixel));
  const Real3 air = airColor(gaze);
  const Real fromSun = length(gaze - stage.light.toSun);
  Real3 color = air + ramp(0.016f, 0.011f, fromSun) * stage.air.glow;
  if (stage.air.cloudCover > 0.0f && any(gaze.y > 0.0f)) {
    // The layer curves down to the horizon rather than lying flat.
    const Real reach = 2.0f / (max(gaze.y, 0.0f) + 0.22f);
    const Real2 place = flatten(gaze) * reach;
    const Real cellsPerPixel = 0.35f * reach * reach * stage.camera.metresPerPixel;
    const float threshold = 0.76f - 0.56f * stage.air.cloudCover;
    const Real excess = cloudThickness(place, cellsPerPixel, 6u) - threshold;
    if (any(excess > 0.0f)) {
      // A cloud is dark where more of it lies overhead and toward the sun.
      const Real2 sunward = flatten(Real3(stage.light.toSun) * 0.07f - gaze * 0.16f);
      const Real beyond = cloudThickness(place + sunward, cellsPerPixel, 4u) - threshold;
      const Real shaded = saturate(0.25f + 4.2f * beyond - 2.0f * excess);
      const Real3 cloud = lerp(draw.cloudColor, draw.shadeColor, ease(shaded));
      const Real opacity = ramp(0.0f, 0.1f, excess) * ramp(0.0f, 0.14f, gaze.y);
      color = lerp(color, lerp(cloud, air, decay(7.0f * fromSun) * 0.85f), opacity);
    }
  }
  if (stage.air.fogPerMetre > 0.0f) color = lerp(color, air * stage.air.fogTint, decay(25.0f * max(gaze.y, 0.0f)));
  // Half a level of noise keeps the gradient from showing as bands.
  const Real grain = random(keyOf(toBits(fragment.pixel.x - 0.5f), toBits(fragment.pixel.y - 0.5f)), 25u) - 0.5f;
  return pixelWith(Real4(color + grain * (0.9f / 255.0f), 1.0f));
}
