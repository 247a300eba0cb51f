#include "render/cpu/kernels.h"
#include "shaders/bindings/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/walk.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/raster-inl.h"

HWY_BEFORE_NAMESPACE();
// From triangles to blocks. One vector tests a window of blocks against the edges and the coarse depth.
namespace sward::cpu::HWY_NAMESPACE {
namespace {

constexpr int kWindowRows = 4;
constexpr int kWindowColumns = kLanes / kWindowRows;

// Finding a block's farthest sample costs about a tenth of drawing it.
constexpr int kItemsBetweenRefreshes = 2 * kBlockCount;

template <class Tag>
hn::Vec<Tag> loadWindow(Tag tag, const float* column) {
  constexpr int kColumns = int(hn::MaxLanes(Tag())) / kWindowRows;
  if constexpr (kColumns == 1) {
    return hn::LoadU(tag, column);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, loadWindow(half, column + kColumns / 2 * kBlockRows), loadWindow(half, column));
  }
}

void refreshFarthest(int samples, Tile& tile) {
  for (int block = 0; block < kBlockCount; ++block) {
    const float* depth = tile.depth + block * samples * kLanes;
    Real farthest = loadReal(depth);
    if (samples > 1) {
      farthest =
          min(min(farthest, loadReal(depth + kLanes)), min(loadReal(depth + 2 * kLanes), loadReal(depth + 3 * kLanes)));
    }
    tile.farthest[block] = hn::GetLane(hn::MinOfLanes(kFloats, farthest.lanes));
  }
  tile.itemsSinceFarthest = 0;
}

void flushItems(const DrawState& state, ItemShader shader, const void* program, size_t count, Tile& tile) {
  shader(program, state, count, tile);
  if (state.depth != Depth::testAndWrite) return;
  tile.itemsSinceFarthest += int(count);
  if (tile.itemsSinceFarthest >= kItemsBetweenRefreshes) refreshFarthest(state.canvas.samples, tile);
}

// Appends the triangle's items, and returns the end of the list.
uint32_t* listBlocks(const Tile& tile, uint32_t first, uint32_t lane, bool testsDepth, uint32_t* items) {
  const Batch::Triangle& triangle = tile.batch.triangles[first];
  const uint right = uint(triangle.right[lane]);
  const uint bottom = uint(triangle.bottom[lane]);
  const uint name = first << kItemTriangleShift | lane << kItemLaneShift;
  for (uint left = uint(triangle.left[lane]); left <= right; left += kWindowColumns) {
    const Bits column = (laneNumbers() >> 2) + left;
    const Bits x = column * (16 * kBlockWidth) + 8 * kBlockWidth;
    for (uint top = uint(triangle.top[lane]); top <= bottom; top += kWindowRows) {
      const Bits row = (laneNumbers() & 3u) + top;
      const Bits y = row * (16 * kBlockHeight) + 8 * kBlockHeight;
      Bits outside = (right - column) | (bottom - row);
      Bits crossed = 0u;
      HWY_UNROLL(3)
      for (const Batch::Edge& edge : triangle.edges) {
        const Bits center = edgeAt(edge, lane, x, y);
        outside = outside | (center + uint(edge.blockReach[lane]));
        crossed = crossed | (center - uint(edge.blockReach[lane]));
      }
      const Real nearest =
          planeAt(triangle.depth, lane, toReal(x) * 0.0625f, toReal(y) * 0.0625f) + triangle.depthBlockReach[lane];
      crossed = crossed | bitsOf(1.0f - nearest);
      Mask shows = notNegative(outside);
      if (testsDepth) shows = shows && nearest > Real(loadWindow(kFloats, tile.farthest + left * kBlockRows + top));
      const Bits item = (column * kBlockRows + row + name) | ((crossed >> 16 & kItemCovers) ^ kItemCovers);
      const auto listed = hn::RebindMask(kWords, shows.lanes);
      hn::StoreU(hn::Compress(item.lanes, listed), kWords, items);
      items += hn::CountTrue(kWords, listed);
    }
  }
  return items;
}

constexpr BlockPlaces placeBlocks() {
  BlockPlaces places{};
  for (int lane = 0; lane < kLanes; ++lane) {
    for (int column = 0; column < kTileWidth / kBlockWidth; ++column) {
      places.x[column][lane] = float(column * kBlockWidth + lane % kBlockWidth) + 0.5f;
      places.sixteenthsX[column][lane] = uint32_t(places.x[column][lane] * 16);
    }
    for (int row = 0; row < kBlockRows; ++row) {
      const int pixelRow = row * kBlockHeight + lane / kBlockWidth;
      places.y[row][lane] = float(pixelRow) + 0.5f;
      places.sixteenthsY[row][lane] = uint32_t(places.y[row][lane] * 16);
    }
  }
  return places;
}

}  // namespace

constexpr BlockPlaces kBlockPlaces = placeBlocks();

HWY_FLATTEN void walkTriangles(const DrawState& state, ItemShader shader, const void* program, Tile& tile) {
  const bool testsDepth = state.depth != Depth::off;
  uint32_t* end = tile.items;
  for (uint32_t lane = 0; lane < kLanes; ++lane) {
    for (auto live = uint32_t(tile.batch.liveTriangles[lane]); live != 0; live &= live - 1) {
      end = listBlocks(tile, uint32_t(std::countr_zero(live)), lane, testsDepth, end);
      if (end - tile.items < Tile::kFlushAt) continue;
      flushItems(state, shader, program, size_t(end - tile.items), tile);
      end = tile.items;
    }
  }
  if (end != tile.items) flushItems(state, shader, program, size_t(end - tile.items), tile);
}

HWY_FLATTEN void writeDepthOnly(const void* /*program*/, const DrawState& /*state*/, size_t count, Tile& tile) {
  for (size_t index = 0; index < count; ++index) {
    const Item item(tile.items[index]);
    writeDepth(testSamples<1>(tile, item, true), item.block, tile);
  }
}

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
