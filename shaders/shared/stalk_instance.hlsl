// One plant of a meadow: how its clump, its place and the wind shape it. The clumps follow Wohllaib, "Procedural
// Grass in Ghost of Tsushima", GDC 2021. The named numbers are tuned by eye.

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
  const LatticePoint coords = latticePointOn(draw.clumps, place);
  const Real2 corner = floor(coords.offset - 0.5f);
  Clump clump;
  clump.outward = Real2(9.0f, 9.0f);
  clump.key = 0u;
  for (uint neighbour = 0u; neighbour < 4u; ++neighbour) {
    const Real2 cell = corner + quadCorner(neighbour);
    const Bits key = keyOfCell(coords, cell);
    const Real chance = random(key, kClumpCenterStream);
    const Real2 outward = coords.offset - cell - Real2(chance, frac(chance * 4096.0f));
    const Mask nearer = dot(outward, outward) < dot(clump.outward, clump.outward);
    clump.outward = choose(nearer, outward, clump.outward);
    clump.key = choose(nearer, key, clump.key);
  }
  return clump;
}

CONSTANT float2 kDriftOctaves = {0.65f, 0.35f};
CONSTANT float2 kDriftEdge = {0.48f, 0.72f};  // of that noise: from no plants to all

// Whether a kind that grows in drifts grows here.
Real driftAt(Real2 place, Bits key) {
  Real present = 1.0f;
  if (draw.patchiness > 0.0f) {
    const LatticePoint coords = latticePointOn(draw.drifts, place);
    const uint stream = kDriftStreams + (draw.placement.salt >> 16);
    const Real drift = kDriftOctaves.x * valueNoise(coords, stream) +
                       kDriftOctaves.y * valueNoise(nextOctave(nextOctave(coords)), stream);
    present = choose(random(key, kInDriftStream) < lerp(1.0f, ramp(kDriftEdge.x, kDriftEdge.y, drift), draw.patchiness),
                     1.0f, 0.0f);
  }
  return present;
}

// Factors on the kind's height, width and lean. Each pair is the least, and what chance or vigour may add.
CONSTANT float2 kClumpHeights = {0.6f, 0.8f};
CONSTANT float2 kVigourHeights = {0.75f, 0.55f};
CONSTANT float2 kBladeLengths = {0.45f, 0.75f};
CONSTANT float2 kBladeWidths = {0.65f, 0.7f};
CONSTANT float2 kBladeLeans = {0.25f, 1.5f};
// What turns a blade, against its own facing of 1.
CONSTANT float kFanning = 1.6f;  // for each clump's width from the centre
CONSTANT float kClumpFacing = 0.6f;
CONSTANT float kStripeLean = 0.35f;  // the mower's
// Bobbing, as leans.
CONSTANT float kBobbingInWind = 0.16f;      // for each unit of the wind's lean
CONSTANT float kOwnBobbing = 0.6f;          // along the blade's facing, as a share of that downwind
CONSTANT float kBobbingSpreadTurns = 0.4f;  // between the phases of one clump's blades
CONSTANT float kRootBobbing = 0.5f;         // as a share of the tip's
// Colour.
CONSTANT float2 kDeadBlades = {0.93f, 0.99f};  // of a blade's chance: from green to dead
CONSTANT float kClumpDrying = 0.5f;
CONSTANT float kDryVariety = 3.0f;        // how soon dryness brings out both
CONSTANT float kClumpBrightness = 0.15f;  // these three are the whole range, as shares
CONSTANT float kTallClumpBrightness = 0.24f;
CONSTANT float kBladeBrightness = 0.26f;
CONSTANT float kTrampledDarkening = 0.36f;

