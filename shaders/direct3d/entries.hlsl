// The entry points of every program on Direct3D. Interpolants and the functions that copy it are generated.

Interpolants vertexMain(uint vertex : SV_VertexID, uint instance : SV_InstanceID) {
  const Vertex made = vertexAt(instanceAt(instance), vertex);
  Interpolants result = interpolantsOf(made.varyings);
  result.clipPosition = made.position;
  result.weightsAndDepth = weightsAndDepthOf(vertex, made.position);
  return result;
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
