// Shell texturing: flat layers, each showing a slice through every strand.

struct Varyings {
  Real2 uv;
  nointerpolation Real level;
  Real3 lighting;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

struct Instance {
  Real2 quad;
  Real level;
};

Instance instanceAt(Bits index) {
  const uint lastQuad = (1u << draw.gridShift) - 1u;
  Instance instance;
  instance.quad = Real2(toReal(index & lastQuad), toReal(index >> draw.gridShift & lastQuad));
  instance.level = sliceAt(index >> (2u * draw.gridShift)) / draw.layers;
  return instance;
}

Vertex vertexAt(Instance instance, uint vertex) {
  const Real2 corner = (instance.quad + quadCorner(vertex)) * (2.0f / float(1u << draw.gridShift)) - 1.0f;
  const Real2 place = corner * draw.extent + draw.center;
  const Ground ground = groundAt(place);
  Real wave = 0.0f;
  if (draw.windAtStrands == 0u) wave = sheetWave(place);
  const Real3 position = stackPoint(place, ground, instance.level, wave);
  Vertex result;
  result.position = toClip(position);
  result.varyings.uv = offsetOn(draw.cells, place);
  result.varyings.level = instance.level;
  result.varyings.lighting = lightingAt(position, ground.slope);
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  Real2 uv = given.uv;
  if (draw.windAtStrands != 0u) {
    uv = uv - Real2(draw.reach) * (square(given.level) * draw.cells.cellsPerMetre * strandWave(placeOfCell(uv)));
  }
  const Real2 cell = floor(uv);
  const Strand strand = strandIn(cell, Real2(given.lighting.x, given.lighting.y));
  const Real along = given.level / strand.top;
  Surface surface = slicedStrand(strand, along, uv - cell - (strand.foot + strand.tilt * along), given.lighting, 1.0f);
  surface.kept = surface.kept || given.level < draw.solidBelow;
  return shade(surface, fragment);
}
