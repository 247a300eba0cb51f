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
  const Real3 normal = raise(longitude * latitude.y, latitude.x);
  Vertex result;
  result.position = toClip(normal * draw.radius + draw.center);
  result.varyings.normal = normal;
  result.varyings.sunlight = sunlightAt(flatten(draw.center), draw.center.y - groundAt(flatten(draw.center)).height);
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real upward = 0.5f + 0.5f * given.normal.y;
  Surface surface = surfaceOn(draw.color, Real3(0.0f, 0.0f, given.sunlight), 0.55f + 0.45f * upward, 0u);
  // Unlit, it would be a flat disc.
  if (stage.light.enabled == 0u) surface.color = surface.color * (0.35f + 0.65f * upward);
  surface.normal = given.normal;
  surface.leaf = 0.3f;
  return shade(surface, fragment);
}
