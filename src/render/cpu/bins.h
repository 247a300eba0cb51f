#pragma once

#include <cstdint>
#include <vector>

#include "render/cpu/kernels.h"

namespace sward::cpu {

struct TileGrid {
  int columns = 0;
  int rows = 0;

  explicit TileGrid(const Canvas& canvas)
      : columns((canvas.width + kTileWidth - 1) / kTileWidth), rows((canvas.height + kTileHeight - 1) / kTileHeight) {}
  int count() const { return columns * rows; }
};

// Which of a draw's instances may touch each tile. Whole instances are binned, and their vertices worked out again
// in each tile: that is cheaper than storing triangles, and takes four bytes an entry.
class Bins {
 public:
  Bins() = default;
  Bins(const DrawState& state, const ProgramKernels& kernels, uint32_t instanceCount);

  // Replaces `instances` with the tile's, in the order of drawing.
  void collect(int tile, std::vector<uint32_t>& instances) const;

 private:
  // A stretch of the draw, binned by one thread.
  struct Share {
    std::vector<uint32_t> starts{};  // of each tile in `instances`, and the end
    std::vector<uint32_t> instances{};
  };

  static Share bin(const DrawState& state, const ProgramKernels& kernels, uint32_t first, uint32_t count);

  std::vector<Share> shares_;
};

}  // namespace sward::cpu
