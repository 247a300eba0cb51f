// Sunlight, shadows and the tone curve. A named number with no source is tuned by eye.

// What a program says of one pixel. Unlit, only the first three matter.
struct Surface {
  Real3 color;
  Real alpha;
  Mask kept;
  Real3 normal;   // of any length
  Real sunlight;  // from sunlightAt()
  Real rise;      // 0 at the roots, 1 at the tips and in the open
  Real leaf;      // how translucent and glossy it is
  uint band;      // of detail
};

CONSTANT float2 kCloudShadowOctaves = {0.7f, 0.3f};
CONSTANT float2 kCloudShadowEdge = {0.92f, 1.06f};  // of noise plus cover: from sunlit to wholly shaded

Real cloudOver(Real2 place) {
  const LatticePoint coords = latticePointOn(perPass.light.cloudShadows, place);
  return kCloudShadowOctaves.x * valueNoise(coords, kCloudShadowStreams) +
         kCloudShadowOctaves.y * valueNoise(nextOctave(coords), kCloudShadowStreams + 1u);
}

Real4 cascadeValues(HillShadowCascade cascade) {
  return Real4(cascade.texelsPerMetre, cascade.side, cascade.firstRow, cascade.reach);
}

Real4 withinCascade(Real reach, HillShadowCascade cascade, Real4 otherwise) {
  const Mask within = reach < cascade.reach;
  return Real4(choose(within, cascade.texelsPerMetre, otherwise.x), choose(within, cascade.side, otherwise.y),
               choose(within, cascade.firstRow, otherwise.z), otherwise.w);
}

Real hillShadowHeight(Footprint at, Bits firstColumn) {
  const Bits left = at.left + firstColumn;
  const Bits right = at.right + firstColumn;
  return blendCorners(at, valueAt(hillShadowMap, left, at.top), valueAt(hillShadowMap, right, at.top),
                      valueAt(hillShadowMap, left, at.bottom), valueAt(hillShadowMap, right, at.bottom));
}

CONSTANT float kHillShadowFade = 8.0f;  // shadows fade out over one part in this many of the widest cascade

Real sunOverHills(Real2 place, Real aboveGround) {
  const HillShadows shadows = perPass.light.hillShadows;
  const Real2 offset = place - shadows.center;
  const Real2 turned = Real2(dot(offset, shadows.towardSun), dot(offset, quarterTurn(shadows.towardSun)));
  const Real reach = max(abs(turned.x), abs(turned.y));
  const Real4 cascade =
      withinCascade(reach, shadows.fine, withinCascade(reach, shadows.middle, cascadeValues(shadows.coarse)));
  const Footprint at =
      footprintOf(turned * (cascade.x / cascade.y) + 0.5f, Real2(cascade.y, cascade.y), cascade.z, false);
  const Real umbra = hillShadowHeight(at, 0u);
  const Real penumbra = hillShadowHeight(at, toBits(cascade.y));
  const Real sun = ease(saturate((aboveGround - umbra) / max(penumbra - umbra, 1e-4f)));
  return max(sun, saturate(reach * (kHillShadowFade / cascade.w) - (kHillShadowFade - 1.0f)));
}

// The share of the sun that hills and clouds let through.
Real sunlightAt(Real2 place, Real aboveGround) {
  const Light light = perPass.light;
  Real sunlight = 1.0f;
  if (light.hillShadows.enabled != 0u) sunlight = sunOverHills(place, aboveGround);
  if (light.cloudDarkness > 0.0f) {
    const Real cloud = cloudOver(place);
    sunlight = sunlight * (1.0f - light.cloudDarkness *
                                      ramp(kCloudShadowEdge.x, kCloudShadowEdge.y, cloud + perPass.air.cloudCover));
  }
  return sunlight;
}

CONSTANT float kShadowMapFade = 4.0f;      // the map fades out over one part in this many of its distance
CONSTANT float kShadowBiasTexels = 12.0f;  // shadow is whole this far behind a caster
CONSTANT float kShadowRampTexels = 9.0f;   // and comes in over this depth
CONSTANT float kSunAtRoots = 0.55f;        // the share that gets past the casters too thin for the map
CONSTANT float kSunGainToTips = 0.45f;

// The share of the sun that other plants let through. Near the camera it is filtered from the shadow map (Reeves,
// Salesin and Cook, 1987); beyond that, it is the average for that depth in the grass.
Real plantShadowAt(Real3 position, Real range, Real rise) {
  const Light light = perPass.light;
  const Real riseSquared = rise * rise;
  Real open = lerp(riseSquared * riseSquared, rise, light.toSun.y);
  const Real mapped = saturate(kShadowMapFade - range * (kShadowMapFade / max(light.shadowDistance, 1e-6f)));
  if (light.shadowDistance > 0.0f && any(mapped > 0.0f)) {
    const Real2 uv = Real2(project(light.shadowFromWorld.x, position), project(light.shadowFromWorld.y, position));
    const Footprint at = footprintOf(uv, Real2(light.shadowTexels, light.shadowTexels), 0.0f, false);
    // Shadow comes in gradually behind a caster, which hides both self-shadowing and the map's texels.
    const float depthPerTexel = light.shadowTexelMetres * light.shadowDepthPerMetre;
    const Real clear = project(light.shadowFromWorld.z, position) + kShadowBiasTexels * depthPerTexel;
    const float gain = 1.0f / (kShadowRampTexels * depthPerTexel);
    const Real unblocked = blendCorners(at, saturate((clear - valueAt(shadowMap, at.left, at.top)) * gain),
                                        saturate((clear - valueAt(shadowMap, at.right, at.top)) * gain),
                                        saturate((clear - valueAt(shadowMap, at.left, at.bottom)) * gain),
                                        saturate((clear - valueAt(shadowMap, at.right, at.bottom)) * gain));
    open = lerp(open, unblocked * (kSunAtRoots + kSunGainToTips * rise), mapped);
  }
  return open;
}

