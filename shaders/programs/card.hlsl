// Billboards: one quad that faces the camera, or several fixed ones joined by triangles of no area.

struct Varyings {
  graded Real2 uv;
  nointerpolation Real tint;
  nointerpolation Real blending;
  nointerpolation Real3 lighting;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

CONSTANT uint kAlphaToCoverage = 1u;
CONSTANT uint kAlphaBlend = 2u;

Instance instanceAt(Bits index) {
  const Plant plant = plantAt(draw.placement, index);
  Instance card;
  card.root = plant.root;
  card.tip = tipOf(plant);
  card.side = plant.facing;
  if (draw.quads == 1u) card.side = flatten(stage.camera.right);
  card.side = card.side * (draw.width * plant.widening * plant.size);
  card.sideRise = 0.0f;
  card.tint = lerp(0.85f, 1.1f, plant.tint);
  card.blending = blendingAt(draw.placement.fade, plant.range, plant.size);
  card.lighting = lightingAt(flatten(plant.root + card.tip), card.tip.y, plant.slope + plant.facing * 0.25f);
  return card;
}

// How far one side of a quad rises for its foot to follow the ground. Over a hollow both sink, to leave no air.
Real footRise(Real3 root, Real2 toSide) {
  const Real own = groundAt(flatten(root) + toSide).height - root.y;
  const Real other = groundAt(flatten(root) - toSide).height - root.y;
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
  if (stage.land.relief > 0.0f) rise = footRise(card.root, toSide);

  Vertex result;
  result.position = toClip(card.root + card.tip * corner.y + raise(toSide, rise));
  result.varyings.uv = Real2(corner.x, 1.0f - corner.y);
  result.varyings.tint = card.tint;
  result.varyings.blending = card.blending;
  result.varyings.lighting = card.lighting;
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  Real texelsPerPixel = 1.0f;
  if (draw.image.lastLevel > 0.0f || draw.alpha == kAlphaToCoverage) {
    texelsPerPixel = max(length(fragment.gradedPerX * draw.image.size), length(fragment.gradedPerY * draw.image.size));
  }
  Real4 texel;
  if (draw.image.lastLevel > 0.0f) {
    // Half a level softer than the footprint, since the cutoff sharpens it again.
    texel = trilinear(draw.image, given.uv, 1.4f * texelsPerPixel, false);
  } else {
    texel = pictureOver(footprintOf(given.uv, draw.image.size, 0.0f, false));
  }
  const Real rise = 1.0f - given.uv.y;
  Surface surface = surfaceOn(rgbOf(texel) * (lerp(0.5f, 1.0f, rise) * given.tint), given.lighting,
                              lerp(classicRise(rise), 1.0f, given.blending), draw.band);
  if (draw.placement.fade.blendPerMetre > 0.0f)
    surface.color = lerp(surface.color, draw.placement.fade.distantColor, given.blending);
  surface.kept = texel.w >= draw.cutoff;
  Bits coverage = 15u;
  if (draw.alpha == kAlphaToCoverage) {
    // Alpha is steepened about the cutoff until the edge is one pixel wide.
    const Real covered = samplesCovered((texel.w - draw.cutoff) / clamp(texelsPerPixel, 0.01f, 0.25f) + 0.5f);
    surface.kept = covered > 0.0f;
    coverage = coverageOf(covered);
  } else if (draw.alpha == kAlphaBlend) {
    surface.alpha = texel.w;
    surface.kept = texel.w > 0.02f;
  }
  Pixel pixel = shade(surface, fragment);
  pixel.coverage = coverage;
  return pixel;
}
