// What the graphics stages of Direct3D and Vulkan share. It follows a program and its generated Interpolants.

// Interpolated, they are the barycentric weights of two of a triangle's corners, and the view depth.
float3 weightsAndDepthOf(uint vertex, float4 position) {
  const uint corner = vertex % 3u;
  return float3(corner == 1u ? 1.0f : 0.0f, corner == 2u ? 1.0f : 0.0f, position.w);
}

#if PIXEL_STAGE
Pixel pixelOf(Interpolants given) {
  Fragment fragment;
  fragment.pixel = given.clipPosition.xy;
  fragment.viewDepth = given.weightsAndDepth.z;
  fragment.weights = given.weightsAndDepth.xy;
  fragment.weightsPerX = ddx(given.weightsAndDepth.xy);
  fragment.weightsPerY = ddy(given.weightsAndDepth.xy);
  fragment.derivativeX = ddx(differentiatedIn(given));
  fragment.derivativeY = ddy(differentiatedIn(given));
  const Pixel pixel = pixelAt(varyingsOf(given), fragment);
#if DISCARDS
  if (!pixel.kept) discard;
#endif
  return pixel;
}
#endif
