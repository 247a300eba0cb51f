// Upright strips through each row of cells, showing the strands' outlines where the layers are seen edge-on.

struct Varyings {
  Real along;  // the row, in cells
  Real level;
  Real fullness;
  nointerpolation Real row;
  Real3 lighting;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

struct Instance {
  Real piece;
  Real row;
};

CONSTANT float kFinSegments = 4.0f;

Instance instanceAt(Bits index) {
  Instance instance;
  instance.piece = toReal(index & ((1u << draw.gridShift) - 1u));
  instance.row = sliceAt(index >> draw.gridShift);
  return instance;
}

// Swaps the axes for the fins that run along z.
Real2 onAxes(Real2 v) {
  if (draw.finsAlongZ != 0u) v = Real2(v.y, v.x);
  return v;
}

Vertex vertexAt(Instance instance, uint vertex) {
  const Real across =
      ((instance.piece + float(vertex & 1u)) * (2.0f / float(1u << draw.gridShift)) - 1.0f) * draw.extent;
  const Real along = onAxes(offsetOn(draw.cells, Real2(across, across) + draw.center)).x;
  const Real2 place = placeOfCell(onAxes(Real2(along, instance.row + 0.5f)));
  const Ground ground = groundAt(place);
  const float level = float(vertex >> 1) / kFinSegments;
  const Real3 position = stackPoint(place, ground, level, waveAt(place));
  const Real3 gaze = unit(position - stage.camera.eye);
  Vertex result;
  result.position = toClip(position);
  result.varyings.along = along;
  result.varyings.level = level;
  // Only at grazing angles, and only the fins that face the eye: those seen from their end would be slivers.
  result.varyings.fullness =
      ramp(0.6f, 0.35f, abs(dot(gaze, groundNormal(ground.slope)))) * ramp(0.3f, 0.6f, abs(onAxes(flatten(gaze)).y));
  result.varyings.row = instance.row;
  result.varyings.lighting = lightingAt(flatten(position), position.y - ground.height, ground.slope);
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real column = floor(given.along);
  const Strand strand = strandIn(onAxes(Real2(column, given.row)), Real2(given.lighting.x, given.lighting.y));
  const Real along = max(given.level, 0.0f) / strand.top;
  const Real aside = given.along - column - onAxes(axisOf(strand, along)).x;
  Surface surface = slicedStrand(strand, along, onAxes(Real2(aside, 0.0f)), given.lighting, given.fullness);
  surface.kept = surface.kept && given.fullness > 0.01f;
  return shade(surface, fragment);
}
