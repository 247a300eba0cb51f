// Texture filtering, over single look-ups, so that no back end has a taste of its own.

// The four texels round a point, and how far it lies toward the right and bottom ones.
struct Footprint {
  Bits left;
  Bits right;
  Bits top;
  Bits bottom;
  Real2 weight;
};

Footprint footprintOf(Real2 uv, Real2 size, Real firstRow, bool tiles) {
  if (tiles) uv = uv - floor(uv);
  const Real2 texel = uv * size - 0.5f;
  const Real2 corner = floor(texel);
  Real2 first = corner;
  Real2 second = corner + 1.0f;
  if (tiles) {
    first = Real2(choose(first.x < 0.0f, size.x, first.x), choose(first.y < 0.0f, size.y, first.y));
    second = Real2(choose(second.x >= size.x, 0.0f, second.x), choose(second.y >= size.y, 0.0f, second.y));
  }
  const Real2 last = size - 1.0f;
  Footprint footprint;
  footprint.left = toBits(clamp(first.x, 0.0f, last.x));
  footprint.right = toBits(clamp(second.x, 0.0f, last.x));
  footprint.top = toBits(clamp(first.y, 0.0f, last.y) + firstRow);
  footprint.bottom = toBits(clamp(second.y, 0.0f, last.y) + firstRow);
  footprint.weight = texel - corner;
  return footprint;
}

Real blendCorners(Footprint at, Real topLeft, Real topRight, Real bottomLeft, Real bottomRight) {
  return lerp(lerp(topLeft, topRight, at.weight.x), lerp(bottomLeft, bottomRight, at.weight.x), at.weight.y);
}

Real levelSide(float side, Real level) { return max(floor(side * powerOfTwo(-level)), 1.0f); }

// The first row of a mip level. The last term keeps levels apart once they are one row tall.
Real levelRow(float height, Real level) { return 2.0f * height - floor(2.0f * height * powerOfTwo(-level)) + level; }

// Blends the low byte of each half of a word, by a weight out of 256, into the high byte.
Bits blendPairs(Bits from, Bits to, Bits weight) {
  const Bits low = from & 0x00FF00FFu;
  return (low << 8) + ((to & 0x00FF00FFu) - low) * weight;
}

// With eight-bit weights, like a GPU's own sampler; whole numbers do two channels in one step.
Real4 pictureOver(Footprint at) {
  const Bits topLeft = bytesAt(picture, at.left, at.top);
  const Bits topRight = bytesAt(picture, at.right, at.top);
  const Bits bottomLeft = bytesAt(picture, at.left, at.bottom);
  const Bits bottomRight = bytesAt(picture, at.right, at.bottom);
  const Bits across = toBits(at.weight.x * 256.0f);
  const Bits down = toBits(at.weight.y * 256.0f);
  const Bits redBlue = blendPairs((blendPairs(topLeft, topRight, across) + 0x00800080u) >> 8,
                                  (blendPairs(bottomLeft, bottomRight, across) + 0x00800080u) >> 8, down);
  const Bits greenAlpha = blendPairs((blendPairs(topLeft >> 8, topRight >> 8, across) + 0x00800080u) >> 8,
                                     (blendPairs(bottomLeft >> 8, bottomRight >> 8, across) + 0x00800080u) >> 8, down);
  return Real4(toReal(redBlue & 0xFFFFu), toReal(greenAlpha & 0xFFFFu), toReal(redBlue >> 16),
               toReal(greenAlpha >> 16)) *
         (1.0f / 65280.0f);
}

Real4 bilinear(Picture image, Real2 uv, Real level, bool tiles) {
  const Real2 size = Real2(levelSide(image.size.x, level), levelSide(image.size.y, level));
  return pictureOver(footprintOf(uv, size, levelRow(image.size.y, level), tiles));
}

Real4 trilinear(Picture image, Real2 uv, Real texelsPerPixel, bool tiles) {
  const Real level = clamp(roughLog2(texelsPerPixel), 0.0f, image.lastLevel);
  const Real sharper = floor(level);
  Real4 color = bilinear(image, uv, sharper, tiles);
  if (any(level > sharper)) {
    color = lerp(color, bilinear(image, uv, min(sharper + 1.0f, image.lastLevel), tiles), level - sharper);
  }
  return color;
}

// Half a mip level softer than a pixel's footprint, or a level's own texels show as the camera moves.
CONSTANT float kMipSoftening = 1.4f;

// Averages trilinear look-ups along the longer side of a pixel's footprint on a tiling picture, as in OpenGL's
// EXT_texture_filter_anisotropic.
Real4 anisotropic(Picture image, Real2 uv, Real2 uvPerX, Real2 uvPerY) {
  const Real acrossX = length(uvPerX * image.size);
  const Real acrossY = length(uvPerY * image.size);
  const Real longer = max(acrossX, acrossY);
  const Real ratio = clamp(longer / max(min(acrossX, acrossY), 1.0f), 1.0f, image.anisotropy);
  const Real taps = floor(ratio + 0.999f);
  const Real2 stride = choose(acrossX > acrossY, uvPerX, uvPerY) * ((1.0f - 1.0f / ratio) / max(taps - 1.0f, 1.0f));
  Real4 sum = Real4(0.0f, 0.0f, 0.0f, 0.0f);
  LOOP for (float tap = 0.0f; any(taps > tap); tap += 1.0f) {
    const Real4 color =
        trilinear(image, uv + stride * (tap - 0.5f * (taps - 1.0f)), kMipSoftening * longer / ratio, true);
    sum = sum + color * choose(taps > tap, 1.0f / taps, 0.0f);
  }
  return sum;
}
