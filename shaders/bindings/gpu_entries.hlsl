// The entry points of every program on a GPU. Interpolants and the functions that copy it are generated.

Interpolants vertexMain(uint vertex : SV_VertexID, uint instance : SV_InstanceID) {
  READ_CONSTANTS;
  const Vertex made = vertexAt(instanceAt(instance), vertex);
  Interpolants result = interpolantsOf(made.varyings);
  result.clipPosition = made.position;
  const uint corner = vertex % 3u;
  result.weightsAndDepth = float3(corner == 1u ? 1.0f : 0.0f, corner == 2u ? 1.0f : 0.0f, made.position.w);
  return result;
}

Pixel pixelOf(Interpolants given) {
  READ_CONSTANTS;
  Fragment fragment;
  fragment.pixel = given.clipPosition.xy;
  fragment.viewDepth = given.weightsAndDepth.z;
  fragment.weights = given.weightsAndDepth.xy;
  fragment.weightsPerX = ddx(given.weightsAndDepth.xy);
  fragment.weightsPerY = ddy(given.weightsAndDepth.xy);
  fragment.gradedPerX = ddx(gradedOf(given));
  fragment.gradedPerY = ddy(gradedOf(given));
  const Pixel pixel = pixelAt(varyingsOf(given), fragment);
#if DISCARDS
  if (!pixel.kept) discard;
#endif
  return pixel;
}

#if COVERS
float4 pixelMain(Interpolants given, out uint coverage : SV_Coverage) : SV_Target {
  const Pixel pixel = pixelOf(given);
  coverage = pixel.coverage;
  return pixel.color;
}
#else
float4 pixelMain(Interpolants given) : SV_Target { return pixelOf(given).color; }
#endif

void depthMain(Interpolants given) {
#if DISCARDS
  pixelOf(given);
#endif
}
