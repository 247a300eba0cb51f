#version 460
// The first and last steps of a pass of the compute rasteriser.
#extension GL_GOOGLE_include_directive : require
#include "shaders/vulkan/prelude.glsl"

// After the prelude, whose names it uses.
#include "shaders/vulkan/compute_buffers.glsl"

#if CLEAR_STAGE

void main() {
  const JobQueue empty = {0u, 1u, 1u, 0u};
  for (uint queue = gl_GlobalInvocationID.x; queue < kMostQueues; queue += raster.lanes) queues[queue] = empty;
  for (uint index = gl_GlobalInvocationID.x; index < raster.width * raster.height * raster.samples;
       index += raster.lanes) {
    sampleDepths[index] = 0u;
    if (raster.shades != 0u) sampleColors[index] = 0u;
  }
}

#else

void main() {
  const uint4 shifts = uint4(0u, 8u, 16u, 24u);
  for (uint pixel = gl_GlobalInvocationID.x; pixel < raster.width * raster.height; pixel += raster.lanes) {
    uint4 sum = uint4(raster.samples / 2u);
    for (uint index = pixel * raster.samples; index < (pixel + 1u) * raster.samples; ++index) {
      const uint color = sampleDepths[index] != 0u ? sampleColors[index] : raster.clearColor;
      sum += uint4(color) >> shifts & 255u;
    }
    const uint4 mean = sum / raster.samples << shifts;
    resolved[pixel] = mean.x | mean.y | mean.z | mean.w;
  }
}

#endif
