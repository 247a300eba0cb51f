// The clear sky, and the haze between a surface and the eye. The named numbers are tuned by eye.

// Distances from the sun are one minus the cosine of the angle, and heights are sines.
CONSTANT float kHorizonFalloff = 5.0f;  // how fast the horizon's colour gives way with height
CONSTANT float kAureoleFalloff = 5.0f;  // and the bright region round the sun with distance
CONSTANT float kAureolePaling = 0.45f;  // the share of the way to the horizon's colour
CONSTANT float kAureoleLift = 0.07f;    // added to every channel
CONSTANT float kHaloWidth = 0.0022f;    // where the tight halo has half of its strength
CONSTANT float kLowGlow = 0.6f;         // the sun's colour along the horizon under it
CONSTANT float kLowGlowFalloff = 4.0f;
CONSTANT float kHaloWhitening = 0.14f;  // added to the sun's colour for each unit of glow
CONSTANT float kMostWhiteningGlow = 2.0f;

// The clear sky. With no sky it is the background.
Real3 clearSkyColor(Real3 gaze) {
  const Real up = saturate(gaze.y);
  const Real fromSun = max(1.0f - dot(gaze, perPass.light.toSun), 0.0f);
  const Real nearSun = perPass.air.glow * decay(kAureoleFalloff * fromSun);
  // Toward the sun the blue first pales, and only then warms, or the two would mix to mauve.
  const Real3 blue = lerp(perPass.air.zenith, perPass.air.horizon,
                          lerp(decay(kHorizonFalloff * up), 1.0f, saturate(kAureolePaling * nearSun))) +
                     kAureoleLift * nearSun;
  const Real glow =
      perPass.air.glow * kHaloWidth / (fromSun + kHaloWidth) + kLowGlow * decay(kLowGlowFalloff * up) * nearSun;
  return lerp(blue, Real3(perPass.air.sunColor) + kHaloWhitening * min(glow, kMostWhiteningGlow), saturate(glow));
}

Real3 rayThrough(Real2 pixel) {
  return Real3(perPass.camera.rayPerX) * pixel.x + Real3(perPass.camera.rayPerY) * pixel.y + perPass.camera.rayAtCorner;
}

CONSTANT float kFarFade = 5.0f;  // the haze closes in over one part in this many of the way to the far plane

// The colour is premultiplied by the share that is left of the surface's alpha.
Real4 applyLightAndFog(Surface surface, Real2 pixel, Real viewDepth) {
  const Real3 ray = rayThrough(pixel);
  const Real stretch = length(ray);
  const Real3 gaze = ray * (1.0f / stretch);
  const Real depth = clamp(viewDepth, perPass.camera.nearPlane, perPass.camera.farPlane);
  const Real range = depth * stretch;
  Real3 color = surface.color;
  Real opacity = 1.0f;
  if (perPass.light.enabled != 0u) color = toDisplay(litColor(surface, ray * depth + perPass.camera.eye, gaze, range));
  if (perPass.air.fogPerMetre > 0.0f) {
    // The Beer-Lambert law, and a fade so that the land has no edge. It mixes displayed colours: mixed as light, even
    // a little haze would turn near shadows milky.
    const Real clear =
        decay(range * perPass.air.fogPerMetre) * saturate(kFarFade - range * (kFarFade / perPass.camera.farPlane));
    color = lerp(clearSkyColor(gaze) * perPass.air.fogTint, color, clear);
    opacity = lerp(perPass.air.hazeAlpha, 1.0f, clear);
  }
  return Real4(color, opacity);
}
