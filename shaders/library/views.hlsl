// What a program is given and gives back, and the one function that turns its surface into a pixel.

struct Fragment {
  Real2 pixel;  // its centre
  Real viewDepth;
  Real2 weights;  // of two of the triangle's corners
  Real2 weightsPerX;
  Real2 weightsPerY;
  Real2 derivativeX;  // of the program's varying that is withDerivatives
  Real2 derivativeY;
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
CONSTANT uint kLodView = 4u;
CONSTANT uint kViewCount = 5u;

// Whether the view shows even the pixels that a surface does not keep.
bool showsDiscarded() { return perPass.view == kOverdrawView || perPass.view == kWireframeView; }

CONSTANT uint kGroundBand = 4u;

Real4 toClip(Real3 position) {
  const Projection rows = perPass.clipFromWorld;
  return Real4(project(rows.x, position), project(rows.y, position), project(rows.z, position),
               project(rows.w, position));
}

// The corners of a quad in strip order, from (0, 0) to (1, 1).
Real2 quadCorner(uint vertex) { return Real2(float(vertex & 1u), float(vertex >> 1)); }

Pixel pixelWith(Real4 color) {
  Pixel pixel;
  pixel.color = color;
  pixel.kept = true;
  pixel.coverage = kAllSamples;
  return pixel;
}

// A `lighting` is what a vertex hands on for its light: the ground's slope along x and z, then the sunlight. It is one
// vector since a varying cannot be a struct.
Real2 slopeIn(Real3 lighting) { return Real2(lighting.x, lighting.y); }
Real sunlightIn(Real3 lighting) { return lighting.z; }
Real3 levelLighting(Real sunlight) { return Real3(0.0f, 0.0f, sunlight); }

Surface surfaceOn(Real3 color, Real3 lighting, Real rise, uint band) {
  Surface surface;
  surface.color = color;
  surface.alpha = 1.0f;
  surface.kept = true;
  surface.normal = Real3(-slopeIn(lighting).x, 1.0f, -slopeIn(lighting).y);
  surface.sunlight = sunlightIn(lighting);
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

CONSTANT float3 kHeatOfALayer = {0.9f, 0.15f, 0.05f};  // the baseline's: layers add up from red through yellow to white
CONSTANT float3 kInkColor = {0.85f, 0.95f, 0.8f};      // of the wireframe
CONSTANT float kWireframeDimming = 0.35f;              // a factor on the surface between its lines
CONSTANT float kLeastInk = 0.25f;                      // that shows on a discarded pixel
CONSTANT float kLodLeastBrightness = 0.25f;  // the lod view keeps a surface's own light and shade, by its green
CONSTANT float kLodBrightnessGain = 1.1f;

Pixel shade(Surface surface, Fragment fragment) {
  Real3 color = surface.color;
  Real alpha = surface.alpha;
  Mask kept = surface.kept;
  Real opacity = 1.0f;
  if (perPass.view == kColorView) {
    if (perPass.light.enabled != 0u || perPass.air.fogPerMetre > 0.0f) {
      if (any(kept)) {
        const Real4 seen = applyLightAndFog(surface, fragment.pixel, fragment.viewDepth);
        color = rgbOf(seen);
        opacity = seen.w;
      }
    }
  } else if (perPass.view == kHeatView) {
    color = kHeatOfALayer;
    alpha = 1.0f;
  } else if (perPass.view == kOverdrawView) {
    color = Real3(1.0f, 0.0f, 0.0f);
    alpha = 1.0f;
    kept = true;
  } else if (perPass.view == kWireframeView) {
    const Real ink = edgeInk(fragment);
    color = lerp(color * kWireframeDimming, kInkColor, ink);
    alpha = max(alpha, ink);
    kept = kept || ink > kLeastInk;
  } else {
    color = bandTint(surface.band) * saturate(kLodLeastBrightness + kLodBrightnessGain * color.y);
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
