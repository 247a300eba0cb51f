// The sky: its gradient, the sun, and a layer of clouds.

// From 0 to 1. Fine octaves fade toward the horizon, where a pixel spans many of their cells.
Real cloudThickness(Real2 place, Real cellsPerPixel) {
  Spot spot = spotAt(0u, 0u, place);
  Real sum = 0.0f;
  float weight = 0.52f;
  LOOP for (uint octave = 0u; octave < 5u; ++octave) {
    sum = sum + weight * smoothedNoise(spot, 20u + octave, cellsPerPixel);
    spot = finer(spot);
    cellsPerPixel = cellsPerPixel * 2.236f;
    weight *= 0.5f;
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
    const Real reach = 1.5f / (max(gaze.y, 0.0f) + 0.14f);
    const Real2 place = flatten(gaze) * reach;
    const Real cellsPerPixel = 0.5f * reach * reach * stage.camera.metresPerPixel;
    const Real excess = cloudThickness(place, cellsPerPixel) - (0.76f - 0.56f * stage.air.cloudCover);
    if (any(excess > 0.0f)) {
      const Real2 sunward = flatten(Real3(stage.light.toSun) * 0.1f - gaze * 0.12f);
      const Real beyond =
          cloudThickness(place + sunward, cellsPerPixel * 3.0f) - (0.76f - 0.56f * stage.air.cloudCover);
      const Real shaded = saturate(0.1f + 2.6f * excess + 4.0f * (excess - beyond) * -1.0f);
      const Real3 cloud = lerp(draw.cloudColor, draw.shadeColor, ease(shaded));
      const Real opacity = ramp(0.0f, 0.13f, excess) * ramp(0.0f, 0.16f, gaze.y);
      color = lerp(color, lerp(cloud, air, decay(9.0f * fromSun) * 0.8f), opacity);
    }
  }
  if (stage.air.fogPerMetre > 0.0f) color = lerp(color, air * stage.air.fogTint, decay(25.0f * max(gaze.y, 0.0f)));
  // Half a level of noise keeps the gradient from showing as bands.
  const Real grain = random(keyOf(toBits(fragment.pixel.x - 0.5f), toBits(fragment.pixel.y - 0.5f)), 25u) - 0.5f;
  return pixelWith(Real4(toDisplay(color) + grain * (0.9f / 255.0f), 1.0f));
}
