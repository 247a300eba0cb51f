#include "render/cpu/kernels.h"
#include "shaders/bindings/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/tile.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
// A tile's way in and out: clearing or loading it, and resolving it into its canvas.
namespace sward::cpu::HWY_NAMESPACE {
namespace {

// One row of blocks, as rows of pixels.
struct Strip {
  alignas(64) uint32_t rows[kBlockHeight][kTileWidth];
};

template <class Tag>
void storeBlock(Tag tag, hn::Vec<Tag> block, uint32_t* topLeft, size_t stride) {
  constexpr size_t kRows = hn::MaxLanes(Tag()) / kBlockWidth;
  if constexpr (kRows == 1) {
    hn::StoreU(block, tag, topLeft);
  } else {
    const hn::Half<Tag> half;
    storeBlock(half, hn::LowerHalf(half, block), topLeft, stride);
    storeBlock(half, hn::UpperHalf(half, block), topLeft + kRows / 2 * stride, stride);
  }
}

int vectorsABlock(const Canvas& canvas) { return canvas.format == Format::rgba32f ? 4 : canvas.samples; }
int planesOf(const Canvas& canvas) { return canvas.format == Format::rgba32f ? 4 : 1; }

uint32_t* rowOf(const Canvas& canvas, const Tile& tile, int plane, int y) {
  return canvas.words + (size_t(plane) * canvas.height + tile.top + y) * canvas.width + tile.left;
}

void loadTile(const Canvas& canvas, Tile& tile) {
  const int planes = planesOf(canvas);
  for (int plane = 0; plane < planes; ++plane) {
    for (int y = 0; y < tile.height; ++y) {
      Strip strip;
      std::memcpy(strip.rows[0], rowOf(canvas, tile, plane, y), size_t(tile.width) * 4);
      for (int x = 0; x < tile.width; x += kBlockWidth) {
        const int block = x / kBlockWidth * kBlockRows + y / kBlockHeight;
        std::memcpy(tile.color + (block * planes + plane) * kLanes + y % kBlockHeight * kBlockWidth, strip.rows[0] + x,
                    size_t{kBlockWidth} * 4);
      }
    }
  }
}

Bits averageSamples(const uint32_t* samples) {
  Bits even = 0x00020002u;
  Bits odd = even;
  HWY_UNROLL(4)
  for (int sample = 0; sample < 4; ++sample) {
    const Bits color = loadBits(samples + sample * kLanes);
    even = even + (color & 0x00FF00FFu);
    odd = odd + (color >> 8 & 0x00FF00FFu);
  }
  return (even >> 2 & 0x00FF00FFu) | (odd << 6 & 0xFF00FF00u);
}

}  // namespace

HWY_FLATTEN void startTile(const Canvas& canvas, const float* clearColor, bool usesDepth, Tile& tile) {
  const int samples = canvas.samples;
  for (int vector = usesDepth ? 0 : kBlockCount * samples; vector < (kBlockCount + 1) * samples; ++vector) {
    storeReal(0.0f, tile.depth + vector * kLanes);
  }
  std::fill_n(tile.farthest, kBlockCount + kLanes * kBlockRows / 4, 0.0f);
  tile.itemsSinceFarthest = 0;
  if (canvas.format == Format::depth) return;
  if (clearColor == nullptr) return loadTile(canvas, tile);

  const Bits packed = packColor({clearColor[0], clearColor[1], clearColor[2], clearColor[3]});
  Bits pattern[4];
  for (int index = 0; index < 4; ++index) {
    pattern[index] = canvas.format == Format::rgba32f ? Bits(bitsOf(clearColor[index])) : packed;
  }
  for (int vector = 0; vector < kBlockCount * vectorsABlock(canvas); vector += 4) {
    HWY_UNROLL(4)
    for (int index = 0; index < 4; ++index) storeBits(pattern[index], tile.color + (vector + index) * kLanes);
  }
}

HWY_FLATTEN void finishTile(const Tile& tile, const Canvas& canvas) {
  const int vectors = vectorsABlock(canvas);
  const bool isDepth = canvas.format == Format::depth;
  for (int plane = 0; plane < planesOf(canvas); ++plane) {
    for (int top = 0; top < tile.height; top += kBlockHeight) {
      // A strip that the canvas has room for goes straight there.
      const bool whole = tile.width == kTileWidth && top + kBlockHeight <= tile.height;
      Strip strip;
      uint32_t* rows = whole ? rowOf(canvas, tile, plane, top) : strip.rows[0];
      const size_t stride = whole ? size_t(canvas.width) : kTileWidth;
      for (int x = 0; x < tile.width; x += kBlockWidth) {
        const int first = ((x / kBlockWidth * kBlockRows + top / kBlockHeight) * vectors + plane) * kLanes;
        const Bits pixels = isDepth              ? bitsOf(loadReal(tile.depth + first))
                            : canvas.samples > 1 ? averageSamples(tile.color + first)
                                                 : loadBits(tile.color + first);
        storeBlock(kWords, pixels.lanes, rows + x, stride);
      }
      for (int y = top; !whole && y < std::min(top + kBlockHeight, tile.height); ++y) {
        std::memcpy(rowOf(canvas, tile, plane, y), strip.rows[y - top], size_t(tile.width) * 4);
      }
    }
  }
}

TileKernels tileKernelsOfTarget() { return {.start = startTile, .finish = finishTile}; }

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sward::cpu {
HWY_EXPORT(tileKernelsOfTarget);
TileKernels tileKernels() { return HWY_DYNAMIC_DISPATCH(tileKernelsOfTarget)(); }
}  // namespace sward::cpu
#endif
