// Shows the counts of an overdraw pass.

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Real count = valueAt(picture, toBits(fragment.pixel.x - 0.5f), toBits(fragment.pixel.y - 0.5f));
  Real3 color = overdrawColor(count);
  if (draw.asNumbers != 0u) {
    const Bits bytes = toBits(count);
    color = Real3(toReal(bytes & 255u), toReal(bytes >> 8 & 255u), toReal(bytes >> 16 & 255u)) * (1.0f / 255.0f);
  }
  return pixelWith(Real4(color, 1.0f));
}
