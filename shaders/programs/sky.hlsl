// The sky: its gradient, the sun, and a layer of clouds. The named numbers are tuned by eye.

CONSTANT float kFirstCloudOctave = 0.52f;  // its weight
CONSTANT float kCloudGain = 0.53f;         // from one octave to the next
CONSTANT float kLacunarity = 2.236f;       // of nextOctave()

// From 0 to 1. Fine octaves fade toward the horizon, where a pixel spans many of their cells.
Real cloudThickness(Real2 place, Real cellsPerPixel, uint octaves) {
  LatticePoint coords = latticePointAt(0u, 0u, place);
  Real sum = 0.5f;
  float weight = kFirstCloudOctave;
  LOOP for (uint octave = 0u; octave < octaves; ++octave) {
    sum = sum + weight * (smoothedNoise(coords, kCloudStreams + octave, cellsPerPixel) - 0.5f);
    coords = nextOctave(coords);
    cellsPerPixel = cellsPerPixel * kLacunarity;
    weight *= kCloudGain;
  }
  return sum;
}

// Angles are in radians, heights are their sines, and places on the layer are in cells of its noise.
CONSTANT float2 kSunEdge = {0.016f, 0.011f};  // where the disc starts, and where it is whole
CONSTANT float kCloudHeight = 2.0f;
CONSTANT float kCloudCurvature = 0.22f;  // added to the gaze's height
CONSTANT float kCloudFootprint = 0.35f;  // a factor on a pixel's size there
CONSTANT float kClearThreshold = 0.76f;  // the thickness at which cloud starts, and its fall with the cover
CONSTANT float kThresholdFall = 0.56f;
CONSTANT float kShadeStepToSun = 0.07f;  // to where a cloud's shade is looked up
CONSTANT float kShadeStepOverhead = 0.16f;
CONSTANT float kMeanShade = 0.25f;
CONSTANT float kShadeFromBeyond = 4.2f;    // for each unit of thickness there
CONSTANT float kShadeFromHere = 2.0f;      // and here
CONSTANT float kCloudEdge = 0.1f;          // the thickness over which it turns opaque
CONSTANT float kCloudHorizonFade = 0.14f;  // the height below which it fades
CONSTANT float kGlareFalloff = 7.0f;       // near the sun a cloud takes the sky's colour
CONSTANT float kGlareShare = 0.85f;
CONSTANT float kHazeFalloff = 25.0f;  // with height
CONSTANT float kDitherLevels = 0.9f;  // of 255, from end to end

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real3 gaze = safeNormalize(rayThrough(fragment.pixel));
  const Real3 air = clearSkyColor(gaze);
  const Real fromSun = length(gaze - perPass.light.toSun);
  Real3 color = air + ramp(kSunEdge.x, kSunEdge.y, fromSun) * perPass.air.glow;
  if (perPass.air.cloudCover > 0.0f && any(gaze.y > 0.0f)) {
    // The layer curves down to the horizon rather than lying flat.
    const Real reach = kCloudHeight / (max(gaze.y, 0.0f) + kCloudCurvature);
    const Real2 place = xzOf(gaze) * reach;
    const Real cellsPerPixel = kCloudFootprint * reach * reach * perPass.camera.metresPerPixel;
    const float threshold = kClearThreshold - kThresholdFall * perPass.air.cloudCover;
    const Real excess = cloudThickness(place, cellsPerPixel, 6u) - threshold;
    if (any(excess > 0.0f)) {
      // A cloud is dark where more of it lies overhead and toward the sun.
      const Real2 sunward = xzOf(Real3(perPass.light.toSun) * kShadeStepToSun - gaze * kShadeStepOverhead);
      const Real beyond = cloudThickness(place + sunward, cellsPerPixel, 4u) - threshold;
      const Real shaded = saturate(kMeanShade + kShadeFromBeyond * beyond - kShadeFromHere * excess);
      const Real3 cloud = lerp(draw.cloudColor, draw.shadeColor, ease(shaded));
      const Real opacity = ramp(0.0f, kCloudEdge, excess) * ramp(0.0f, kCloudHorizonFade, gaze.y);
      color = lerp(color, lerp(cloud, air, decay(kGlareFalloff * fromSun) * kGlareShare), opacity);
    }
  }
  if (perPass.air.fogPerMetre > 0.0f)
    color = lerp(color, air * perPass.air.fogTint, decay(kHazeFalloff * max(gaze.y, 0.0f)));
  // Half a level of noise keeps the gradient from showing as bands.
  const Real grain =
      random(keyOf(toBits(fragment.pixel.x - 0.5f), toBits(fragment.pixel.y - 0.5f)), kDitherStream) - 0.5f;
  return pixelWith(Real4(color + grain * (kDitherLevels / 255.0f), 1.0f));
}
