// The second descriptor set of the compute rasteriser's shaders.
#include "shaders/bindings/compute_constants.inc"

#define KERNEL [numthreads(kGroupLanes, 1, 1)]

// A plain read of what other lanes are writing would be a data race. compute_raster.cpp makes a true load of this.
#define ATOMIC_LOAD(place, value) InterlockedOr(place, 0u, value)

[[vk::push_constant]] ConstantBuffer<RasterConstants> raster;

// A word for each sample of each pixel. Depths are positive, so their bits compare as they do.
[[vk::binding(0, 1)]] RWStructuredBuffer<uint> sampleDepths;
[[vk::binding(1, 1)]] RWStructuredBuffer<uint> sampleColors;
[[vk::binding(2, 1)]] RWStructuredBuffer<JobQueue> queues;
[[vk::binding(3, 1)]] RWStructuredBuffer<uint2> jobs;  // a triangle, and one piece of its box
[[vk::binding(4, 1)]] RWStructuredBuffer<uint> resolved;
