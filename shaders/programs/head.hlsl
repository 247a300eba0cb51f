// A flower or a seed head: one quad on the tip of a stalk, cut to shape by its coverage.

struct Varyings {
  Real2 uv;  // from -1 to 1
  nointerpolation Real3 normal;
  nointerpolation Real4 distant;  // the colour of the grass, and how far the head has taken it
  nointerpolation Real3 look;     // half its width in pixels, its tint and the sunlight
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

CONSTANT uint kSeedHead = 1u;

Vertex vertexAt(Instance stalk, uint vertex) {
  const Real2 corner = quadCorner(vertex) * 2.0f - 1.0f;
  const Real3 tip = stalk.root + pointOn(stalk.curve, 1.0f);
  const Real3 tangent = unit(velocityOn(stalk.curve, 1.0f));
  const Real3 toViewer = towardViewer(tip);
  const Real chance = random(stalk.key, 23u);
  const Real radius = 0.5f * draw.headSize * (0.7f + 0.6f * chance);
  const Real pixel = pixelWidthAt(stalk, toViewer);
  Real3 normal;
  Real3 offset;
  Real halfWidth;
  if (draw.head == kSeedHead) {
    halfWidth = max(0.16f * radius, 0.55f * pixel) * stalk.size;
    const Real3 across = unit(cross(tangent, toViewer));
    normal = raise(Real2(0.0f, 0.0f), 0.8f) + toViewer * 0.3f;
    offset = across * (corner.x * halfWidth * unstretched(toViewer, across)) +
             tangent * ((corner.y + 0.8f) * radius * stalk.size);
  } else {
    // Flowers look up, each its own way, and a little toward the viewer so that none is only a line.
    halfWidth = max(radius, 0.7f * pixel) * stalk.size;
    normal = unit(tangent + raise(heading(chance * 64.0f) * 0.45f, 0.3f) + toViewer * 0.9f);
    const Real3 across = unit(cross(normal, raise(stalk.side, 0.0f)));
    offset = (across * corner.x + cross(normal, across) * corner.y) * halfWidth + toViewer * (0.3f * halfWidth);
  }
  Vertex result;
  result.position = toClip(tip + offset);
  result.varyings.uv = corner;
  result.varyings.normal = normal;
  // A head that is widened to a pixel must not gain colour by it.
  result.varyings.distant = Real4(stalk.tipColor, saturate(1.0f - 0.55f * radius / pixel) * 0.8f);
  result.varyings.look = Real3(halfWidth / pixel, 0.9f + 0.15f * frac(chance * 512.0f), stalk.lighting.z);
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real pixels = given.look.x;
  // Grains and petals smaller than a pixel merge into their outline.
  const Real detail = saturate(0.5f * pixels - 0.6f);
  Real3 color = draw.headColor;
  Real inside;
  if (draw.head == kSeedHead) {
    const Real grain = abs(2.0f * frac(3.5f * given.uv.y - 0.9f * abs(given.uv.x) + 0.2f * given.uv.x) - 1.0f);
    inside = sqrt(saturate(1.0f - square(given.uv.y))) * (0.85f - 0.25f * given.uv.y) * (1.0f - 0.5f * grain * detail) -
             abs(given.uv.x);
    color = color * (1.0f - 0.25f * grain * detail);
  } else {
    const Real radius = length(given.uv);
    // The cosine of five times the bearing, by its Chebyshev polynomial, gives ten petals.
    const Real cosine = given.uv.x / max(radius, 1e-4f);
    const Real petal = abs(cosine * (5.0f + square(cosine) * (16.0f * square(cosine) - 20.0f)));
    inside = 0.95f - 0.42f * detail * square(1.0f - petal) - radius;
    const Real eye = saturate((0.3f - radius) * pixels + 0.5f) * (0.3f + 0.7f * detail);
    color = lerp(color * (1.0f - 0.15f * detail * (1.0f - petal)), draw.eyeColor, eye);
  }
  Surface surface = surfaceOn(lerp(color * given.look.y, rgbOf(given.distant), given.distant.w),
                              Real3(0.0f, 0.0f, given.look.z), 1.0f - 0.15f * given.distant.w, draw.band);
  surface.normal = given.normal;
  surface.leaf = 0.7f;
  // In a quad of a pixel or two, the quad's own edges do better than a shape sampled once.
  const Real covered = samplesCovered(lerp(1.0f, saturate(inside * pixels + 0.5f), saturate(pixels - 0.8f)));
  surface.kept = covered > 0.0f;
  Pixel pixel = shade(surface, fragment);
  pixel.coverage = coverageOf(covered);
  return pixel;
}
