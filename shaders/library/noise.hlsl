// All randomness is one integer hash of the seed, a cell and a stream.

CONSTANT uint kKeyPerX = 0x9E3779B1u;
CONSTANT uint kKeyPerY = 0x85EBCA77u;

Bits keyOf(Bits x, Bits y) { return x * kKeyPerX + y * kKeyPerY; }

// The rounds and multipliers of lowbias32 (Wellons, "Prospecting for Hash Functions", 2018), short of its last shift.
Bits hashBits(Bits key, uint stream) {
  const Bits start = key + (perPass.seed * 8u + stream) * 0xC2B2AE3Du;
  const Bits once = (start ^ start >> 16) * perPass.hashMultiplier;
  return (once ^ once >> 15) * 0x846CA68Bu;
}

// From 0 up to 1, with 24 bits.
Real random(Bits key, uint stream) {
  const Bits hash = hashBits(key, stream);
  return toReal((hash ^ hash >> 16) >> 8) * (1.0f / 16777216.0f);
}

// random() to 16 bits, times 2^31. Noise needs no more, and scales a whole blend once.
Real cornerValue(Bits key, uint stream) { return toReal(hashBits(key, stream) >> 1); }

// A place on a lattice. The whole cell is kept apart so that floats stay precise however far it is.
struct LatticePoint {
  uint cellX;
  uint cellY;
  Real2 offset;
};

LatticePoint latticePointAt(uint cellX, uint cellY, Real2 offset) {
  LatticePoint coords;
  coords.cellX = cellX;
  coords.cellY = cellY;
  coords.offset = offset;
  return coords;
}

Real2 offsetOn(Lattice lattice, Real2 place) { return place * lattice.cellsPerMetre + lattice.fraction; }

LatticePoint latticePointOn(Lattice lattice, Real2 place) {
  return latticePointAt(lattice.cellX, lattice.cellY, offsetOn(lattice, place));
}

LatticePoint scaled(LatticePoint coords, uint factor) {
  return latticePointAt(coords.cellX * factor, coords.cellY * factor, coords.offset * float(factor));
}

// Finer by the root of 5 and turned by 27 degrees, so that octaves share no axis.
LatticePoint nextOctave(LatticePoint coords) {
  return latticePointAt(coords.cellX * 2u - coords.cellY, coords.cellX + coords.cellY * 2u,
                        coords.offset * 2.0f + quarterTurn(coords.offset));
}

Bits keyOfCell(LatticePoint coords, Real2 cell) {
  return keyOf(toBits(cell.x) + coords.cellX, toBits(cell.y) + coords.cellY);
}

// Value noise from 0 to 1, then its slope along each axis.
Real3 slopedNoise(LatticePoint coords, uint stream) {
  const Real2 cell = floor(coords.offset);
  const Real2 within = coords.offset - cell;
  const Bits key = keyOfCell(coords, cell);
  const Real first = cornerValue(key, stream);
  const Real firstRise = cornerValue(key + kKeyPerX, stream) - first;
  const Real second = cornerValue(key + kKeyPerY, stream);
  const Real secondRise = cornerValue(key + (kKeyPerX + kKeyPerY), stream) - second;
  const Real2 weight = Real2(ease(within.x), ease(within.y));
  const Real low = first + firstRise * weight.x;
  const Real high = second + secondRise * weight.x;
  return Real3(lerp(low, high, weight.y), lerp(firstRise, secondRise, weight.y) * 6.0f * within.x * (1.0f - within.x),
               (high - low) * 6.0f * within.y * (1.0f - within.y)) *
         (1.0f / 2147483648.0f);
}

Real valueNoise(LatticePoint coords, uint stream) { return slopedNoise(coords, stream).x; }

// Noise that settles to its mean as a pixel grows to span its cells.
Real smoothedNoise(LatticePoint coords, uint stream, Real cellsPerPixel) {
  const Real contrast = saturate(1.5f - 2.0f * cellsPerPixel);
  Real value = 0.5f;
  if (any(contrast > 0.0f)) value = lerp(0.5f, valueNoise(coords, stream), contrast);
  return value;
}

Real terrainOctave(LatticePoint coords, uint frequency, bool smoothed, Real cellsPerPixel) {
  Real value;
  if (smoothed) {
    value = smoothedNoise(scaled(coords, frequency), kTerrainStream, cellsPerPixel * float(frequency));
  } else {
    value = valueNoise(scaled(coords, frequency), kTerrainStream);
  }
  return value;
}

// The terrain texture: three octaves choose between two colours, and a fourth mottles the result. The weights and
// frequencies are the baseline's.
Real3 terrainColor(float3 dark, float3 light, LatticePoint coords, bool smoothed, Real cellsPerPixel) {
  const Real blend = 0.6f * terrainOctave(coords, 1u, smoothed, cellsPerPixel) +
                     0.3f * terrainOctave(coords, 3u, smoothed, cellsPerPixel) +
                     0.1f * terrainOctave(coords, 9u, smoothed, cellsPerPixel);
  return lerp(dark, light, blend) * (0.8f + 0.2f * terrainOctave(coords, 20u, smoothed, cellsPerPixel));
}
