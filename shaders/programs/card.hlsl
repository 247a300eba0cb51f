// Billboards: one quad that faces the camera, or several fixed ones joined by triangles of no area.

struct Varyings {
  withDerivatives Real2 uv;
  nointerpolation Real tint;
  nointerpolation Real blending;
  nointerpolation Real3 lighting;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

CONSTANT float2 kCardTints = {0.85f, 1.1f};  // the darkest and the lightest, as in the baseline
CONSTANT float kCardSlope = 0.25f;           // how far a card's normal tilts, each its own way

Instance instanceAt(Bits index) {
  const Plant plant = plantAt(draw.placement, index);
  Instance card;
  card.root = plant.root;
  card.tip = tipOf(plant);
  card.side = plant.facing;
  if (draw.quads == 1u) card.side = xzOf(perPass.camera.right);
  card.side = card.side * (draw.width * plant.widening * plant.size);
  card.sideRise = 0.0f;
  card.tint = lerp(kCardTints.x, kCardTints.y, plant.tint);
  card.blending = blendingAt(draw.placement.fade, plant.range, plant.size);
  card.lighting = lightingAt(xzOf(plant.root + card.tip), card.tip.y, plant.slope + plant.facing * kCardSlope);
  return card;
}

// How far one side of a quad rises for its foot to follow the ground. Over a hollow both sink, to leave no air.
Real footRise(Real3 root, Real2 toSide) {
  const Real own = groundAt(xzOf(root) + toSide).height - root.y;
  const Real other = groundAt(xzOf(root) - toSide).height - root.y;
  return own - max(0.5f * (own + other), 0.0f);
}

Vertex vertexAt(Instance card, uint vertex) {
  // Each quad takes six vertices: its four corners, its last again, and the first of the next.
  const uint quad = (vertex + 1u) / 6u;
  const uint slot = (vertex + 1u) % 6u;
  const Real2 corner = quadCorner(slot == 0u ? 0u : (slot == 5u ? 3u : slot - 1u));
  Real2 side = card.side;
  if (quad != 0u) {
    const Real2 turn = heading(0.5f * float(quad) / float(draw.quads));
    side = side * turn.x + quarterTurn(side) * turn.y;
  }
  const Real2 toSide = side * (corner.x - 0.5f);
  Real rise = 0.0f;
  if (perPass.land.relief > 0.0f) rise = footRise(card.root, toSide);

  Vertex result;
  result.position = toClip(card.root + card.tip * corner.y + withHeight(toSide, rise));
  result.varyings.uv = Real2(corner.x, 1.0f - corner.y);
  result.varyings.tint = card.tint;
  result.varyings.blending = card.blending;
  result.varyings.lighting = card.lighting;
  return result;
}

CONSTANT float kCardRootShade = 0.5f;              // the baseline's stand-in for ambient occlusion
CONSTANT float2 kEdgeAlphaRange = {0.01f, 0.25f};  // the least and the most alpha over which a smooth edge runs
CONSTANT float kLeastBlendedAlpha = 0.02f;

Pixel pixelAt(Varyings given, Fragment fragment) {
  Real texelsPerPixel = 1.0f;
  if (draw.image.lastLevel > 0.0f || draw.alpha == kAlphaToCoverage) {
    texelsPerPixel =
        max(length(fragment.derivativeX * draw.image.size), length(fragment.derivativeY * draw.image.size));
  }
  Real4 texel;
  if (draw.image.lastLevel > 0.0f) {
    texel = trilinear(draw.image, given.uv, kMipSoftening * texelsPerPixel, false);
  } else {
    texel = pictureOver(footprintOf(given.uv, draw.image.size, 0.0f, false));
  }
  const Real rise = 1.0f - given.uv.y;
  Surface surface = surfaceOn(rgbOf(texel) * (lerp(kCardRootShade, 1.0f, rise) * given.tint), given.lighting,
                              lerp(classicRise(rise), 1.0f, given.blending), draw.band);
  if (draw.placement.fade.blendPerMetre > 0.0f)
    surface.color = lerp(surface.color, draw.placement.fade.distantColor, given.blending);
  surface.kept = texel.w >= draw.cutoff;
  Bits coverage = kAllSamples;
  if (draw.alpha == kAlphaToCoverage) {
    // Alpha is steepened about the cutoff until the edge is one pixel wide (Golus, "Anti-aliased Alpha Test", 2017).
    const Real covered =
        samplesCovered((texel.w - draw.cutoff) / clamp(texelsPerPixel, kEdgeAlphaRange.x, kEdgeAlphaRange.y) + 0.5f);
    surface.kept = covered > 0.0f;
    coverage = coverageOf(covered);
  } else if (draw.alpha == kAlphaBlend) {
    surface.alpha = texel.w;
    surface.kept = texel.w > kLeastBlendedAlpha;
  }
  Pixel pixel = shade(surface, fragment);
  pixel.coverage = coverage;
  return pixel;
}
