// A ball that tramples the grass. An instance is one slice of it, from pole to pole.

struct Varyings {
  Real3 normal;
  nointerpolation Real sunlight;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

Real instanceAt(Bits index) { return toReal(index); }

Vertex vertexAt(Real slice, uint vertex) {
  const Real2 latitude = heading(0.5f * float(vertex >> 1) / draw.rings);
  const Real2 longitude = heading((slice + float(vertex & 1u)) / (3.0f * draw.rings));
  const Real3 normal = withHeight(longitude * latitude.y, latitude.x);
  Vertex result;
  result.position = toClip(normal * draw.radius + draw.center);
  result.varyings.normal = normal;
  result.varyings.sunlight = sunlightAt(xzOf(draw.center), draw.center.y - groundAt(xzOf(draw.center)).height);
  return result;
}

// Each pair is the value underneath, and what the top gains.
CONSTANT float2 kBallRise = {0.55f, 0.45f};
CONSTANT float2 kUnlitShading = {0.35f, 0.65f};
CONSTANT float kBallLeaf = 0.3f;  // as Surface::leaf

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real upward = 0.5f + 0.5f * given.normal.y;
  Surface surface = surfaceOn(draw.color, levelLighting(given.sunlight), kBallRise.x + kBallRise.y * upward, 0u);
  // Unlit, it would be a flat disc.
  if (perPass.light.enabled == 0u) surface.color = surface.color * (kUnlitShading.x + kUnlitShading.y * upward);
  surface.normal = given.normal;
  surface.leaf = kBallLeaf;
  return shade(surface, fragment);
}
