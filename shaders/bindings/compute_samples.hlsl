// The first and last steps of a pass of the compute rasteriser.
#include "shaders/bindings/compute_buffers.hlsl"

KERNEL void clearMain(uint3 lane : SV_DispatchThreadID) {
  const JobQueue empty = {0u, 1u, 1u, 0u};
  for (uint queue = lane.x; queue < kMostQueues; queue += raster.lanes) queues[queue] = empty;
  for (uint index = lane.x; index < raster.width * raster.height * raster.samples; index += raster.lanes) {
    sampleDepths[index] = 0u;
    if (raster.shades != 0u) sampleColors[index] = 0u;
  }
}

KERNEL void resolveMain(uint3 lane : SV_DispatchThreadID) {
  const uint4 shifts = uint4(0u, 8u, 16u, 24u);
  for (uint pixel = lane.x; pixel < raster.width * raster.height; pixel += raster.lanes) {
    uint4 sum = raster.samples / 2u;
    for (uint index = pixel * raster.samples; index < (pixel + 1u) * raster.samples; ++index) {
      const uint4 color = sampleDepths[index] != 0u ? sampleColors[index] : raster.clearColor;
      sum += color >> shifts & 255u;
    }
    const uint4 mean = sum / raster.samples << shifts;
    resolved[pixel] = mean.x | mean.y | mean.z | mean.w;
  }
}
