#include "render/cpu/bins.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <numeric>
#include <span>

namespace sward::cpu {
namespace {

constexpr uint32_t kLeastShare = 2048;
constexpr uint32_t kMostShares = 64;

template <typename Visit>
void forEachTile(TileSpan span, const TileGrid& grid, Visit visit) {
  for (int row = span.top; row <= span.bottom; ++row) {
    for (int column = span.left; column <= span.right; ++column) visit(row * grid.columns + column);
  }
}

}  // namespace

Bins::Bins(const DrawState& state, const ProgramKernels& kernels, uint32_t instanceCount) {
  const uint32_t size = std::max(kLeastShare, (instanceCount / kMostShares / kMostLanes + 1) * kMostLanes);
  shares_.resize((instanceCount + size - 1) / size);
  tbb::parallel_for(size_t{0}, shares_.size(), [&](size_t share) {
    const uint32_t first = uint32_t(share) * size;
    shares_[share] = bin(state, kernels, first, std::min(size, instanceCount - first));
  });
}

Bins::Share Bins::bin(const DrawState& state, const ProgramKernels& kernels, uint32_t first, uint32_t count) {
  std::vector<TileSpan> spans(count + kMostLanes);
  kernels.bound(state, first, count, spans.data());

  const TileGrid grid(state.canvas);
  Share share;
  share.starts.resize(size_t(grid.count()) + 1);
  for (const TileSpan span : std::span(spans).first(count)) {
    forEachTile(span, grid, [&](int tile) { ++share.starts[tile]; });
  }
  // Filling each tile from its end backwards leaves `starts` at the beginnings.
  std::partial_sum(share.starts.begin(), share.starts.end(), share.starts.begin());
  share.instances.resize(share.starts.back());
  for (uint32_t index = count; index-- > 0;) {
    forEachTile(spans[index], grid, [&](int tile) { share.instances[--share.starts[tile]] = first + index; });
  }
  return share;
}

void Bins::collect(int tile, std::vector<uint32_t>& instances) const {
  instances.clear();
  for (const Share& share : shares_) {
    instances.insert(instances.end(), share.instances.begin() + share.starts[tile],
                     share.instances.begin() + share.starts[tile + 1]);
  }
}

}  // namespace sward::cpu
