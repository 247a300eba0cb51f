// The second descriptor set of the compute rasteriser's shaders.
#include "shaders/vulkan/compute_constants.inc"

layout(local_size_x = kGroupLanes) in;

// A plain read of what other lanes are writing would be a data race.
#define RELAXED_LOAD(place) atomicLoad(place, gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed)

layout(push_constant) uniform RasterBlock { RasterConstants raster; };

// A word for each sample of each pixel. Depths are positive, so their bits compare as they do.
layout(set = 1, binding = 0, std430) buffer SampleDepths { uint sampleDepths[]; };
layout(set = 1, binding = 1, std430) buffer SampleColors { uint sampleColors[]; };
layout(set = 1, binding = 2, std430) buffer Queues { JobQueue queues[]; };
layout(set = 1, binding = 3, std430) buffer Jobs { uint2 jobs[]; };  // a triangle, and one piece of its box
layout(set = 1, binding = 4, std430) buffer Resolved { uint resolved[]; };
