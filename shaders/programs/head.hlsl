// A flower or a seed head: one quad on the tip of a stalk, cut to shape by its coverage.
// The named numbers are tuned by eye.

struct Varyings {
  Real2 uv;  // from -1 to 1
  nointerpolation Real3 normal;
  nointerpolation Real4 distant;  // the colour of the grass, and how far the head has taken it
  nointerpolation Real halfWidthPixels;
  nointerpolation Real tint;
  nointerpolation Real sunlight;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

CONSTANT float2 kHeadSizes = {0.7f, 0.6f};    // factors: the least, and what chance may add
CONSTANT float2 kHeadTints = {0.9f, 0.15f};   // likewise
CONSTANT float kSeedHeadSlenderness = 0.16f;  // its width over its length
CONSTANT float kSeedHeadRise = 0.8f;          // of its middle above the tip, in half lengths
CONSTANT float kLeastSeedHeadPixels = 0.55f;  // these two are half widths
CONSTANT float kLeastFlowerPixels = 0.7f;
// What a normal is made of. A flower's also has the stem's direction, at 1.
CONSTANT float kSeedHeadUpward = 0.8f;
CONSTANT float kSeedHeadToViewer = 0.3f;
CONSTANT float kFlowerNod = 0.45f;
CONSTANT float kFlowerUpward = 0.3f;
CONSTANT float kFlowerToViewer = 0.9f;
CONSTANT float kFlowerLift = 0.3f;         // toward the viewer, in half widths, so that its stem stays behind it
CONSTANT float kHeadFadePerPixel = 0.55f;  // how fast a growing radius brings back the head's own colour
CONSTANT float kMostHeadFade = 0.8f;

Vertex vertexAt(Instance stalk, uint vertex) {
  const Real2 corner = quadCorner(vertex) * 2.0f - 1.0f;
  const Real3 tip = stalk.root + pointOn(stalk.curve, 1.0f);
  const Real3 tangent = safeNormalize(velocityOn(stalk.curve, 1.0f));
  const Real3 toViewer = towardViewer(tip);
  const Real chance = random(stalk.key, kHeadStream);
  const Real radius = 0.5f * draw.headSize * (kHeadSizes.x + kHeadSizes.y * chance);
  const Real pixel = pixelWidthAt(stalk, toViewer);
  Real3 normal;
  Real3 offset;
  Real halfWidth;
  if (draw.head == kSeedHead) {
    halfWidth = max(kSeedHeadSlenderness * radius, kLeastSeedHeadPixels * pixel) * stalk.size;
    const Real3 across = safeNormalize(cross(tangent, toViewer));
    normal = withHeight(Real2(0.0f, 0.0f), kSeedHeadUpward) + toViewer * kSeedHeadToViewer;
    offset = across * (corner.x * halfWidth * unstretched(toViewer, across)) +
             tangent * ((corner.y + kSeedHeadRise) * radius * stalk.size);
  } else {
    // Flowers look up, each its own way, and a little toward the viewer so that none is only a line.
    halfWidth = max(radius, kLeastFlowerPixels * pixel) * stalk.size;
    normal = safeNormalize(tangent + withHeight(heading(chance * 64.0f) * kFlowerNod, kFlowerUpward) +
                           toViewer * kFlowerToViewer);
    const Real3 across = safeNormalize(cross(normal, withHeight(stalk.side, 0.0f)));
    offset = (across * corner.x + cross(normal, across) * corner.y) * halfWidth + toViewer * (kFlowerLift * halfWidth);
  }
  Vertex result;
  result.position = toClip(tip + offset);
  result.varyings.uv = corner;
  result.varyings.normal = normal;
  // A head that is widened to a pixel must not gain colour by it.
  result.varyings.distant = Real4(stalk.tipColor, saturate(1.0f - kHeadFadePerPixel * radius / pixel) * kMostHeadFade);
  result.varyings.halfWidthPixels = halfWidth / pixel;
  result.varyings.tint = kHeadTints.x + kHeadTints.y * frac(chance * 512.0f);
  result.varyings.sunlight = sunlightIn(stalk.lighting);
  return result;
}

// Lengths are in half sides of the quad.
CONSTANT float kDetailPerPixel =
    0.5f;  // detail comes in with the half width, from kDetailOnset / kDetailPerPixel pixels on
CONSTANT float kDetailOnset = 0.6f;
CONSTANT float kShapeOnsetPixels = 0.8f;
CONSTANT float3 kGrainRows = {3.5f, 0.9f,
                              0.2f};  // rows of grains for each unit along the head, outward and to one side
CONSTANT float kSeedHeadWidth = 0.85f;
CONSTANT float kSeedHeadTaper = 0.25f;
CONSTANT float kGrainDepth = 0.5f;  // shares of the width, and of the colour
CONSTANT float kGrainShade = 0.25f;
CONSTANT float kPetalLength = 0.95f;
CONSTANT float kPetalNotch = 0.42f;
CONSTANT float kPetalShade = 0.15f;  // between petals
CONSTANT float kEyeRadius = 0.3f;
CONSTANT float2 kEyeStrength = {0.3f, 0.7f};  // with no detail, and what detail adds
CONSTANT float kDistantHeadSinking = 0.15f;   // of Surface::rise
CONSTANT float kHeadLeaf = 0.7f;              // as Surface::leaf

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real pixels = given.halfWidthPixels;
  // Grains and petals smaller than a pixel merge into their outline.
  const Real detail = saturate(kDetailPerPixel * pixels - kDetailOnset);
  Real3 color = draw.headColor;
  Real inside;
  if (draw.head == kSeedHead) {
    const Real grain =
        abs(2.0f * frac(kGrainRows.x * given.uv.y - kGrainRows.y * abs(given.uv.x) + kGrainRows.z * given.uv.x) - 1.0f);
    inside = sqrt(saturate(1.0f - square(given.uv.y))) * (kSeedHeadWidth - kSeedHeadTaper * given.uv.y) *
                 (1.0f - kGrainDepth * grain * detail) -
             abs(given.uv.x);
    color = color * (1.0f - kGrainShade * grain * detail);
  } else {
    const Real radius = length(given.uv);
    // The cosine of five times the bearing, by its Chebyshev polynomial, gives ten petals.
    const Real cosine = given.uv.x / max(radius, 1e-4f);
    const Real petal = abs(cosine * (5.0f + square(cosine) * (16.0f * square(cosine) - 20.0f)));
    inside = kPetalLength - kPetalNotch * detail * square(1.0f - petal) - radius;
    const Real eye = saturate((kEyeRadius - radius) * pixels + 0.5f) * (kEyeStrength.x + kEyeStrength.y * detail);
    color = lerp(color * (1.0f - kPetalShade * detail * (1.0f - petal)), draw.eyeColor, eye);
  }
  Surface surface = surfaceOn(lerp(color * given.tint, rgbOf(given.distant), given.distant.w),
                              levelLighting(given.sunlight), 1.0f - kDistantHeadSinking * given.distant.w, draw.band);
  surface.normal = given.normal;
  surface.leaf = kHeadLeaf;
  // In a quad of a pixel or two, the quad's own edges do better than a shape sampled once.
  const Real covered =
      samplesCovered(lerp(1.0f, saturate(inside * pixels + 0.5f), saturate(pixels - kShapeOnsetPixels)));
  surface.kept = covered > 0.0f;
  Pixel pixel = shade(surface, fragment);
  pixel.coverage = coverageOf(covered);
  return pixel;
}
