// The shape of the ground, and where plants grow on it.

struct Ground {
  Real height;
  Real2 slope;
};

Footprint mapFootprint(Real2 place, float2 size) {
  const Real2 across = offsetOn(stage.land.maps, place);
  const Real2 cell = Real2(toReal(stage.land.maps.cellX), toReal(stage.land.maps.cellY));
  return footprintOf(Real2(0.5f + (cell.x + across.x), 0.5f - (cell.y + across.y) * (size.x / size.y)), size, 0.0f,
                     false);
}

// Two triangles between each four texels, split as the mesh's quads are, so that a fine mesh is this very surface.
Real mappedHeight(Real2 place) {
  const Footprint at = mapFootprint(place, stage.land.heightMapSize);
  const Mask upper = at.weight.x > at.weight.y;
  const Real first = valueAt(heightMap, at.left, at.top);
  const Real second = valueAt(heightMap, choose(upper, at.right, at.left), choose(upper, at.top, at.bottom));
  const Real third = valueAt(heightMap, at.right, at.bottom);
  return first + max(at.weight.x, at.weight.y) * (second - first) + min(at.weight.x, at.weight.y) * (third - second);
}

// Carries a slope from the lattice that finer() gives back to the one it was given.
Real2 coarserSlope(Real2 slope) { return slope * 2.0f - quarterTurn(slope); }

// From 0 to 1, then its slope a metre.
Real3 reliefAt(Real2 place) {
  Real3 relief;
  if (stage.land.heightMapSize.x > 0.0f) {
    // Differences over a few texels, so that an 8-bit map's terraces do not show in the light.
    const float apart = 1.5f / (stage.land.maps.cellsPerMetre * stage.land.heightMapSize.x);
    const Real2 alongX = Real2(apart, 0.0f);
    const Real2 alongZ = Real2(0.0f, apart);
    relief = Real3(mappedHeight(place), (mappedHeight(place + alongX) - mappedHeight(place - alongX)) * (0.5f / apart),
                   (mappedHeight(place + alongZ) - mappedHeight(place - alongZ)) * (0.5f / apart));
  } else {
    const Spot spot = spotOn(stage.land.hills, place);
    const Real3 broad = slopedNoise(spot, 8u) * 0.72f;
    const Real3 middle = slopedNoise(finer(spot), 9u) * 0.22f;
    const Real3 fine = slopedNoise(finer(finer(spot)), 10u) * 0.06f;
    const Real2 slope =
        Real2(broad.y, broad.z) + coarserSlope(Real2(middle.y, middle.z) + coarserSlope(Real2(fine.y, fine.z)));
    const float perMetre = stage.land.hills.cellsPerMetre;
    relief = Real3(broad.x + middle.x + fine.x, slope.x * perMetre, slope.y * perMetre);
  }
  return relief;
}

// No slope of reliefAt()'s hills is steeper, in units a cell: the weighted octaves, each at most 1.5.
CONSTANT float kSteepestHill = 2.3f;

Ground groundAt(Real2 place) {
  Ground ground;
  ground.height = 0.0f;
  ground.slope = Real2(0.0f, 0.0f);
  if (stage.land.relief > 0.0f) {
    const Real3 relief = reliefAt(place) * stage.land.relief;
    ground.height = relief.x - stage.land.sink;
    ground.slope = Real2(relief.y, relief.z);
  }
  return ground;
}

Real3 groundNormal(Real2 slope) { return unit(Real3(-slope.x, 1.0f, -slope.y)); }

// From the eye to a place on the ground, were the ground level.
Real levelRange(Real2 place) {
  return length(raise(place - flatten(stage.camera.eye), stage.camera.heightAboveGround));
}

bool coverVaries() { return stage.land.densityMapSize.x > 0.0f || stage.land.slopeLimit < kNoSlopeLimit; }

// The share of plants that grow here.
Real coverAt(Real2 place, Real2 slope) {
  Real cover = 1.0f;
  if (stage.land.densityMapSize.x > 0.0f) {
    const Footprint at = mapFootprint(place, stage.land.densityMapSize);
    cover = blendCorners(at, valueAt(densityMap, at.left, at.top), valueAt(densityMap, at.right, at.top),
                         valueAt(densityMap, at.left, at.bottom), valueAt(densityMap, at.right, at.bottom));
  }
  if (stage.land.slopeLimit < kNoSlopeLimit) {
    cover = cover * ramp(stage.land.slopeLimit + 1e-4f, 0.8f * stage.land.slopeLimit, length(slope));
  }
  return cover;
}
