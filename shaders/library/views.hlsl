// What a program is given and gives back, and the one function that turns its surface into a pixel.

struct Fragment {
  Real2 pixel;  // its centre
  Real viewDepth;
  Real2 weights;  // of two of the triangle's corners
  Real2 weightsPerX;
  Real2 weightsPerY;
  Real2 gradedPerX;  // of the program's graded varying
  Real2 gradedPerY;
};

struct Pixel {
  Real4 color;    // premultiplied
  Mask kept;      // read only from programs that are listed as DISCARDS
  Bits coverage;  // and this only from those listed as COVERS
};

CONSTANT uint kColorView = 0u;
CONSTANT uint kHeatView = 1u;
CONSTANT uint kOverdrawView = 2u;
CONSTANT uint kWireframeView = 3u;

CONSTANT uint kGroundBand = 4u;

Real4 toClip(Real3 position) {
  const Projection rows = stage.clipFromWorld;
  return Real4(project(rows.x, position), project(rows.y, position), project(rows.z, position),
               project(rows.w, position));
}

// The corners of a quad in strip order, from (0, 0) to (1, 1).
Real2 quadCorner(uint vertex) { return Real2(float(vertex & 1u), float(vertex >> 1)); }

Pixel pixelWith(Real4 color) {
  Pixel pixel;
  pixel.color = color;
  pixel.kept = true;
  pixel.coverage = 15u;
  return pixel;
}

// `lighting` is the slope of the ground along x and z, then the sunlight.
Surface surfaceOn(Real3 color, Real3 lighting, Real rise, uint band) {
  Surface surface;
  surface.color = color;
  surface.alpha = 1.0f;
  surface.kept = true;
  surface.normal = Real3(-lighting.x, 1.0f, -lighting.y);
  surface.sunlight = lighting.z;
  surface.rise = rise;
  surface.leaf = 1.0f;
  surface.band = band;
  return surface;
}

Real3 lightingAt(Real2 place, Real aboveGround, Real2 slope) {
  return Real3(slope.x, slope.y, sunlightAt(place, aboveGround));
}

Real pixelsToEdge(Real weight, Real perX, Real perY) { return abs(weight) / (length(Real2(perX, perY)) + 1e-20f); }

// 1 on a triangle's edges, falling to 0 within a pixel.
Real edgeInk(Fragment at) {
  const Real first = pixelsToEdge(at.weights.x, at.weightsPerX.x, at.weightsPerY.x);
  const Real second = pixelsToEdge(at.weights.y, at.weightsPerX.y, at.weightsPerY.y);
  const Real third = pixelsToEdge(1.0f - at.weights.x - at.weights.y, at.weightsPerX.x + at.weightsPerX.y,
                                  at.weightsPerY.x + at.weightsPerY.y);
  return saturate(1.0f - min(first, min(second, third)));
}

Real3 bandTint(uint band) {
  Real3 tint = Real3(0.35f, 0.45f, 0.95f);
  if (band == 0u) tint = Real3(1.0f, 0.35f, 0.3f);
  if (band == 1u) tint = Real3(1.0f, 0.8f, 0.2f);
  if (band == 2u) tint = Real3(0.3f, 0.9f, 0.45f);
  if (band == 3u) tint = Real3(0.25f, 0.85f, 0.95f);
  return tint;
}

Pixel shade(Surface surface, Fragment fragment) {
  Real3 color = surface.color;
  Real alpha = surface.alpha;
  Mask kept = surface.kept;
  Real opacity = 1.0f;
  if (stage.view == kColorView) {
    if (stage.light.enabled != 0u || stage.air.fogPerMetre > 0.0f) {
      if (any(kept)) {
        const Real4 seen = throughTheAir(surface, fragment.pixel, fragment.viewDepth);
        color = rgbOf(seen);
        opacity = seen.w;
      }
    }
  } else if (stage.view == kHeatView) {
    color = Real3(0.9f, 0.15f, 0.05f);
    alpha = 1.0f;
  } else if (stage.view == kOverdrawView) {
    color = Real3(1.0f, 0.0f, 0.0f);
    alpha = 1.0f;
    kept = true;
  } else if (stage.view == kWireframeView) {
    const Real ink = edgeInk(fragment);
    color = lerp(color * 0.35f, Real3(0.85f, 0.95f, 0.8f), ink);
    alpha = max(alpha, ink);
    kept = kept || ink > 0.25f;
  } else {
    color = bandTint(surface.band) * saturate(0.25f + 1.1f * color.y);
  }
  Pixel pixel = pixelWith(Real4(color * alpha, alpha * opacity));
  pixel.kept = kept;
  return pixel;
}

// The overdraw view's colours: dark blue through magenta to yellow, growing steadily lighter, a step each time
// the count doubles. A count of 0 is black.
Real3 overdrawColor(Real count) {
  const Real t = saturate(roughLog2(max(count, 1.0f)) * (1.0f / 8.0f)) * 4.0f;
  Real3 color = lerp(Real3(0.10f, 0.06f, 0.40f), Real3(0.45f, 0.07f, 0.58f), saturate(t));
  color = lerp(color, Real3(0.80f, 0.25f, 0.45f), saturate(t - 1.0f));
  color = lerp(color, Real3(0.98f, 0.58f, 0.22f), saturate(t - 2.0f));
  color = lerp(color, Real3(0.98f, 0.98f, 0.60f), saturate(t - 3.0f));
  return color * saturate(count);
}
