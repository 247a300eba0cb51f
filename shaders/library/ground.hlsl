// The shape of the ground, and where plants grow on it.

struct Ground {
  Real height;
  Real2 slope;
};

Footprint mapFootprint(Real2 place, float2 size) {
  const Real2 across = offsetOn(perPass.land.maps, place);
  const Real2 cell = Real2(toReal(perPass.land.maps.cellX), toReal(perPass.land.maps.cellY));
  return footprintOf(Real2(0.5f + (cell.x + across.x), 0.5f - (cell.y + across.y) * (size.x / size.y)), size, 0.0f,
                     false);
}

// Two triangles between each four texels, split as the mesh's quads are, so that a fine mesh is this very surface.
Real mappedHeight(Real2 place) {
  const Footprint at = mapFootprint(place, perPass.land.heightMapSize);
  const Mask upper = at.weight.x > at.weight.y;
  const Real first = valueAt(heightMap, at.left, at.top);
  const Real second = valueAt(heightMap, choose(upper, at.right, at.left), choose(upper, at.top, at.bottom));
  const Real third = valueAt(heightMap, at.right, at.bottom);
  return first + max(at.weight.x, at.weight.y) * (second - first) + min(at.weight.x, at.weight.y) * (third - second);
}

// Carries a slope from the lattice that nextOctave() gives back to the one it was given.
Real2 coarserSlope(Real2 slope) { return slope * 2.0f - quarterTurn(slope); }

CONSTANT float3 kHillOctaves = {0.72f, 0.22f, 0.06f};  // shares of the hills' height, from broad to fine
// A map's slope is taken this far either side, so that the terraces of 8 bits do not show in the light.
CONSTANT float kSlopeReachTexels = 1.5f;

// From 0 to 1, then its slope a metre.
Real3 reliefAt(Real2 place) {
  Real3 relief;
  if (perPass.land.heightMapSize.x > 0.0f) {
    const float apart = kSlopeReachTexels / (perPass.land.maps.cellsPerMetre * perPass.land.heightMapSize.x);
    const Real2 alongX = Real2(apart, 0.0f);
    const Real2 alongZ = Real2(0.0f, apart);
    relief = Real3(mappedHeight(place), (mappedHeight(place + alongX) - mappedHeight(place - alongX)) * (0.5f / apart),
                   (mappedHeight(place + alongZ) - mappedHeight(place - alongZ)) * (0.5f / apart));
  } else {
    const LatticePoint coords = latticePointOn(perPass.land.hills, place);
    const Real3 broad = slopedNoise(coords, kHillStreams) * kHillOctaves.x;
    const Real3 middle = slopedNoise(nextOctave(coords), kHillStreams + 1u) * kHillOctaves.y;
    const Real3 fine = slopedNoise(nextOctave(nextOctave(coords)), kHillStreams + 2u) * kHillOctaves.z;
    const Real2 slope =
        Real2(broad.y, broad.z) + coarserSlope(Real2(middle.y, middle.z) + coarserSlope(Real2(fine.y, fine.z)));
    const float perMetre = perPass.land.hills.cellsPerMetre;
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
  if (perPass.land.relief > 0.0f) {
    const Real3 relief = reliefAt(place) * perPass.land.relief;
    ground.height = relief.x - perPass.land.sink;
    ground.slope = Real2(relief.y, relief.z);
  }
  return ground;
}

Real3 groundNormal(Real2 slope) { return safeNormalize(Real3(-slope.x, 1.0f, -slope.y)); }

// From the eye to a place on the ground, were the ground level.
Real levelRange(Real2 place) {
  return length(withHeight(place - xzOf(perPass.camera.eye), perPass.camera.heightAboveGround));
}

bool coverVaries() { return perPass.land.densityMapSize.x > 0.0f || perPass.land.slopeLimit < kNoSlopeLimit; }

CONSTANT float kThinningSlopeShare = 0.8f;  // of the slope limit, at which plants start to thin out

// The share of plants that grow here.
Real coverAt(Real2 place, Real2 slope) {
  Real cover = 1.0f;
  if (perPass.land.densityMapSize.x > 0.0f) {
    const Footprint at = mapFootprint(place, perPass.land.densityMapSize);
    cover = blendCorners(at, valueAt(densityMap, at.left, at.top), valueAt(densityMap, at.right, at.top),
                         valueAt(densityMap, at.left, at.bottom), valueAt(densityMap, at.right, at.bottom));
  }
  if (perPass.land.slopeLimit < kNoSlopeLimit) {
    cover = cover * ramp(perPass.land.slopeLimit + 1e-4f, kThinningSlopeShare * perPass.land.slopeLimit, length(slope));
  }
  return cover;
}
