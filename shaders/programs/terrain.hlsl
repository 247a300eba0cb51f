// The ground as grass: noise worked out at each pixel, or a tiling picture.

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Spot spot = spotOn(draw.cells, given.place);
  Real3 color;
  if (draw.image.size.x > 0.0f) {
    // The picture's top is toward +z, and its texels are square.
    const Real2 toUv = Real2(1.0f, -draw.image.size.x / draw.image.size.y);
    const Real2 uvPerMetre = toUv * draw.cells.cellsPerMetre;
    color = rgbOf(anisotropic(draw.image, spot.offset * toUv + 0.5f, fragment.gradedPerX * uvPerMetre,
                              fragment.gradedPerY * uvPerMetre));
  } else if (draw.smoothed != 0u) {
    color =
        terrainColor(draw.darkColor, draw.lightColor, spot, true, metresPerPixel(fragment) * draw.cells.cellsPerMetre);
  } else {
    color = terrainColor(draw.darkColor, draw.lightColor, spot, false, 0.0f);
  }
  Surface surface = surfaceOn(color, groundLighting(given), 1.0f, kGroundBand);
  surface.leaf = 0.5f;
  return shade(surface, fragment);
}
