// A meadow's blade or stem: a ribbon along its curve, turned to the viewer so that it is never seen edge-on.
// The named numbers are tuned by eye.

struct Varyings {
  Real3 color;
  Real3 normal;
  Real rise;
  nointerpolation Real sunlight;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

// Any thinner, and a blade would flicker as it crosses the samples.
CONSTANT float kThinnestPixels = 1.8f;

// How far the chord of one of `segments` equal segments lies from the parabola t^2.
float sagOf(float t, float segments) {
  const float within = frac(t * segments);
  return within * (1.0f - within) / (segments * segments);
}

// With distance, vertices settle onto the chords of a coarser blade, so that nothing moves when they are dropped.
Real coarsening(Real range, float t) {
  const Real toFour = saturate(4.0f * range / draw.coarsenAt.x - 3.0f);
  const Real toTwo = saturate(4.0f * range / draw.coarsenAt.y - 3.0f);
  const Real toOne = saturate(4.0f * range / draw.coarsenAt.z - 3.0f);
  return lerp(lerp(toFour * sagOf(t, 4.0f), sagOf(t, 2.0f), toTwo), sagOf(t, 1.0f), toOne);
}

CONSTANT float kStemTaper = 0.4f;        // the share of its width that a stem loses; a blade loses all
CONSTANT float kThinnestTipLoss = 0.4f;  // these two are shares of kThinnestPixels
CONSTANT float kThinnestStem = 0.5f;
// What the normal is made of, beside the face's own at 1.
CONSTANT float kFaceFlipSharpness = 3.0f;  // how suddenly it turns to the side that shows
CONSTANT float kNormalToViewer = 0.15f;
CONSTANT float kNormalRounding = 0.55f;              // outward at each edge
CONSTANT float2 kFieldNormalShare = {0.25f, 0.72f};  // near the eye, and what remoteness adds
// A shadow's caster.
CONSTANT float kCasterWidening = 2.5f;
CONSTANT float kCasterFall = 0.9f;  // of its edges, as a share of the height of the grass
CONSTANT float kLowestSunSine = 0.15f;
// Far off, a blade takes the colour and the Surface::rise that the field has as a whole.
CONSTANT float kFieldAlong = 0.75f;
CONSTANT float kMostFieldColor = 0.9f;
CONSTANT float kFieldRise = 0.82f;
CONSTANT float kMostFieldRise = 0.88f;
CONSTANT float kTrampledFieldRise = 0.6f;
CONSTANT float2 kStalkRise = {0.22f, 0.85f};  // at the root, and what the top of the grass gains
CONSTANT float kRiseByHeight = 0.6f;  // the share that goes by height above the ground, not by length along the blade

Vertex vertexAt(Instance stalk, uint vertex) {
  float row = float(vertex >> 1);
  float edge = float(vertex & 1u) * 2.0f - 1.0f;
  if (perPass.castsShadows != 0u) {
    // Up the left half and down the right, with every odd vertex on the spine.
    edge = (vertex & 1u) != 0u ? 0.0f : (row > draw.segments ? 1.0f : -1.0f);
    row = min(row, 2.0f * draw.segments + 1.0f - row);
  }
  const float t = row / draw.segments;
  const Real sag = coarsening(stalk.range, t);
  const Real3 fromRoot = pointOn(stalk.curve, t) + stalk.curve.bend * sag;
  const Real3 tangent = safeNormalize(velocityOn(stalk.curve, t));
  const Real3 toViewer = towardViewer(stalk.root + fromRoot);
  const Real3 sideways = cross(tangent, toViewer);
  const Real3 across = sideways * (1.0f / sqrt(dot(sideways, sideways) + 0.01f));

  // The blade's true face still decides how wide it looks, and how it is lit.
  const Real3 face = cross(withHeight(stalk.side, 0.0f), tangent);
  const Real facingViewer = dot(face, toViewer);
  const float taper = draw.head == kNoHead ? 1.0f : kStemTaper;
  const Real trueWidth = stalk.width * (1.0f - taper * (t * t + sag)) * (0.5f + 0.5f * abs(facingViewer));
  const float thinnest = kThinnestPixels * (draw.head == kNoHead ? 1.0f - kThinnestTipLoss * t : kThinnestStem);
  const Real width =
      max(trueWidth, thinnest * pixelWidthAt(stalk, toViewer)) * (unstretched(toViewer, across) * stalk.size);

  const Real remote = remoteness(stalk);
  const Real3 rounded = face * clamp(kFaceFlipSharpness * facingViewer, -1.0f, 1.0f) + toViewer * kNormalToViewer +
                        across * (kNormalRounding * edge);
  const Real depthInGrass = lerp(t, fromRoot.y / stalk.canopy, kRiseByHeight);
  Vertex result;
  Real3 offset = across * (0.5f * edge * width);
  if (perPass.castsShadows != 0u) {
    // A caster is a ridge whose edges fall away to the ground. A texel of the map then changes gradually as an edge
    // crosses it, so shadows do not pop in the wind, or differ between back ends by a last bit.
    const Real3 pastTheEnd = tangent * (width * (floor(t) - floor(1.0f - t)));
    const Real fall = kCasterFall * stalk.canopy / max(perPass.light.toSun.y, kLowestSunSine);
    offset = offset * kCasterWidening + (pastTheEnd - toViewer * fall) * abs(edge);
  }
  result.position = toClip(stalk.root + fromRoot + offset);
  result.varyings.color = lerp(stalk.rootColor, stalk.tipColor, lerp(t, kFieldAlong, kMostFieldColor * remote));
  result.varyings.normal =
      lerp(rounded, fieldNormal(stalk.lighting), kFieldNormalShare.x + kFieldNormalShare.y * remote);
  result.varyings.rise = lerp(kStalkRise.x + kStalkRise.y * depthInGrass, kFieldRise,
                              max(kMostFieldRise * remote, kTrampledFieldRise * stalk.trampled));
  result.varyings.sunlight = sunlightIn(stalk.lighting);
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  Surface surface = surfaceOn(given.color, levelLighting(given.sunlight), given.rise, draw.band);
  surface.normal = given.normal;
  return shade(surface, fragment);
}
