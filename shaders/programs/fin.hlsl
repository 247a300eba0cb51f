// Upright strips through each row of cells, showing the strands' outlines where the layers are seen edge-on
// (Lengyel, Praun, Finkelstein and Hoppe, "Real-Time Fur over Arbitrary Surfaces", 2001).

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

// Cosines of the gaze, at which a fin is gone and whole.
CONSTANT float2 kGrazingCosines = {0.6f, 0.35f};  // with the ground's normal
CONSTANT float2 kFacingCosines = {0.3f, 0.6f};    // with the fin's

Vertex vertexAt(Instance instance, uint vertex) {
  const Real across =
      ((instance.piece + float(vertex & 1u)) * (2.0f / float(1u << draw.gridShift)) - 1.0f) * draw.extent;
  const Real along = onAxes(offsetOn(draw.cells, Real2(across, across) + draw.center)).x;
  const Real2 place = placeOfCell(onAxes(Real2(along, instance.row + 0.5f)));
  const Ground ground = groundAt(place);
  const float level = float(vertex >> 1) / kFinSegments;
  const Real3 position = stackPoint(place, ground, level, waveAt(place));
  const Real3 gaze = safeNormalize(position - perPass.camera.eye);
  Vertex result;
  result.position = toClip(position);
  result.varyings.along = along;
  result.varyings.level = level;
  // Only at grazing angles, and only the fins that face the eye: those seen from their end would be slivers.
  result.varyings.fullness = ramp(kGrazingCosines.x, kGrazingCosines.y, abs(dot(gaze, groundNormal(ground.slope)))) *
                             ramp(kFacingCosines.x, kFacingCosines.y, abs(onAxes(xzOf(gaze)).y));
  result.varyings.row = instance.row;
  result.varyings.lighting = lightingAt(xzOf(position), position.y - ground.height, ground.slope);
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real column = floor(given.along);
  const Strand strand = strandIn(onAxes(Real2(column, given.row)), slopeIn(given.lighting));
  const Real along = max(given.level, 0.0f) / strand.top;
  const Real aside = given.along - column - onAxes(axisOf(strand, along)).x;
  Surface surface = slicedStrand(strand, along, onAxes(Real2(aside, 0.0f)), given.lighting, given.fullness);
  surface.kept = surface.kept && given.fullness > 0.01f;
  return shade(surface, fragment);
}
