// The vertex stage of every ground. An instance is one row of quads in a patch.

struct Varyings {
  graded Real2 place;
  Real3 lighting;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

struct Instance {
  Real2 corner;
  Real side;
  Real row;
};

Instance instanceAt(Bits index) {
  const Bits patchRow = (index >> draw.mesh.cellShift) * 3u;
  Instance instance;
  instance.corner = Real2(realOf(wordAt(runs, patchRow)), realOf(wordAt(runs, patchRow + 1u)));
  instance.side = realOf(wordAt(runs, patchRow + 2u));
  instance.row = toReal(index & ((1u << draw.mesh.cellShift) - 1u));
  return instance;
}

Vertex vertexAt(Instance instance, uint vertex) {
  const Real cell = instance.side * (1.0f / float(1u << draw.mesh.cellShift));
  const Real2 onGrid = Real2(float(vertex >> 1), instance.row + float(vertex & 1u));
  Real2 place = instance.corner + onGrid * cell;
  // Odd vertices slide onto their even neighbours with distance, so patches of two sizes meet without a crack.
  const Real range = levelRange(place);
  const Real morph = saturate((range / instance.side - draw.mesh.morphFrom) * draw.mesh.morphPerSide);
  place = place - (onGrid - floor(onGrid * 0.5f) * 2.0f) * (cell * morph);
  const float extent = draw.mesh.extent;
  place = Real2(clamp(place.x, -extent, extent), clamp(place.y, -extent, extent));

  const Ground ground = groundAt(place);
  const Real3 position = raise(place, ground.height);
  Vertex result;
  result.position = toClip(position);
  result.varyings.place = place;
  result.varyings.lighting = lightingAt(position, ground.slope);
  return result;
}

// The longer side of the ground that a pixel covers.
Real metresPerPixel(Fragment fragment) { return max(length(fragment.gradedPerX), length(fragment.gradedPerY)); }
