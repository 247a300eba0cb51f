// The entry point of one stage of a program on Vulkan. The functions that pass Interpolants on are generated.

#if VERTEX_STAGE

void main() {
  readConstants();
  const Vertex made = vertexAt(instanceAt(uint(gl_InstanceIndex)), uint(gl_VertexIndex));
  Interpolants result = interpolantsOf(made.varyings);
  result.weightsAndDepth = weightsAndDepthOf(uint(gl_VertexIndex), made.position);
  passOn(result);
  gl_Position = made.position;
}

#elif PIXEL_STAGE && DEPTH_ONLY

void main() {
#if DISCARDS
  readConstants();
  pixelOf(received());
#endif
}

#elif PIXEL_STAGE

layout(location = 0) out vec4 targetColor;

void main() {
  readConstants();
  const Pixel pixel = pixelOf(received());
#if COVERS
  gl_SampleMask[0] = int(pixel.coverage);
#endif
  targetColor = pixel.color;
}

#else
#include "shaders/vulkan/compute_draw.glsl"
#endif
