// All randomness is one integer hash of the seed, a cell and a stream.

CONSTANT uint kKeyPerX = 0x9E3779B1u;
CONSTANT uint kKeyPerY = 0x85EBCA77u;

Bits keyOf(Bits x, Bits y) { return x * kKeyPerX + y * kKeyPerY; }

Bits mixed(Bits key, uint stream) {
  const Bits start = key + (stage.seed * 8u + stream) * 0xC2B2AE3Du;
  const Bits once = (start ^ start >> 16) * stage.hashMultiplier;
  return (once ^ once >> 15) * 0x846CA68Bu;
}

// From 0 up to 1, with 24 bits.
Real random(Bits key, uint stream) {
  const Bits hash = mixed(key, stream);
  return toReal((hash ^ hash >> 16) >> 8) * (1.0f / 16777216.0f);
}

// random() to 16 bits, times 2^31. Noise needs no more, and scales a whole blend once.
Real cornerValue(Bits key, uint stream) { return toReal(mixed(key, stream) >> 1); }

// A place on a lattice. The whole cell is kept apart so that floats stay precise however far it is.
struct Spot {
  uint cellX;
  uint cellY;
  Real2 offset;
};

Spot spotAt(uint cellX, uint cellY, Real2 offset) {
  Spot spot;
  spot.cellX = cellX;
  spot.cellY = cellY;
  spot.offset = offset;
  return spot;
}

Real2 offsetOn(Lattice lattice, Real2 place) { return place * lattice.cellsPerMetre + lattice.fraction; }

Spot spotOn(Lattice lattice, Real2 place) { return spotAt(lattice.cellX, lattice.cellY, offsetOn(lattice, place)); }

Spot scaled(Spot spot, uint factor) {
  return spotAt(spot.cellX * factor, spot.cellY * factor, spot.offset * float(factor));
}

// Finer by the root of 5 and turned by 27 degrees, so that octaves share no axis.
Spot finer(Spot spot) {
  return spotAt(spot.cellX * 2u - spot.cellY, spot.cellX + spot.cellY * 2u,
                spot.offset * 2.0f + quarterTurn(spot.offset));
}

Bits keyOfCell(Spot spot, Real2 cell) { return keyOf(toBits(cell.x) + spot.cellX, toBits(cell.y) + spot.cellY); }

// Value noise from 0 to 1, then its slope along each axis.
Real3 slopedNoise(Spot spot, uint stream) {
  const Real2 cell = floor(spot.offset);
  const Real2 within = spot.offset - cell;
  const Bits key = keyOfCell(spot, cell);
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

Real valueNoise(Spot spot, uint stream) { return slopedNoise(spot, stream).x; }

// Noise that settles to its mean as a pixel grows to span its cells.
Real smoothedNoise(Spot spot, uint stream, Real cellsPerPixel) {
  const Real contrast = saturate(1.5f - 2.0f * cellsPerPixel);
  Real value = 0.5f;
  if (any(contrast > 0.0f)) value = lerp(0.5f, valueNoise(spot, stream), contrast);
  return value;
}

Real terrainOctave(Spot spot, uint frequency, bool smoothed, Real cellsPerPixel) {
  Real value;
  if (smoothed) {
    value = smoothedNoise(scaled(spot, frequency), 6u, cellsPerPixel * float(frequency));
  } else {
    value = valueNoise(scaled(spot, frequency), 6u);
  }
  return value;
}

// The terrain texture: three octaves choose between two colours, and a fourth mottles the result.
Real3 terrainColor(float3 dark, float3 light, Spot spot, bool smoothed, Real cellsPerPixel) {
  const Real mix = 0.6f * terrainOctave(spot, 1u, smoothed, cellsPerPixel) +
                   0.3f * terrainOctave(spot, 3u, smoothed, cellsPerPixel) +
                   0.1f * terrainOctave(spot, 9u, smoothed, cellsPerPixel);
  return lerp(dark, light, mix) * (0.8f + 0.2f * terrainOctave(spot, 20u, smoothed, cellsPerPixel));
}
