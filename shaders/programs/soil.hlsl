// The bare ground under shells, cards and blades, darker toward its edge.

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real3 color = lerp(draw.centerColor, draw.edgeColor, length(given.place) * draw.sharesPerMetre);
  Surface surface = surfaceOn(color, groundLighting(given), 1.0f, kGroundBand);
  surface.leaf = 0.0f;
  return shade(surface, fragment);
}
