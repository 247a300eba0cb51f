// Alpha to coverage, written out, since drivers each dither their own.

Real samplesCovered(Real share) { return floor(saturate(share) * stage.samples + 0.5f); }

Bits coverageOf(Real covered) {
  Bits coverage = 15u;
  // These two views show more than a surface keeps.
  if (stage.view != kOverdrawView && stage.view != kWireframeView) coverage = toBits(powerOfTwo(covered) - 1.0f);
  return coverage;
}
