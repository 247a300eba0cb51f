// No grass geometry: each pixel walks its ray from cell to cell and meets the strands as solid cones.
// The walk is that of Amanatides and Woo, "A Fast Voxel Traversal Algorithm", 1987. A ray's parameter is view depth.

CONSTANT float kNever = 1e30f;

Real awayFromZero(Real x) { return choose(abs(x) < 1e-12f, 1e-12f, x); }

// When a point that moves at `rate` enters and leaves the span from -extent to extent.
Real2 spanCrossing(Real start, Real rate) {
  const Real middle = -start / awayFromZero(rate);
  const Real halfSpan = draw.extent / abs(awayFromZero(rate));
  return Real2(middle - halfSpan, middle + halfSpan);
}

Real leavesCellAfter(Real within, Real rate) {
  return choose(rate < 0.0f, within, 1.0f - within) / abs(awayFromZero(rate));
}

// The root at which a * s^2 + 2 * b * s + c falls through zero, or kNever.
Real fallingRoot(Real a, Real b, Real c) {
  const Real discriminant = b * b - a * c;
  const Real root = c / awayFromZero(sqrt(max(discriminant, 0.0f)) - b);
  return choose(discriminant >= 0.0f && root >= 0.0f, root, kNever);
}

Real nearestBall(Real3 ray) {
  Real nearest = kNever;
  LOOP for (uint ball = 0u; ball < perPass.winds.balls; ++ball) {
    const uint row = perPass.winds.trailSegments + ball;
    const Real3 offset =
        Real3(perPass.camera.eye) - Real3(trailValue(row, 0u), trailValue(row, 1u), trailValue(row, 2u));
    nearest =
        min(nearest, fallingRoot(dot(ray, ray), dot(ray, offset), dot(offset, offset) - square(trailValue(row, 3u))));
  }
  return nearest;
}

CONSTANT float kLongestStepLevels = 0.125f;  // the wind bends a ray, which is taken as straight for no more than this

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real3 eye = perPass.camera.eye;
  const Real3 ray = rayThrough(fragment.pixel);
  const Real2 acrossX = spanCrossing(eye.x, ray.x);
  const Real2 acrossZ = spanCrossing(eye.z, ray.z);
  const Real enter = max(acrossX.x, acrossZ.x);
  const Real leave = min(min(acrossX.y, acrossZ.y), min(nearestBall(ray), perPass.camera.farPlane));
  // No ground can come toward the ray faster than this.
  const Real closing = max(perPass.land.steepest * length(xzOf(ray)) - ray.y, 1e-9f);

  Real depth = perPass.camera.nearPlane;
  Mask walking = enter < leave;
  Mask found = false;
  Real2 hitCell = Real2(0.0f, 0.0f);
  Real2 hitOutward = hitCell;
  Real hitAlong = 0.0f;
  LOOP for (uint visit = 0u; visit < draw.steps && any(walking); ++visit) {
    const Real3 at = eye + ray * depth;
    const Real2 place = xzOf(at);
    const Ground ground = groundAt(place);
    const Real above = at.y - ground.height;
    const Real3 tip = bentTip(place) * draw.height;
    const Real level = above / tip.y;
    const Real levelRate = (ray.y - dot(ground.slope, xzOf(ray))) / tip.y;

    // Undo the wind, and treat the ray as straight for this one step.
    const Real2 sway = Real2(draw.reach) * waveAt(place) + xzOf(tip);
    const Real2 uv = offsetOn(draw.cells, place - sway * (level * level));
    const Real2 uvRate = (xzOf(ray) - sway * (2.0f * level * levelRate)) * draw.cells.cellsPerMetre;
    const Real2 cell = floor(uv);
    const Real2 within = uv - cell;
    const Real inCell = min(min(leavesCellAfter(within.x, uvRate.x), leavesCellAfter(within.y, uvRate.y)),
                            kLongestStepLevels / abs(awayFromZero(levelRate)));

    const Strand strand = strandIn(cell, ground.slope);
    const Real along = level / strand.top;
    const Real alongRate = levelRate / strand.top;
    const Real2 outward = within - axisOf(strand, along);
    const Real2 outwardRate = uvRate - strand.tilt * alongRate;
    const Real radius = draw.thickness * (1.0f - along);
    const Real radiusRate = -draw.thickness * alongRate;
    const Real outside = dot(outward, outward) - radius * radius;
    const Real meet = choose(outside <= 0.0f && along <= 1.0f, 0.0f,
                             fallingRoot(dot(outwardRate, outwardRate) - radiusRate * radiusRate,
                                         dot(outward, outwardRate) - radius * radiusRate, outside));
    const Real metAlong = along + alongRate * meet;
    const Mask inGrass = depth >= enter && level <= 1.001f;
    const Mask hit = walking && inGrass && strand.present && meet <= inCell && depth + meet < leave &&
                     metAlong >= 0.0f && metAlong <= 1.0f;
    hitCell = choose(hit, cell, hitCell);
    hitOutward = choose(hit, outward + outwardRate * meet, hitOutward);
    hitAlong = choose(hit, metAlong, hitAlong);
    found = found || hit;

    const Real toGrass =
        choose(depth >= enter, max((above - draw.height) / closing, inCell * saturate((draw.height - above) * kNever)),
               min(enter - depth, max(above / closing, 0.02f * depth)));
    const Real stride =
        choose(inGrass, inCell, toGrass) + 0.002f / (length(uvRate) + abs(levelRate) + 1.0f) + 1e-6f * depth;
    depth = choose(hit, depth + meet, choose(walking, depth + stride, depth));
    walking = walking && !hit && above >= 0.0f && depth < leave;
  }

  const Real3 position = eye + ray * depth;
  const Ground under = groundAt(xzOf(position));
  Surface surface = strandSurface(strandIn(hitCell, under.slope), hitAlong, hitOutward,
                                  lightingAt(xzOf(position), position.y - under.height, under.slope));
  surface.kept = found;
  fragment.viewDepth = depth;
  return shade(surface, fragment);
}