// Narkowicz, "ACES Filmic Tone Mapping Curve", 2016.
Real acesFilmic(Real light) { return light * (2.51f * light + 0.03f) / (light * (2.43f * light + 0.59f) + 0.14f); }

CONSTANT float2 kBandEdge = {0.42f, 0.58f};  // where one toon band gives way to the next, in bands

Real banded(Real share, float bands) {
  const Real stretched = saturate(share) * (bands - 1.0f);
  const Real whole = floor(stretched);
  return (whole + ramp(kBandEdge.x, kBandEdge.y, stretched - whole)) * (1.0f / (bands - 1.0f));
}

CONSTANT float kSunInShade = 0.16f;  // the share that blades pass on to the tips in their shade
// Wrapped diffuse (Green, GPU Gems, 2004): light reaches this far past the terminator, since a blade is thin.
CONSTANT float kDiffuseWrap = 0.5f;
// Ambient occlusion: the share of the sky that a root sees, what a tip gains, and what looking straight down restores.
CONSTANT float kSkyAtRoots = 0.1f;
CONSTANT float kSkyGainToTips = 0.9f;
CONSTANT float kSkyFromAbove = 0.7f;
CONSTANT float kSkyOnUprights = 0.75f;  // hemisphere lighting
CONSTANT float kSkyGainUpward = 0.25f;
// Translucency, in shares of the sun: toward any side, and the gain when looking into the sun.
CONSTANT float kScatteredTransmission = 0.12f;
CONSTANT float kForwardTransmission = 0.6f;
CONSTANT float kTransmissionEdgeOn = 0.7f;  // a factor, which falls as the blade turns to the sun
CONSTANT float kTransmissionFall = 0.6f;
CONSTANT float3 kTransmissionTint = {1.15f, 1.05f, 0.35f};  // light that has passed through a blade has lost its blue
// A specular highlight (Blinn, 1977) with an exponent of 16.
CONSTANT float kSpecular = 0.08f;
CONSTANT float kSpecularGainIntoSun = 1.5f;
// Far off, blades of every facing share a pixel, and their glints add up to no single spot.
CONSTANT float kSpecularAtEye = 1.1f;
CONSTANT float kSpecularFallPerMetre = 0.03f;
// Toon shading: the sun's gain before it is banded and after, and the sky's least share and range.
CONSTANT float kToonGainIn = 1.2f;
CONSTANT float kToonGainOut = 0.6f;
CONSTANT float kToonLeastSky = 0.35f;
CONSTANT float kToonSkyRange = 0.5f;

// Linear and tone-mapped.
Real3 litColor(Surface surface, Real3 position, Real3 gaze, Real range) {
  const Light light = perPass.light;
  const Real3 albedo = toLinear(surface.color);
  const Real3 normal = safeNormalize(surface.normal);
  const Real rise = saturate(surface.rise);
  const Real sun = saturate(surface.sunlight) * lerp(kSunInShade * rise, 1.0f, plantShadowAt(position, range, rise));
  const Real facingSun = dot(normal, light.toSun);

  Real direct = sun * saturate((facingSun + kDiffuseWrap) * (1.0f / (1.0f + kDiffuseWrap)));
  // Whatever shows from above is open to the sky, however deep it lies.
  const Real openness =
      lerp(kSkyAtRoots + kSkyGainToTips * rise * rise, 1.0f, kSkyFromAbove * square(saturate(-gaze.y)));
  Real skyLight = openness * (kSkyOnUprights + kSkyGainUpward * normal.y);
  const Real intoSun = square(square(0.5f + 0.5f * dot(gaze, light.toSun)));
  Real through = sun * surface.leaf * light.translucency * (kScatteredTransmission + kForwardTransmission * intoSun) *
                 saturate(kTransmissionEdgeOn - kTransmissionFall * facingSun);
  const Real glint = square(square(square(square(saturate(dot(normal, safeNormalize(Real3(light.toSun) - gaze)))))));
  Real sheen = sun * surface.leaf * light.sheen * kSpecular * glint * (1.0f + kSpecularGainIntoSun * intoSun) *
               saturate(kSpecularAtEye - kSpecularFallPerMetre * range);
  if (light.toonBands > 0.0f) {
    direct = kToonGainOut * banded(kToonGainIn * (direct + through), light.toonBands);
    skyLight = kToonLeastSky + kToonSkyRange * banded(rise, light.toonBands);
    through = 0.0f;
    sheen = 0.0f;
  }
  const Real3 sunlit = albedo * (Real3(kTransmissionTint) * through + direct) + sheen;
  const Real3 total = sunlit * light.sun + albedo * light.ambient * skyLight;
  return Real3(acesFilmic(total.x), acesFilmic(total.y), acesFilmic(total.z));
}
