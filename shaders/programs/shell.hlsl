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

// One quad of a flat layer, whose number is in `corner`, or a row of them on hills.
struct Instance {
  PatchRow quads;
  Real level;
};

Instance instanceAt(Bits index) {
  Instance instance;
  Bits order;
  if (perPass.land.relief > 0.0f) {
    const Real number = toReal(index >> draw.mesh.cellShift);
    const Real layer = floor((number + 0.5f) / draw.mesh.patchCount);
    instance.quads = patchRowAt(toBits(number - layer * draw.mesh.patchCount), index);
    order = toBits(layer);
  } else {
    const uint lastQuad = (1u << draw.gridShift) - 1u;
    instance.quads.corner = Real2(toReal(index & lastQuad), toReal(index >> draw.gridShift & lastQuad));
    instance.quads.side = 1.0f;
    instance.quads.row = 0.0f;
    instance.quads.seams = 0u;
    order = index >> (2u * draw.gridShift);
  }
  instance.level = sliceAt(order) / draw.layers;
  return instance;
}

Vertex vertexAt(Instance instance, uint vertex) {
  Real2 place;
  if (perPass.land.relief > 0.0f) {
    place = placeInPatch(instance.quads, vertex);
  } else {
    const Real2 corner = (instance.quads.corner + quadCorner(vertex)) * (2.0f / float(1u << draw.gridShift)) - 1.0f;
    place = corner * draw.extent + draw.center;
  }
  const Ground ground = groundAt(place);
  Real wave = 0.0f;
  if (draw.windAtStrands == 0u) wave = sheetWave(place);
  const Real3 position = stackPoint(place, ground, instance.level, wave);
  Vertex result;
  result.position = toClip(position);
  result.varyings.uv = offsetOn(draw.cells, place);
  result.varyings.level = instance.level;
  result.varyings.lighting = lightingAt(xzOf(position), position.y - ground.height, ground.slope);
  return result;
}

// How far the wind at each strand has moved this point of a layer, in cells.
Real2 blownBy(Real2 uv, Real level) {
  return Real2(draw.reach) * (square(level) * draw.cells.cellsPerMetre * strandWave(placeOfCell(uv)));
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  Real2 uv = given.uv;
  if (draw.windAtStrands != 0u) uv = uv - blownBy(uv, given.level);
  const Real2 cell = floor(uv);
  const Strand strand = strandIn(cell, slopeIn(given.lighting));
  const Real along = given.level / strand.top;
  Surface surface = slicedStrand(strand, along, uv - cell - axisOf(strand, along), given.lighting, 1.0f);
  surface.kept = surface.kept || given.level < draw.solidBelow;
  return shade(surface, fragment);
}

Real2 gapTo(Real2 place, Real2 least, Real2 most) {
  return place - Real2(clamp(place.x, least.x, most.x), clamp(place.y, least.y, most.y));
}

// Whether a pixel whose varyings lie between these might be kept. Most of a layer is empty, and the CPU asks this
// once for a whole block of pixels.
Mask mayKeep(Varyings least, Varyings most) {
  Mask may = true;
  if (!coverVaries()) {
    Real2 from = least.uv - 0.002f;
    Real2 to = most.uv + 0.002f;
    if (draw.windAtStrands != 0u) {
      const Real2 blown = blownBy((from + to) * 0.5f, least.level);
      const Real unevenness = length(Real2(draw.reach)) * steepestStrandWave() * 0.5f * length(to - from) + 0.002f;
      from = from - blown - unevenness;
      to = to - blown + unevenness;
    }
    const Real2 first = floor(from);
    const Real2 span = floor(to) - first;
    may = max(span.x, span.y) > 1.0f || least.level < draw.solidBelow;
    for (uint corner = 0u; corner < 4u; ++corner) {
      const Real2 cell = first + span * quadCorner(corner);
      const Strand strand = strandIn(cell, Real2(0.0f, 0.0f));
      const Real along = least.level / strand.top;
      const Real2 gap = gapTo(axisOf(strand, along), from - cell, to - cell);
      may = may || slicedStrand(strand, along, gap, least.lighting, 1.0f).kept;
    }
  }
  return may;
}
