// A meadow's blade or stem: a ribbon along its curve, turned to the viewer so that it is never seen edge-on.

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

Vertex vertexAt(Instance stalk, uint vertex) {
  float row = float(vertex >> 1);
  float edge = float(vertex & 1u) * 2.0f - 1.0f;
  if (stage.castsShadows != 0u) {
    // Up the left half and down the right, with every odd vertex on the spine.
    edge = (vertex & 1u) != 0u ? 0.0f : (row > draw.segments ? 1.0f : -1.0f);
    row = min(row, 2.0f * draw.segments + 1.0f - row);
  }
  const float t = row / draw.segments;
  const Real sag = coarsening(stalk.range, t);
  const Real3 fromRoot = pointOn(stalk.curve, t) + stalk.curve.bend * sag;
  const Real3 tangent = unit(velocityOn(stalk.curve, t));
  const Real3 toViewer = towardViewer(stalk.root + fromRoot);
  const Real3 sideways = cross(tangent, toViewer);
  const Real3 across = sideways * (1.0f / sqrt(dot(sideways, sideways) + 0.01f));

  // The blade's true face still decides how wide it looks, and how it is lit.
  const Real3 face = cross(raise(stalk.side, 0.0f), tangent);
  const Real facingViewer = dot(face, toViewer);
  const float taper = draw.head == 0u ? 1.0f : 0.4f;
  const Real trueWidth = stalk.width * (1.0f - taper * (t * t + sag)) * (0.5f + 0.5f * abs(facingViewer));
  const float thinnest = kThinnestPixels * (draw.head == 0u ? 1.0f - 0.4f * t : 0.5f);
  const Real width =
      max(trueWidth, thinnest * pixelWidthAt(stalk, toViewer)) * (unstretched(toViewer, across) * stalk.size);

  const Real remote = remoteness(stalk);
  const Real3 rounded = face * clamp(3.0f * facingViewer, -1.0f, 1.0f) + toViewer * 0.15f + across * (0.55f * edge);
  const Real depthInGrass = lerp(t, fromRoot.y / stalk.canopy, 0.6f);
  Vertex result;
  Real3 offset = across * (0.5f * edge * width);
  if (stage.castsShadows != 0u) {
    // A caster is a ridge whose edges fall away to the ground. A texel of the map then changes gradually as an edge
    // crosses it, so shadows do not pop in the wind, or differ between back ends by a last bit.
    const Real3 pastTheEnd = tangent * (width * (floor(t) - floor(1.0f - t)));
    const Real fall = 0.9f * stalk.canopy / max(stage.light.toSun.y, 0.15f);
    offset = offset * 2.5f + (pastTheEnd - toViewer * fall) * abs(edge);
  }
  result.position = toClip(stalk.root + fromRoot + offset);
  result.varyings.color = lerp(stalk.rootColor, stalk.tipColor, lerp(t, 0.75f, 0.9f * remote));
  result.varyings.normal = lerp(rounded, fieldNormal(stalk.lighting), 0.25f + 0.72f * remote);
  result.varyings.rise = lerp(0.22f + 0.85f * depthInGrass, 0.82f, max(0.88f * remote, 0.6f * stalk.trampled));
  result.varyings.sunlight = stalk.lighting.z;
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  Surface surface = surfaceOn(given.color, Real3(0.0f, 0.0f, given.sunlight), given.rise, draw.band);
  surface.normal = given.normal;
  return shade(surface, fragment);
}
