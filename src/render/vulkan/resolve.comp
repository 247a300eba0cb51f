#version 450
#extension GL_EXT_samplerless_texture_functions : require
layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform texture2DMS samples;
layout(binding = 1, std430) writeonly buffer Picture { uint pixels[]; };

void main() {
  const ivec2 size = textureSize(samples);
  const ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(at, size))) return;
  vec4 sum = vec4(0);
  for (int index = 0; index < 4; ++index) sum += texelFetch(samples, at, index);
  // The nudge rounds halves up on every device.
  pixels[at.y * size.x + at.x] = packUnorm4x8(0.25 * sum + 0.125 / 255);
}
