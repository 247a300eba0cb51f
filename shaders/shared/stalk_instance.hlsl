// One plant of a meadow: how its clump, its place and the wind shape it.

struct Instance {
  Real3 root;
  Curve curve;
  Real2 side;  // level, across the blade
  Real size;
  Real width;
  Real range;
  Real3 rootColor;
  Real3 tipColor;
  Real3 lighting;
  Real canopy;  // the height of the grass around it
  Real trampled;
  Bits key;
};

struct Clump {
  Real2 outward;  // from its centre, in clumps
  Bits key;
};

// The nearest of four jittered centres: a Voronoi cell.
Clump clumpAt(Real2 place) {
  const Spot spot = spotOn(draw.clumps, place);
  const Real2 corner = floor(spot.offset - 0.5f);
  Clump clump;
  clump.outward = Real2(9.0f, 9.0f);
  clump.key = 0u;
  for (uint neighbour = 0u; neighbour < 4u; ++neighbour) {
    const Real2 cell = corner + quadCorner(neighbour);
    const Bits key = keyOfCell(spot, cell);
    const Real chance = random(key, 16u);
    const Real2 outward = spot.offset - cell - Real2(chance, frac(chance * 4096.0f));
    const Mask nearer = dot(outward, outward) < dot(clump.outward, clump.outward);
    clump.outward = choose(nearer, outward, clump.outward);
    clump.key = choose(nearer, key, clump.key);
  }
  return clump;
}

// Whether a kind that grows in drifts grows here.
Real driftAt(Real2 place, Bits key) {
  Real present = 1.0f;
  if (draw.patchiness > 0.0f) {
    const Spot spot = spotOn(draw.drifts, place);
    const uint stream = 32u + (draw.placement.salt >> 16);
    const Real drift = 0.65f * valueNoise(spot, stream) + 0.35f * valueNoise(finer(finer(spot)), stream);
    present = choose(random(key, 17u) < lerp(1.0f, ramp(0.48f, 0.72f, drift), draw.patchiness), 1.0f, 0.0f);
  }
  return present;
}

Instance instanceAt(Bits index) {
  const Plant plant = plantAt(draw.placement, index);
  const Real2 place = flatten(plant.root);
  const Clump clump = clumpAt(place);
  const Growth growth = growthAt(place, 0.0f);
  const Push push = pushAt(place);
  const Real clumpHeight = random(clump.key, 18u);
  const Real clumpTint = (random(clump.key, 19u) - 0.5f) * draw.clumping;
  const Real chance = random(plant.key, 20u);

  Instance stalk;
  stalk.root = plant.root;
  stalk.key = plant.key;
  stalk.range = plant.range;
  stalk.trampled = push.trampled;
  stalk.size = plant.size * driftAt(place, plant.key);
  stalk.canopy = draw.height *
                 lerp(1.0f, (0.6f + 0.8f * clumpHeight * clumpHeight) * (0.75f + 0.55f * growth.vigour), draw.clumping);
  const Real arcLength = stalk.canopy * (0.45f + 0.75f * sqrt(chance)) * stalk.size;

  // Blades fan out from their clump's centre, and share some of its way of leaning.
  const Real2 habit = plant.facing + (clump.outward * 1.6f + heading(random(clump.key, 21u)) * 0.6f) * draw.clumping;
  const Real2 facing = habit * (1.0f / sqrt(dot(habit, habit) + 1e-6f));
  const Real2 rest =
      facing * (draw.lean * (0.25f + 1.5f * square(plant.height - 0.8f))) + Real2(0.0f, 0.35f * growth.stripe);
  const Real2 wind = lerp(push.lean * draw.pliancy, push.lean, push.trampled);
  const Real2 tipWind = lerp(push.tipLean * draw.pliancy, push.tipLean, push.trampled);
  // Each blade bobs in its own time, the more the harder it blows.
  const Real bobbing = (draw.breeze + 0.16f * min(length(tipWind), 1.0f)) * (1.0f - push.trampled);
  const Real2 bob = (Real2(stage.winds.direction) * sinTurns(draw.swayTurns.x + 0.4f * plant.phaseTurns + clumpHeight) +
                     facing * (0.6f * sinTurns(draw.swayTurns.y + plant.phaseTurns))) *
                    bobbing;
  stalk.curve = curveOf(rest + wind + bob * 0.5f, rest + tipWind + bob, arcLength);
  stalk.side = quarterTurn(facing);
  stalk.width = draw.width * (0.65f + 0.7f * plant.tint) * sqrt(plant.widening);

  // Neighbours' colours draw together with distance, or the far field would sparkle.
  const Real variety = 1.0f / plant.widening;
  Growth own = growth;
  own.dry = saturate(growth.dry + (0.5f * clumpTint + ramp(0.93f, 0.99f, random(plant.key, 22u))) *
                                      (variety * saturate(3.0f * draw.sward.dryness)));
  const Real brightness = (1.0f + 0.15f * clumpTint + 0.24f * (clumpHeight - 0.5f) * draw.clumping +
                           0.26f * (plant.tint - 0.5f) * variety) *
                          palingBy(wind) * (1.0f - 0.36f * push.trampled);
  stalk.rootColor = grownColor(draw.rootColor, own, 0.0f) * brightness;
  stalk.tipColor = grownColor(draw.tipColor, own, 1.0f) * brightness;
  stalk.lighting = lightingAt(place, stalk.canopy, plant.slope);
  return stalk;
}

// From a point toward whoever is looking: the camera, or the sun.
Real3 towardViewer(Real3 position) {
  Real3 toward = unit(Real3(stage.camera.eye) - position);
  if (stage.castsShadows != 0u) toward = stage.light.toSun;
  return toward;
}

Real3 viewAxis() { return Real3(stage.clipFromWorld.w.x, stage.clipFromWorld.w.y, stage.clipFromWorld.w.z); }

// Of the angle from that axis, for a plant that stands beside the eye and leans into view.
CONSTANT float kLeastCosine = 0.05f;

// The width of one pixel of this pass at the plant, at right angles to the middle of the view.
Real pixelWidthAt(Instance stalk, Real3 toViewer) {
  Real width = stalk.range * stage.camera.metresPerPixel * max(abs(dot(toViewer, viewAxis())), kLeastCosine);
  if (stage.castsShadows != 0u) width = 0.8f * stage.light.shadowTexelMetres;
  return width;
}

// A wide lens stretches what faces the eye from its edges. Scaled by this, a ribbon is as thin there as in the middle.
Real unstretched(Real3 toViewer, Real3 across) {
  const Real cosine = max(abs(dot(toViewer, viewAxis())), kLeastCosine);
  Real scale = cosine / length(Real2(cosine, dot(across, viewAxis())));
  if (stage.castsShadows != 0u) scale = 1.0f;
  return scale;
}

// From 0 where blades can be told apart to 1 where only the field's own shape shows.
Real remoteness(Instance stalk) { return ramp(0.1f, 3.2f, stalk.range / draw.placement.thinning); }
