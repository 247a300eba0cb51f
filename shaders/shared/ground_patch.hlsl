// One row of quads in a patch of the ground's mesh. Shell layers lie on the same rows, so neither cuts the other.

struct PatchRow {
  Real2 corner;
  Real side;
  Real row;
  Bits seams;  // a bit for each edge that meets a coarser patch: -x, +x, -z, +z
};

PatchRow patchRowAt(Bits patchNumber, Bits row) {
  const Bits first = patchNumber << 2;
  PatchRow made;
  made.corner = Real2(realOf(wordAt(runs, first)), realOf(wordAt(runs, first + 1u)));
  made.side = realOf(wordAt(runs, first + 2u));
  made.seams = wordAt(runs, first + 3u);
  made.row = toReal(row & ((1u << draw.mesh.cellShift) - 1u));
  return made;
}

Real onSeam(Bits seams, Real cell, float lastCell) {
  return choose(cell <= 0.0f, toReal(seams & 1u), choose(cell >= lastCell, toReal(seams >> 1 & 1u), 0.0f));
}

// Odd vertices slide onto their even neighbours, so patches of two sizes meet without a crack: gradually with distance
// on hills (Strugar, 2009), and along the seams on a height map, whose patches follow its shape.
Real2 placeInPatch(PatchRow quads, uint vertex) {
  const float cells = float(1u << draw.mesh.cellShift);
  const Real cell = quads.side * (1.0f / cells);
  const Real2 onGrid = Real2(float(vertex >> 1), quads.row + float(vertex & 1u));
  const Real2 unmoved = quads.corner + onGrid * cell;
  const Real morph = saturate((levelRange(unmoved) / quads.side - draw.mesh.morphFrom) * draw.mesh.morphPerSide);
  const Real2 slide =
      Real2(max(morph, onSeam(quads.seams >> 2, onGrid.y, cells)), max(morph, onSeam(quads.seams, onGrid.x, cells)));
  const Real2 moved = unmoved - (onGrid - floor(onGrid * 0.5f) * 2.0f) * (slide * cell);
  const Real2 place = moved * draw.mesh.metresPerUnit + draw.mesh.gridOrigin;
  return Real2(clamp(place.x, -draw.mesh.extent, draw.mesh.extent),
               clamp(place.y, -draw.mesh.extent, draw.mesh.extent));
}
