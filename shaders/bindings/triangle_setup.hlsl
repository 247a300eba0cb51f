// Triangle set-up in the dialect, for both of our rasterisers: the CPU's and Vulkan's compute one. Edges come from
// homogeneous coordinates (Olano and Greer, 1997), so a triangle that passes behind the eye needs no clipping.

CONSTANT float kGuardBandPixels = 16000.0f;

// A vertex on the screen, in pixels, times `scale`. Within the guard band it is divided through and snapped.
struct Corner {
  Real x, y, z, scale;
  Real unsnappedX, unsnappedY;
  Real inverseW;  // times `scale`, like the rest
  Mask projected;
  Mask tooNear;
};

// Pixels count from (left, top).
Corner cornerOf(Real4 position, float width, float height, float left, float top) {
  const Real x = position.x * (0.5f * width);
  const Real y = position.y * (-0.5f * height);
  Corner corner;
  corner.projected = max(abs(x), abs(y)) < position.w * kGuardBandPixels;
  corner.tooNear = position.z > position.w;
  corner.inverseW = choose(corner.projected, 1.0f / position.w, 1.0f);
  corner.scale = choose(corner.projected, 1.0f, position.w);
  // Adding and taking away 1.5 * 2^15 rounds to Direct3D's 256th of a pixel.
  const Real snap = choose(corner.projected, 49152.0f, 0.0f);
  const Real2 divided = Real2(x, y) * corner.inverseW;
  const Real2 center = Real2(0.5f * width - left, 0.5f * height - top) * corner.scale;
  PRECISE const Real snappedX = (divided.x + snap) - snap + center.x;
  PRECISE const Real snappedY = (divided.y + snap) - snap + center.y;
  corner.x = snappedX;
  corner.y = snappedY;
  corner.unsnappedX = divided.x + center.x;
  corner.unsnappedY = divided.y + center.y;
  corner.z = position.z * corner.inverseW;
  return corner;
}

struct Line {
  Real perX, perY, atOrigin;
};

Line lineOf(Real perX, Real perY, Real atOrigin) {
  Line made = {perX, perY, atOrigin};
  return made;
}

Line times(Line given, Real factor) {
  return lineOf(given.perX * factor, given.perY * factor, given.atOrigin * factor);
}

// Swapping the corners negates every bit of the result exactly, which is what makes shared edges watertight.
Line lineThrough(Corner a, Corner b) {
  // The first form loses less to rounding on short edges far from the origin.
  PRECISE const Real area =
      choose(a.projected && b.projected, ((a.x + b.x) * (b.y - a.y) - (a.y + b.y) * (b.x - a.x)) * 0.5f,
             a.x * b.y - b.x * a.y);
  PRECISE const Real perX = a.y * b.scale - b.y * a.scale;
  PRECISE const Real perY = b.x * a.scale - a.x * b.scale;
  return lineOf(perX, perY, area);
}

struct Outline {
  Line lines[3];    // each opposite its corner
  Real signedArea;  // their determinant, whose sign they have inside
  Mask projected;
};

Outline outlineOf(Corner a, Corner b, Corner c) {
  const Line first = lineThrough(b, c);
  const Line second = lineThrough(c, a);
  const Line third = lineThrough(a, b);
  const Mask projected = a.projected && b.projected && c.projected;
  // The first form is exactly zero where two corners coincide.
  PRECISE const Real signedArea = choose(projected, second.perX * third.perY - third.perX * second.perY,
                                         a.x * first.perX + a.y * first.perY + a.scale * first.atOrigin);
  const Outline outline = {{first, second, third}, signedArea, projected};
  return outline;
}

Mask isLine(Line given) { return abs(given.perX) + abs(given.perY) + abs(given.atOrigin) > 0.0f; }

Mask hasArea(Outline outline) {
  return abs(outline.signedArea) > 1e-12f && isLine(outline.lines[0]) && isLine(outline.lines[1]) &&
         isLine(outline.lines[2]);
}

// The top-left rule: samples move right and down by more than rounding and less than the snap. In 16ths of a pixel.
Real nudgeOf(Real perX, Real perY) {
  PRECISE const Real nudge = perX * 0.004f + perY * 0.0025f;
  return nudge;
}

Corner unsnapped(Corner corner, Mask where) {
  corner.x = choose(where, corner.unsnappedX, corner.x);
  corner.y = choose(where, corner.unsnappedY, corner.y);
  return corner;
}

// The plane through a value at each corner. It is taken relative to the first, or slivers would lose its digits.
Line planeThrough(const Corner at[3], const Line weights[3], Real3 values) {
  const Real base = choose(at[0].projected, values.x, 0.0f);
  const Line a = times(weights[0], values.x - base * at[0].scale);
  const Line b = times(weights[1], values.y - base * at[1].scale);
  const Line c = times(weights[2], values.z - base * at[2].scale);
  return lineOf(a.perX + b.perX + c.perX, a.perY + b.perY + c.perY, a.atOrigin + b.atOrigin + c.atOrigin + base);
}

struct Planes {
  Line depth, inverseW;
  Line weight1, weight2;  // divided by w, which makes them linear on the screen
};

Planes planesOf(const Corner at[3], Outline outline, Mask seen) {
  // Snapping would shift a large triangle's fine pattern. A sliver keeps it, since that is what gave it its area.
  const Real perimeter =
      abs(outline.lines[1].perX) + abs(outline.lines[1].perY) + abs(outline.lines[2].perX) + abs(outline.lines[2].perY);
  const Mask broad = !outline.projected || abs(outline.signedArea) > max(0.1f * perimeter, 200.0f);
  if (any(seen && broad))
    outline = outlineOf(unsnapped(at[0], broad), unsnapped(at[1], broad), unsnapped(at[2], broad));
  const Real inverse = 1.0f / outline.signedArea;
  const Line weights[3] = {times(outline.lines[0], inverse), times(outline.lines[1], inverse),
                           times(outline.lines[2], inverse)};
  Planes planes;
  planes.depth = planeThrough(at, weights, Real3(at[0].z, at[1].z, at[2].z));
  planes.inverseW = planeThrough(at, weights, Real3(at[0].inverseW, at[1].inverseW, at[2].inverseW));
  planes.weight1 = times(weights[1], at[1].inverseW);
  planes.weight2 = times(weights[2], at[2].inverseW);
  return planes;
}

// The pixels that have a sample between two places, cut to the first `size`.
struct PixelRange {
  Real first, last;
};

PixelRange pixelsBetween(Real from, Real to, Mask known, int samples, int size) {
  const float spread = samples > 1 ? 0.377f : 0.002f;
  PixelRange range;
  range.first = choose(known, max(floor(from + (0.5f - spread)), 0.0f), 0.0f);
  range.last = choose(known, min(floor(to - (0.5f - spread)), float(size - 1)), float(size - 1));
  return range;
}
