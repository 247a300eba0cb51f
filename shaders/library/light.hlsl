// Sun, shadows, sky and haze.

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

Real cloudOver(Real2 place) {
  const Spot spot = spotOn(stage.light.cloudShadows, place);
  return 0.7f * valueNoise(spot, 13u) + 0.3f * valueNoise(finer(spot), 14u);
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

Real sunOverHills(Real2 place, Real aboveGround) {
  const HillShadows shadows = stage.light.hillShadows;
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
  return max(sun, saturate(reach * (8.0f / cascade.w) - 7.0f));
}

// The share of the sun that hills and clouds let through.
Real sunlightAt(Real2 place, Real aboveGround) {
  const Light light = stage.light;
  Real sunlight = 1.0f;
  if (light.hillShadows.enabled != 0u) sunlight = sunOverHills(place, aboveGround);
  if (light.cloudDarkness > 0.0f) {
    const Real cloud = cloudOver(place);
    sunlight = sunlight * (1.0f - light.cloudDarkness * ramp(0.92f, 1.06f, cloud + stage.air.cloudCover));
  }
  return sunlight;
}

// Near the camera the shadow map says; beyond it, the average for that depth in the grass.
Real plantShadowAt(Real3 position, Real range, Real rise) {
  const Light light = stage.light;
  const Real riseSquared = rise * rise;
  Real open = lerp(riseSquared * riseSquared, rise, light.toSun.y);
  const Real mapped = saturate(4.0f - range * (4.0f / max(light.shadowDistance, 1e-6f)));
  if (light.shadowDistance > 0.0f && any(mapped > 0.0f)) {
    const Real2 uv = Real2(project(light.shadowFromWorld.x, position), project(light.shadowFromWorld.y, position));
    const Footprint at = footprintOf(uv, Real2(light.shadowTexels, light.shadowTexels), 0.0f, false);
    // Shadow comes in gradually behind a caster, which hides both self-shadowing and the map's texels.
    const float depthPerTexel = light.shadowTexelMetres * light.shadowDepthPerMetre;
    const Real clear = project(light.shadowFromWorld.z, position) + 12.0f * depthPerTexel;
    const float gain = 1.0f / (9.0f * depthPerTexel);
    const Real unblocked = blendCorners(at, saturate((clear - valueAt(shadowMap, at.left, at.top)) * gain),
                                        saturate((clear - valueAt(shadowMap, at.right, at.top)) * gain),
                                        saturate((clear - valueAt(shadowMap, at.left, at.bottom)) * gain),
                                        saturate((clear - valueAt(shadowMap, at.right, at.bottom)) * gain));
    open = lerp(open, unblocked * (0.55f + 0.45f * rise), mapped);
  }
  return open;
}

// A filmic curve: a toe, a straight middle and a long shoulder.
Real acesFilmic(Real light) { return light * (2.51f * light + 0.03f) / (light * (2.43f * light + 0.59f) + 0.14f); }

Real banded(Real share, float bands) {
  const Real stretched = saturate(share) * (bands - 1.0f);
  const Real whole = floor(stretched);
  return (whole + ramp(0.42f, 0.58f, stretched - whole)) * (1.0f / (bands - 1.0f));
}

// Linear and tone-mapped.
Real3 litColor(Surface surface, Real3 position, Real3 gaze, Real range) {
  const Light light = stage.light;
  const Real3 albedo = toLinear(surface.color);
  const Real3 normal = unit(surface.normal);
  const Real rise = saturate(surface.rise);
  // Blades pass some light on to those in their shade.
  const Real sun = saturate(surface.sunlight) * lerp(0.16f * rise, 1.0f, plantShadowAt(position, range, rise));
  const Real facingSun = dot(normal, light.toSun);

  Real direct = sun * saturate((facingSun + 0.5f) * (1.0f / 1.5f));
  // Whatever shows from above is open to the sky, however deep it lies.
  const Real openness = lerp(0.1f + 0.9f * rise * rise, 1.0f, 0.7f * square(saturate(-gaze.y)));
  Real skyLight = openness * (0.75f + 0.25f * normal.y);
  const Real intoSun = square(square(0.5f + 0.5f * dot(gaze, light.toSun)));
  Real through = sun * surface.leaf * light.translucency * (0.12f + 0.6f * intoSun) * saturate(0.7f - 0.6f * facingSun);
  const Real glint = square(square(square(square(saturate(dot(normal, unit(Real3(light.toSun) - gaze)))))));
  // Far off, blades of every facing share a pixel, and their glints add up to no single spot.
  Real sheen =
      sun * surface.leaf * light.sheen * 0.08f * glint * (1.0f + 1.5f * intoSun) * saturate(1.1f - 0.03f * range);
  if (light.toonBands > 0.0f) {
    direct = 0.6f * banded(1.2f * (direct + through), light.toonBands);
    skyLight = 0.35f + 0.5f * banded(rise, light.toonBands);
    through = 0.0f;
    sheen = 0.0f;
  }
  // Light that has passed through a blade has lost its blue.
  const Real3 sunlit = albedo * (Real3(1.15f, 1.05f, 0.35f) * through + direct) + sheen;
  const Real3 total = sunlit * light.sun + albedo * light.ambient * skyLight;
  return Real3(acesFilmic(total.x), acesFilmic(total.y), acesFilmic(total.z));
}

// The clear sky. With no sky it is the background.
Real3 airColor(Real3 gaze) {
  const Real up = saturate(gaze.y);
  const Real fromSun = max(1.0f - dot(gaze, stage.light.toSun), 0.0f);
  const Real nearSun = stage.air.glow * decay(5.0f * fromSun);
  // Toward the sun the blue first pales, and only then warms, or the two would mix to mauve.
  const Real3 blue =
      lerp(stage.air.zenith, stage.air.horizon, lerp(decay(5.0f * up), 1.0f, saturate(0.45f * nearSun))) +
      0.07f * nearSun;
  const Real glow = stage.air.glow * 0.0022f / (fromSun + 0.0022f) + 0.6f * decay(4.0f * up) * nearSun;
  return lerp(blue, Real3(stage.air.sunColor) + 0.14f * min(glow, 2.0f), saturate(glow));
}

Real3 rayThrough(Real2 pixel) {
  return Real3(stage.camera.rayPerX) * pixel.x + Real3(stage.camera.rayPerY) * pixel.y + stage.camera.rayAtCorner;
}

// The colour is premultiplied by the share that is left of the surface's alpha.
Real4 throughTheAir(Surface surface, Real2 pixel, Real viewDepth) {
  const Real3 ray = rayThrough(pixel);
  const Real stretch = length(ray);
  const Real3 gaze = ray * (1.0f / stretch);
  const Real depth = clamp(viewDepth, stage.camera.nearPlane, stage.camera.farPlane);
  const Real range = depth * stretch;
  Real3 color = surface.color;
  Real opacity = 1.0f;
  if (stage.light.enabled != 0u) color = toDisplay(litColor(surface, ray * depth + stage.camera.eye, gaze, range));
  if (stage.air.fogPerMetre > 0.0f) {
    // The haze closes in before the far plane, so that the land has no edge. Mixed as light, even a little of it
    // would turn near shadows milky.
    const Real clear = decay(range * stage.air.fogPerMetre) * saturate(5.0f - range * (5.0f / stage.camera.farPlane));
    color = lerp(airColor(gaze) * stage.air.fogTint, color, clear);
    opacity = lerp(stage.air.hazeAlpha, 1.0f, clear);
  }
  return Real4(color, opacity);
}
