// The ground as grass: noise worked out at each pixel, or a tiling picture.

CONSTANT float kTerrainLeaf = 0.5f;  // as Surface::leaf

Pixel pixelAt(Varyings given, Fragment fragment) {
  const LatticePoint coords = latticePointOn(draw.cells, given.place);
  Real3 color;
  if (draw.image.size.x > 0.0f) {
    // The picture's top is toward +z, and its texels are square.
    const Real2 toUv = Real2(1.0f, -draw.image.size.x / draw.image.size.y);
    const Real2 uvPerMetre = toUv * draw.cells.cellsPerMetre;
    color = rgbOf(anisotropic(draw.image, coords.offset * toUv + 0.5f, fragment.derivativeX * uvPerMetre,
                              fragment.derivativeY * uvPerMetre));
  } else if (draw.smoothed != 0u) {
    color = terrainColor(draw.darkColor, draw.lightColor, coords, true,
                         metresPerPixel(fragment) * draw.cells.cellsPerMetre);
  } else {
    color = terrainColor(draw.darkColor, draw.lightColor, coords, false, 0.0f);
  }
  Surface surface = surfaceOn(color, groundLighting(given), 1.0f, kGroundBand);
  surface.leaf = kTerrainLeaf;
  return shade(surface, fragment);
}
