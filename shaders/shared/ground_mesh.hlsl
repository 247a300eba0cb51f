// The vertex stage of every ground. An instance is one row of quads in a patch.

struct Varyings {
  withDerivatives Real2 place;
  Real3 lighting;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

PatchRow instanceAt(Bits index) { return patchRowAt(index >> draw.mesh.cellShift, index); }

Vertex vertexAt(PatchRow quads, uint vertex) {
  const Real2 place = placeInPatch(quads, vertex);
  const Ground ground = groundAt(place);
  const Real3 position = withHeight(place, ground.height);
  Vertex result;
  result.position = toClip(position);
  result.varyings.place = place;
  result.varyings.lighting = lightingAt(place, 0.0f, ground.slope);
  return result;
}

// A height map's mesh is only as fine as its outline needs, which is too coarse for its light.
Real3 groundLighting(Varyings given) {
  Real3 lighting = given.lighting;
  if (perPass.light.enabled != 0u && perPass.land.heightMapSize.x > 0.0f) {
    lighting = lightingAt(given.place, 0.0f, groundAt(given.place).slope);
  }
  return lighting;
}

// The longer side of the ground that a pixel covers.
Real metresPerPixel(Fragment fragment) { return max(length(fragment.derivativeX), length(fragment.derivativeY)); }
