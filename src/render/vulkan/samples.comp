#version 450
// Clears a picture's samples, or averages them into a buffer.

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform image2DMS samples;
layout(binding = 1, std430) writeonly buffer Picture { uint pixels[]; };
layout(push_constant) uniform Clear { vec4 color; };

void main() {
  const ivec2 size = imageSize(samples);
  const ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(at, size))) return;
#ifdef clear
  for (int index = 0; index < 4; ++index) imageStore(samples, at, index, color);
#else
  vec4 sum = vec4(0);
  for (int index = 0; index < 4; ++index) sum += imageLoad(samples, at, index);
  // The nudge rounds halves up on every device.
  pixels[at.y * size.x + at.x] = packUnorm4x8(0.25 * sum + 0.125 / 255);
#endif
}
