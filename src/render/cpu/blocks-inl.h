// Highway includes this once for each vector width.
#if defined(SWARD_BLOCKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SWARD_BLOCKS_INL_H
#undef SWARD_BLOCKS_INL_H
#else
#define SWARD_BLOCKS_INL_H
#endif

#include "render/cpu/kernels.h"
#include "render/cpu/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
// Blocks of pixels: where they lie in a tile, and which of their samples a triangle reaches.
namespace sward::cpu::HWY_NAMESPACE {

constexpr int kBlockWidth = 4;
constexpr int kBlockHeight = kLanes / kBlockWidth;
constexpr int kBlockRows = kTileHeight / kBlockHeight;
constexpr int kBlockCount = kTilePixels / kLanes;

// An item of work is one triangle on one block: the triangle, its lane, whether it covers the block, the block.
constexpr uint32_t kItemBlockMask = 0x7FFF;
constexpr uint32_t kItemCovers = 0x8000;
constexpr int kItemLaneShift = 16;
constexpr int kItemTriangleShift = 24;

inline Real loadReal(const float* lanes) { return hn::Load(kFloats, lanes); }
inline Bits loadBits(const uint32_t* lanes) { return hn::Load(kWords, lanes); }
inline void storeReal(Real value, float* lanes) { hn::Store(value.lanes, kFloats, lanes); }
inline void storeBits(Bits value, uint32_t* lanes) { hn::Store(value.lanes, kWords, lanes); }
inline void storeBits(Bits value, int32_t* lanes) { hn::Store(intsOf(value), kInts, lanes); }
inline Bits laneNumbers() { return hn::Iota(kWords, 0); }

// Signed arithmetic is done in Bits, where it wraps as two's complement.
inline Mask notNegative(Bits value) { return hn::RebindMask(kFloats, hn::Gt(intsOf(value), hn::Set(kInts, -1))); }

inline Real planeAt(const Batch::Plane& plane, size_t lane, Real x, Real y) {
  return x * plane.perX[lane] + y * plane.perY[lane] + plane.atOrigin[lane];
}

inline Bits edgeAt(const Batch::Edge& edge, size_t lane, Bits x, Bits y) {
  return x * uint(edge.perX[lane]) + y * uint(edge.perY[lane]) + uint(edge.atOrigin[lane]);
}

// Red in the low byte.
inline Bits packColor(Real4 color) {
  return toBits(saturate(color.x) * 255.0f) | toBits(saturate(color.y) * 255.0f) << 8 |
         toBits(saturate(color.z) * 255.0f) << 16 | toBits(saturate(color.w) * 255.0f) << 24;
}

// The centres of each column's and each row's pixels, as a block's lanes hold them.
struct BlockPlaces {
  alignas(64) float x[kTileWidth / kBlockWidth][kLanes];
  float y[kBlockRows][kLanes];
  uint32_t sixteenthsX[kTileWidth / kBlockWidth][kLanes];
  uint32_t sixteenthsY[kBlockRows][kLanes];
};
extern const BlockPlaces kBlockPlaces;

template <int kSamples>
struct Samples {
  Mask passed[kSamples];
  Real depth[kSamples];
  Mask anyPassed;
};

struct Item {
  size_t firstVertex;
  size_t lane;
  size_t block;
  bool covers;
  Real x;
  Real y;

  explicit Item(uint32_t packed)
      : firstVertex(packed >> kItemTriangleShift),
        lane(packed >> kItemLaneShift & 0xFF),
        block(packed & kItemBlockMask),
        covers((packed & kItemCovers) != 0),
        x(loadReal(kBlockPlaces.x[block / kBlockRows])),
        y(loadReal(kBlockPlaces.y[block % kBlockRows])) {}
};

// Coverage, the near and far planes, and the depth test.
template <int kSamples>
inline Samples<kSamples> testSamples(const Tile& tile, const Item& item, bool testsDepth) {
  const Batch::Triangle& triangle = tile.batch.triangles[item.firstVertex];
  const size_t lane = item.lane;
  Samples<kSamples> samples;
  const Real depth = planeAt(triangle.depth, lane, item.x, item.y);
  if constexpr (kSamples == 1) {
    samples.depth[0] = depth;
  } else {
    samples.depth[0] = depth - triangle.depthToSample3[lane];
    samples.depth[1] = depth + triangle.depthToSample1[lane];
    samples.depth[2] = depth - triangle.depthToSample1[lane];
    samples.depth[3] = depth + triangle.depthToSample3[lane];
  }
  // With no depth test, every block is compared with the cleared one past the tile's end: the far plane.
  const float* stored = tile.depth + (testsDepth ? item.block : size_t{kBlockCount}) * kLanes * kSamples;
  HWY_UNROLL(4)
  for (int sample = 0; sample < kSamples; ++sample) {
    samples.passed[sample] = samples.depth[sample] > loadReal(stored + sample * kLanes);
  }

  if (!item.covers) {
    const Bits x = loadBits(kBlockPlaces.sixteenthsX[item.block / kBlockRows]);
    const Bits y = loadBits(kBlockPlaces.sixteenthsY[item.block % kBlockRows]);
    // The sign bit is set where a sample is outside any edge, or in front of the near plane.
    Bits outside[kSamples];
    HWY_UNROLL(4)
    for (int sample = 0; sample < kSamples; ++sample) outside[sample] = bitsOf(1.0f - samples.depth[sample]);
    HWY_UNROLL(3)
    for (const Batch::Edge& edge : triangle.edges) {
      const Bits center = edgeAt(edge, lane, x, y);
      if constexpr (kSamples == 1) {
        outside[0] = outside[0] | center;
      } else {
        outside[0] = outside[0] | (center - uint(edge.toSample3[lane]));
        outside[1] = outside[1] | (center + uint(edge.toSample1[lane]));
        outside[2] = outside[2] | (center - uint(edge.toSample1[lane]));
        outside[3] = outside[3] | (center + uint(edge.toSample3[lane]));
      }
    }
    HWY_UNROLL(4)
    for (int sample = 0; sample < kSamples; ++sample) {
      samples.passed[sample] = samples.passed[sample] && notNegative(outside[sample]);
    }
  }
  samples.anyPassed = samples.passed[0];
  HWY_UNROLL(4)
  for (int sample = 1; sample < kSamples; ++sample) samples.anyPassed = samples.anyPassed || samples.passed[sample];
  return samples;
}

template <int kSamples>
inline void writeDepth(const Samples<kSamples>& samples, size_t block, Tile& tile) {
  HWY_UNROLL(4)
  for (int sample = 0; sample < kSamples; ++sample) {
    float* stored = tile.depth + (block * kSamples + sample) * kLanes;
    storeReal(choose(samples.passed[sample], samples.depth[sample], loadReal(stored)), stored);
  }
}

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
