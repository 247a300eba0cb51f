// Alpha to coverage, written out, since drivers each dither their own.

Pixel shadeCovered(Surface surface, Fragment fragment, Real share) {
  const Real covered = floor(share * stage.samples + 0.5f);
  surface.kept = covered > 0.0f;
  Pixel pixel = shade(surface, fragment);
  // These two views show more than the surface keeps.
  if (stage.view != kOverdrawView && stage.view != kWireframeView) pixel.coverage = toBits(powerOfTwo(covered) - 1.0f);
  return pixel;
}
