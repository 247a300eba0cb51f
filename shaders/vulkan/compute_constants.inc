// What Vulkan's compute rasteriser and its shaders agree on. This is both C++ and GLSL.

static const uint kGroupLanes = 64u;
static const uint kMostGroups = 65535u;
static const uint kMostQueues = 256u;  // a draw has one for its depths and one for its colours

// The first three are the arguments of an indirect dispatch.
struct JobQueue {
  uint groups;
  uint groupRows;
  uint groupLayers;
  uint count;  // may pass the room that there is
};

struct RasterConstants {
  uint width;
  uint height;
  uint samples;
  uint clearColor;  // red in the low byte
  uint trianglesAnInstance;
  uint triangleCount;
  uint fixedDepth;  // if not 0, it stands for the bits of every depth
  uint shades;      // 0 while depths are found, then 1
  uint takesJobs;   // 0 while lanes take triangles, then 1
  uint queue;       // which of `queues` is this step's
  uint firstJob;    // and where in `jobs` it lies
  uint mostJobs;
  uint lanes;  // of the whole dispatch, unless it takes jobs
};