Instance instanceAt(Bits index) {
  const Plant plant = plantAt(draw.placement, index);
  const Real2 place = xzOf(plant.root);
  const Clump clump = clumpAt(place);
  const Growth growth = growthAt(place, 0.0f);
  const Push push = pushAt(place);
  const Real clumpHeight = random(clump.key, kClumpHeightStream);
  const Real clumpTint = (random(clump.key, kClumpTintStream) - 0.5f) * draw.clumping;
  const Real chance = random(plant.key, kLengthStream);

  Instance stalk;
  stalk.root = plant.root;
  stalk.key = plant.key;
  stalk.range = plant.range;
  stalk.trampled = push.trampled;
  stalk.size = plant.size * driftAt(place, plant.key);
  stalk.canopy = draw.height * lerp(1.0f,
                                    (kClumpHeights.x + kClumpHeights.y * clumpHeight * clumpHeight) *
                                        (kVigourHeights.x + kVigourHeights.y * growth.vigour),
                                    draw.clumping);
  const Real arcLength = stalk.canopy * (kBladeLengths.x + kBladeLengths.y * sqrt(chance)) * stalk.size;

  // Blades fan out from their clump's centre, and share some of its way of leaning.
  const Real2 habit =
      plant.facing +
      (clump.outward * kFanning + heading(random(clump.key, kClumpFacingStream)) * kClumpFacing) * draw.clumping;
  const Real2 facing = habit * (1.0f / sqrt(dot(habit, habit) + 1e-6f));
  const Real2 rest = facing * (draw.lean * (kBladeLeans.x + kBladeLeans.y * square(plant.height - kShortestPlant))) +
                     Real2(0.0f, kStripeLean * growth.stripe);
  const Real2 wind = lerp(push.lean * draw.pliancy, push.lean, push.trampled);
  const Real2 tipWind = lerp(push.tipLean * draw.pliancy, push.tipLean, push.trampled);
  // Each blade bobs in its own time, the more the harder it blows.
  const Real bobbing = (draw.breeze + kBobbingInWind * min(length(tipWind), 1.0f)) * (1.0f - push.trampled);
  const Real2 bob = (Real2(perPass.winds.direction) *
                         sinTurns(draw.swayTurns.x + kBobbingSpreadTurns * plant.phaseTurns + clumpHeight) +
                     facing * (kOwnBobbing * sinTurns(draw.swayTurns.y + plant.phaseTurns))) *
                    bobbing;
  stalk.curve = curveOf(rest + wind + bob * kRootBobbing, rest + tipWind + bob, arcLength);
  stalk.side = quarterTurn(facing);
  stalk.width = draw.width * (kBladeWidths.x + kBladeWidths.y * plant.tint) * sqrt(plant.widening);

  // Neighbours' colours draw together with distance, or the far field would sparkle.
  const Real variety = 1.0f / plant.widening;
  Growth own = growth;
  own.dry = saturate(growth.dry + (kClumpDrying * clumpTint +
                                   ramp(kDeadBlades.x, kDeadBlades.y, random(plant.key, kDeadBladeStream))) *
                                      (variety * saturate(kDryVariety * draw.sward.dryness)));
  const Real brightness =
      (1.0f + kClumpBrightness * clumpTint + kTallClumpBrightness * (clumpHeight - 0.5f) * draw.clumping +
       kBladeBrightness * (plant.tint - 0.5f) * variety) *
      palingBy(wind) * (1.0f - kTrampledDarkening * push.trampled);
  stalk.rootColor = grownColor(draw.rootColor, own, 0.0f) * brightness;
  stalk.tipColor = grownColor(draw.tipColor, own, 1.0f) * brightness;
  stalk.lighting = lightingAt(place, stalk.canopy, plant.slope);
  return stalk;
}

// From a point toward whoever is looking: the camera, or the sun.
Real3 towardViewer(Real3 position) {
  Real3 toward = safeNormalize(Real3(perPass.camera.eye) - position);
  if (perPass.castsShadows != 0u) toward = perPass.light.toSun;
  return toward;
}

Real3 viewAxis() { return Real3(perPass.clipFromWorld.w.x, perPass.clipFromWorld.w.y, perPass.clipFromWorld.w.z); }

// Of the angle from that axis, for a plant that stands beside the eye and leans into view.
CONSTANT float kLeastCosine = 0.05f;

CONSTANT float kShadowPixelTexels = 0.8f;  // what counts as a pixel's width in the shadow map

// The width of one pixel of this pass at the plant, at right angles to the middle of the view.
Real pixelWidthAt(Instance stalk, Real3 toViewer) {
  Real width = stalk.range * perPass.camera.metresPerPixel * max(abs(dot(toViewer, viewAxis())), kLeastCosine);
  if (perPass.castsShadows != 0u) width = kShadowPixelTexels * perPass.light.shadowTexelMetres;
  return width;
}

// A wide lens stretches what faces the eye from its edges. Scaled by this, a ribbon is as thin there as in the middle.
Real unstretched(Real3 toViewer, Real3 across) {
  const Real cosine = max(abs(dot(toViewer, viewAxis())), kLeastCosine);
  Real scale = cosine / length(Real2(cosine, dot(across, viewAxis())));
  if (perPass.castsShadows != 0u) scale = 1.0f;
  return scale;
}

CONSTANT float2 kRemoteRange = {0.1f, 3.2f};  // in thinning distances

// From 0 where blades can be told apart to 1 where only the field's own shape shows.
Real remoteness(Instance stalk) { return ramp(kRemoteRange.x, kRemoteRange.y, stalk.range / draw.placement.thinning); }
