// The leaning cone that each cell of a grid may hold. A level runs from 0 on the ground to 1 atop the stack.

struct Strand {
  Mask present;
  Real tint;
  Real blending;
  Real top;    // the level of its tip
  Real2 foot;  // within its cell
  Real2 tilt;  // from foot to tip
};

Real2 placeOfCell(Real2 uv) { return (uv - draw.cells.fraction) * (1.0f / draw.cells.cellsPerMetre); }

// These three are the baseline's.
CONSTANT float2 kStrandTints = {0.7f, 1.1f};  // the darkest and the lightest
CONSTANT float kFootMargin = 0.3f;            // in cells, from each edge
CONSTANT float kFootRange = 0.4f;
CONSTANT float kFlutterSpreadTurns = 7.0f;  // between the phases of strands

Strand strandIn(Real2 cell, Real2 slope) {
  const Bits key = keyOfCell(latticePointAt(draw.cells.cellX, draw.cells.cellY, cell), cell);
  const Real presence = random(key, kStrandPresenceStream);
  const Real2 chance = Real2(random(key, kFirstStrandShapeStream), random(key, kSecondStrandShapeStream));
  Strand strand;
  strand.present = presence <= draw.density;
  strand.tint = lerp(kStrandTints.x, kStrandTints.y, presence);
  strand.top = draw.shortest + (1.0f - draw.shortest) * chance.x;
  strand.blending = 0.0f;
  strand.foot = chance * kFootRange + kFootMargin;
  strand.tilt = (chance - 0.5f) * draw.lean;
  if (draw.windAtStrands != 0u) {
    strand.tilt = strand.tilt + Real2(perPass.winds.direction) *
                                    (draw.flutter * sinTurns(draw.fineWave.turns + chance.y * kFlutterSpreadTurns));
  }
  if (draw.fades != 0u || coverVaries()) {
    const Real2 place = placeOfCell(cell + 0.5f);
    const Real range = levelRange(place);
    const Real size = fadeAt(draw.fade, range);
    strand.blending = blendingAt(draw.fade, range, size);
    strand.top = strand.top * max(size, 1e-6f);
    strand.present = presence <= draw.density * coverAt(place, slope) && size > 0.0f;
  }
  return strand;
}

Real2 axisOf(Strand strand, Real along) { return strand.foot + strand.tilt * along; }

// The classic wind is worked out at the four corners of a layer and stretched over its two triangles.
Real sheetWave(Real2 place) {
  const float extent = draw.extent;
  const Real2 across = (place - draw.center) * (0.5f / extent) + 0.5f;
  const Real first = sinTurns(phaseOf(draw.sheetWave, Real2(-extent, -extent)));
  const Real second = sinTurns(phaseOf(draw.sheetWave, Real2(extent, -extent)));
  const Real third = sinTurns(phaseOf(draw.sheetWave, Real2(-extent, extent)));
  const Real fourth = sinTurns(phaseOf(draw.sheetWave, Real2(extent, extent)));
  return choose(across.x + across.y <= 1.0f, first + across.x * (second - first) + across.y * (third - first),
                fourth + (1.0f - across.x) * (third - fourth) + (1.0f - across.y) * (second - fourth));
}

CONSTANT float2 kStrandWaves = {0.7f, 0.3f};  // the shares of the broad wave and of the fine one
CONSTANT float kTurnRoundedUp = 6.3f;         // in radians

Real strandWave(Real2 place) {
  return kStrandWaves.x * sinTurns(phaseOf(draw.broadWave, place)) +
         kStrandWaves.y * sinTurns(phaseOf(draw.fineWave, place));
}

// The most that strandWave() changes in a metre.
Real steepestStrandWave() {
  return kTurnRoundedUp * (kStrandWaves.x * length(Real2(draw.broadWave.turnsPerMetre)) +
                           kStrandWaves.y * length(Real2(draw.fineWave.turnsPerMetre)));
}

Real waveAt(Real2 place) {
  Real wave;
  if (draw.windAtStrands != 0u) {
    wave = strandWave(place);
  } else {
    wave = sheetWave(place);
  }
  return wave;
}

CONSTANT float kLiftOnHills = 0.02f;  // a share of the stack's height

// Where the wind and the hills put the point of the stack that rests at this place and level.
Real3 stackPoint(Real2 place, Ground ground, Real level, Real wave) {
  // On hills the ground has depth, and the lowest layer must lie clear of it.
  if (perPass.land.relief > 0.0f)
    ground.height = ground.height + kLiftOnHills * draw.height * length(withHeight(ground.slope, 1.0f));
  return withHeight(place + Real2(draw.reach) * (level * level * wave), ground.height) +
         upThePlant(bentTip(place), level) * draw.height;
}

// The slices before the eye from the nearest back, then those past it, so that early depth spares the hidden ones.
Real sliceAt(Bits order) {
  const Real number = toReal(order);
  return draw.firstSlice + choose(number < draw.slicesBelow, draw.slicesBelow - 1.0f - number, number);
}

CONSTANT float kStrandLeaf = 0.6f;  // as Surface::leaf

// `outward` runs from the strand's axis to the pixel, in cells.
Surface strandSurface(Strand strand, Real along, Real2 outward, Real3 lighting) {
  const Real rise = min(along, 1.0f);
  Surface surface =
      surfaceOn(lerp(draw.rootColor, draw.tipColor, rise) * strand.tint, lighting, classicRise(rise), draw.band);
  Real roundness = 1.0f / (draw.thickness * (1.1f - rise) + 0.01f);
  if (draw.fades != 0u) {
    surface.color = lerp(surface.color, draw.fade.distantColor, strand.blending);
    surface.rise = lerp(surface.rise, 1.0f, strand.blending);
    roundness = roundness * (1.0f - strand.blending);
  }
  surface.normal = surface.normal + withHeight(outward, 0.0f) * roundness;
  surface.leaf = kStrandLeaf;
  return surface;
}

// A slice through a strand, with the three discards: by density, by height and by radius.
Surface slicedStrand(Strand strand, Real along, Real2 outward, Real3 lighting, Real fullness) {
  Surface surface = strandSurface(strand, along, outward, lighting);
  const Real radius = draw.thickness * fullness * (1.0f - along) + draw.extraRadius;
  surface.kept = strand.present && along <= draw.highestKept && dot(outward, outward) <= radius * radius;
  return surface;
}
