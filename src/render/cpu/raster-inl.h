// Highway includes this once for each vector width.
#if defined(SWARD_RASTER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SWARD_RASTER_INL_H
#undef SWARD_RASTER_INL_H
#else
#define SWARD_RASTER_INL_H
#endif

#include "render/cpu/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
// The part of drawing that is the same for every program.
namespace sward::cpu::HWY_NAMESPACE {

// Bounds the instances whose clip positions are in `batch`.
void boundBatch(const Batch& batch, const DrawState& state, TileSpan* spans);

// Makes the triangles of the first `instances` lanes of the tile's batch.
void setUpTriangles(const DrawState& state, int instances, Tile& tile);

// Runs a program on the first `count` of the tile's items.
using ItemShader = void (*)(const void* program, const DrawState& state, size_t count, Tile& tile);

// Lists the blocks that each triangle may show in, in the order of drawing, and has `shader` draw them.
void walkTriangles(const DrawState& state, ItemShader shader, const void* program, Tile& tile);

// The shader of a program that discards nothing, on a depth target.
void writeDepthOnly(const void* program, const DrawState& state, size_t count, Tile& tile);

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
