// Where plants stand: scattered over a disc, or hashed from patches of a field with no edge.

struct Plant {
  Real3 root;
  Real2 slope;
  Real2 facing;
  Real height;  // from kShortestPlant to kTallestPlant
  Real phaseTurns;
  Real tint;
  Real range;     // from the eye
  Real size;      // shrinks to 0 as the plant leaves
  Real widening;  // makes up for the neighbours that have left
  Bits key;
};

// Factors on a technique's height, as in the baseline.
CONSTANT float kShortestPlant = 0.8f;
CONSTANT float kPlantHeightSpread = 0.9f;
CONSTANT float kTallestPlant = 1.7f;

// Patches of level L are 2^L times this wide, and each holds the same number of plants.
CONSTANT float kSmallestPatch = 0.25f;
CONSTANT uint kPlantsAPatch = 192u;

// A plant grows when the field has more plants a square metre than its rank. The ranks of one level end where
// those of the next finer one start, so a denser field only adds plants, and a thinner one only loses them.
Real rankInPatch(Real slot, Real side) { return (slot + float(kPlantsAPatch) / 3.0f) / (side * side); }

CONSTANT float kFirstVanishing = 1.2f;  // in thinning distances: where the plant of the highest rank is gone
CONSTANT float kShrinkFrom = 0.7f;      // the share of its vanishing distance at which a plant starts to shrink
CONSTANT float kCoverSharpness = 8.0f;  // a plant shrinks over one part in this many of the range of cover

// Where a plant has shrunk away, so that as many plants are left on each part of the screen.
Real vanishingDistance(Placement placement, Real rank) {
  return kFirstVanishing * placement.thinning * sqrt(placement.fullness / rank);
}

CONSTANT float kMostWidening = 4.0f;

Real wideningAt(Placement placement, Real range) { return clamp(range / placement.thinning, 1.0f, kMostWidening); }

Real fadeAt(Fade fade, Real range) {
  return ease(saturate(min((range - fade.growFrom) * fade.growPerMetre, (fade.goneAt - range) * fade.shrinkPerMetre)));
}

// How far a plant has taken the colour of the field as a whole, which hides where one band hands over to the next.
Real blendingAt(Fade fade, Real range, Real size) {
  Real blending = 0.0f;
  if (fade.blendPerMetre > 0.0f) blending = 1.0f - size * saturate(1.0f - range * fade.blendPerMetre);
  return blending;
}

Real2 scatteredPlace(Bits number, float radius) {
  const Bits key = keyOf(number, 0u);
  return heading(random(key, kFirstPlaceStream)) * (radius * sqrt(random(key, kSecondPlaceStream)));
}

// A scattered run is one word: its first index into `plantNumbers`.
// A patch's run is three: x and z in the smallest patches from the origin, and level * 256 + first slot.
Plant plantAt(Placement placement, Bits instance) {
  const Bits run = instance >> placement.runShift;
  const Bits inRun = instance & ((1u << placement.runShift) - 1u);
  Plant plant;
  Real2 place;
  Real rank;
  Mask grows;
  if (placement.endless != 0u) {
    const Bits x = wordAt(runs, run * 3u);
    const Bits z = wordAt(runs, run * 3u + 1u);
    const Bits levelAndSlot = wordAt(runs, run * 3u + 2u) + inRun;
    const Real side = kSmallestPatch * powerOfTwo(toReal(levelAndSlot >> 8));
    plant.key = keyOf(x + placement.originX, z + placement.originZ) + (levelAndSlot + placement.salt) * 0x27D4EB2Fu;
    place = Real2(toReal(x), toReal(z)) * kSmallestPatch +
            Real2(random(plant.key, kFirstPlaceStream), random(plant.key, kSecondPlaceStream)) * side;
    rank = rankInPatch(toReal(levelAndSlot & 255u), side);
    const Real2 inWorld = place + Real2(toReal(placement.originX), toReal(placement.originZ)) * kSmallestPatch;
    grows = rank < placement.fullness && max(abs(inWorld.x), abs(inWorld.y)) < placement.radius;
  } else {
    const Bits number = wordAt(plantNumbers, wordAt(runs, run) + inRun);
    plant.key = keyOf(number, 0u);
    place = scatteredPlace(number, placement.radius);
    rank = toReal(number) + 0.5f;
    grows = rank > 0.0f;  // the last run is padded with -1
  }
  const Ground ground = groundAt(place);
  plant.root = withHeight(place, ground.height);
  plant.slope = ground.slope;
  plant.facing = heading(random(plant.key, kFacingStream));
  plant.height = kShortestPlant + kPlantHeightSpread * random(plant.key, kHeightStream);
  plant.phaseTurns = random(plant.key, kPhaseStream);
  plant.tint = random(plant.key, kTintStream);
  plant.range = length(plant.root - perPass.camera.eye);
  plant.size = fadeAt(placement.fade, plant.range);
  plant.widening = 1.0f;
  if (placement.thinning > 0.0f) {
    plant.size = plant.size * ramp(1.0f, kShrinkFrom, plant.range / vanishingDistance(placement, rank));
    plant.widening = wideningAt(placement, plant.range);
  }
  if (coverVaries())
    plant.size = plant.size * saturate((kCoverSharpness + 1.0f) * coverAt(place, ground.slope) -
                                       kCoverSharpness * random(plant.key, kCoverStream));
  plant.size = choose(grows, plant.size, 0.0f);
  return plant;
}

CONSTANT float kSecondSwayPhase = 1.7f;  // a factor on the plant's own, as in the baseline

// How far the classic wind moves a plant's tip.
Real2 swayOf(Sway sway, Plant plant) {
  const Real wave = sinTurns(sway.firstTurns + plant.phaseTurns + sway.turnsPerMetre * plant.root.x) +
                    sway.secondWeight * sinTurns(sway.secondTurns + kSecondSwayPhase * plant.phaseTurns);
  return Real2(sway.reach) * (wave * plant.size);
}

Real swayBound(Sway sway) { return length(Real2(sway.reach)) * (1.0f + sway.secondWeight); }

CONSTANT float kClassicRootRise = 0.45f;
CONSTANT float kClassicRiseGain = 0.55f;

// A surface's `rise`, `along` the way up a classic plant. They stand sparsely, so even their roots see some sky.
Real classicRise(Real along) { return kClassicRootRise + kClassicRiseGain * along; }

CONSTANT float kRootShade = 0.4f;  // the baseline's stand-in for ambient occlusion

// The classic blade's colour `along` the way up, which a matching ground also starts from.
Real3 bladeColor(float3 root, float3 tip, Real along) {
  return lerp(Real3(root), Real3(tip), along) * lerp(kRootShade, 1.0f, along);
}
