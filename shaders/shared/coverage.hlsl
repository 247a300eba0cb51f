// Alpha to coverage, written out, since drivers each dither their own.

Real samplesCovered(Real share) { return floor(saturate(share) * perPass.samples + 0.5f); }

Bits coverageOf(Real covered) {
  Bits coverage = kAllSamples;
  if (!showsDiscarded()) coverage = toBits(powerOfTwo(covered) - 1.0f);
  return coverage;
}
