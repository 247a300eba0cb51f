#include "render/cpu/kernels.h"
#include "shaders/bindings/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/triangles.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/raster-inl.h"

HWY_BEFORE_NAMESPACE();
// Triangle set-up, a vector of instances at a time.
namespace sward::cpu::HWY_NAMESPACE {
namespace {

// C++ fuses and reorders no arithmetic here, so it needs no telling.
#define PRECISE
#include "shaders/bindings/triangle_setup.hlsl"

Corner cornerOf(const Batch::Vertex& vertex, const Canvas& canvas, int left, int top) {
  const Real4 position(loadReal(vertex.clip[0]), loadReal(vertex.clip[1]), loadReal(vertex.clip[2]),
                       loadReal(vertex.clip[3]));
  return cornerOf(position, float(canvas.width), float(canvas.height), float(left), float(top));
}

Bits magnitude(Bits value) { return hn::BitCast(kWords, hn::Abs(intsOf(value))); }

// `side` has the sign that is inside.
void storeEdge(const Line& line, Real side, int samples, Batch::Edge& edge) {
  // A power of two that brings the larger gradient just under 2^17, so that a whole tile fits 32 bits.
  const Bits exponent = bitsOf(max(max(abs(line.perX), abs(line.perY)), 1e-30f)) & 0x7F800000u;
  const Real scale = realOf((Bits(270u << 23) - exponent) | (bitsOf(side) & 0x80000000u));
  const Real perX = line.perX * scale;
  const Real perY = line.perY * scale;
  const Real atOrigin = line.atOrigin * scale * 16.0f + nudgeOf(perX, perY);
  const Bits a = toBits(perX);
  const Bits b = toBits(perY);
  const Bits c = hn::BitCast(kWords, hn::NearestInt(clamp(atOrigin, -1e9f, 1e9f).lanes));
  storeBits(a, edge.perX);
  storeBits(b, edge.perY);
  // What still lands exactly on the edge belongs to one side.
  storeBits(c - ((a * 2u + (b >> 31 ^ 1u) - 1u) >> 31), edge.atOrigin);
  storeBits(a * 6u - b * 2u, edge.toSample1);
  storeBits(a * 2u + b * 6u, edge.toSample3);
  const uint spread = samples > 1 ? 6 : 0;
  storeBits(magnitude(a) * (8 * (kBlockWidth - 1) + spread) + magnitude(b) * (8 * (kBlockHeight - 1) + spread),
            edge.blockReach);
}

void storePlane(const Line& line, Batch::Plane& plane) {
  storeReal(line.perX, plane.perX);
  storeReal(line.perY, plane.perY);
  storeReal(line.atOrigin, plane.atOrigin);
}

void storeDepth(const Line& depth, Batch::Triangle& triangle) {
  storePlane(depth, triangle.depth);
  storeReal(depth.perX * 0.375f - depth.perY * 0.125f, triangle.depthToSample1);
  storeReal(depth.perX * 0.125f + depth.perY * 0.375f, triangle.depthToSample3);
  // With room for rounding: the coarse test must never drop a block that the exact one would draw.
  storeReal(
      abs(depth.perX) * (0.5f * kBlockWidth) + abs(depth.perY) * (0.5f * kBlockHeight) + abs(depth.atOrigin) * 1e-6f,
      triangle.depthBlockReach);
}

Bits cellOf(Real pixel, int cellSize) { return toBits(floor(pixel * (1.0f / float(cellSize)))); }

}  // namespace

HWY_FLATTEN void boundBatch(const Batch& batch, const DrawState& state, TileSpan* spans) {
  const Canvas& canvas = state.canvas;
  Real2 least(1e9f, 1e9f);
  Real2 most(-1e9f, -1e9f);
  Mask projected = true;
  Mask beyond[6] = {true, true, true, true, true, true};
  for (int vertex = 0; vertex < state.vertexCount; ++vertex) {
    const Corner corner = cornerOf(batch.vertices[vertex], canvas, 0, 0);
    least = {min(least.x, corner.x), min(least.y, corner.y)};
    most = {max(most.x, corner.x), max(most.y, corner.y)};
    projected = projected && corner.projected;
    beyond[0] = beyond[0] && corner.tooNear;
    beyond[1] = beyond[1] && corner.z < 0.0f;
    beyond[2] = beyond[2] && corner.x < 0.0f;
    beyond[3] = beyond[3] && corner.y < 0.0f;
    beyond[4] = beyond[4] && corner.x > corner.scale * float(canvas.width);
    beyond[5] = beyond[5] && corner.y > corner.scale * float(canvas.height);
  }
  const PixelRange columns = pixelsBetween(least.x, most.x, projected, canvas.samples, canvas.width);
  const PixelRange rows = pixelsBetween(least.y, most.y, projected, canvas.samples, canvas.height);
  const Mask seen = columns.first <= columns.last && rows.first <= rows.last && least.x < most.x &&
                    !(beyond[0] || beyond[1] || beyond[2] || beyond[3] || beyond[4] || beyond[5]);
  const Bits packed = cellOf(columns.first, kTileWidth) | cellOf(rows.first, kTileHeight) << 8 |
                      cellOf(columns.last, kTileWidth) << 16 | cellOf(rows.last, kTileHeight) << 24;
  hn::StoreU(choose(seen, packed, Bits(0x0101u)).lanes, kWords, reinterpret_cast<uint32_t*>(spans));
}

HWY_FLATTEN void setUpTriangles(const DrawState& state, int instances, Tile& tile) {
  const Canvas canvas = state.canvas;
  Batch& batch = tile.batch;
  const Mask used = hn::FirstN(kFloats, size_t(instances));
  Bits live = 0u;
  Corner at[3];
  at[1] = cornerOf(batch.vertices[0], canvas, tile.left, tile.top);
  at[2] = cornerOf(batch.vertices[1], canvas, tile.left, tile.top);
  for (int first = 0; first + 2 < state.vertexCount; ++first) {
    at[0] = at[1];
    at[1] = at[2];
    at[2] = cornerOf(batch.vertices[first + 2], canvas, tile.left, tile.top);
    const Mask projected = at[0].projected && at[1].projected && at[2].projected;
    const PixelRange columns = pixelsBetween(min(min(at[0].x, at[1].x), at[2].x), max(max(at[0].x, at[1].x), at[2].x),
                                             projected, canvas.samples, tile.width);
    const PixelRange rows = pixelsBetween(min(min(at[0].y, at[1].y), at[2].y), max(max(at[0].y, at[1].y), at[2].y),
                                          projected, canvas.samples, tile.height);
    Mask seen = used && columns.first <= columns.last && rows.first <= rows.last &&
                !(at[0].tooNear && at[1].tooNear && at[2].tooNear);
    if (!any(seen)) continue;

    const Outline outline = outlineOf(at[0], at[1], at[2]);
    seen = seen && hasArea(outline);
    if (!any(seen)) continue;
    live = live | choose(seen, Bits(1u << first), Bits(0u));

    Batch::Triangle& triangle = batch.triangles[first];
    HWY_UNROLL(3)
    for (int edge = 0; edge < 3; ++edge) {
      storeEdge(outline.lines[edge], outline.signedArea, canvas.samples, triangle.edges[edge]);
    }
    const Planes planes = planesOf(at, outline, seen);
    storeDepth(planes.depth, triangle);
    storePlane(planes.inverseW, triangle.inverseW);
    storePlane(planes.weight1, triangle.weight1);
    storePlane(planes.weight2, triangle.weight2);
    storeBits(cellOf(columns.first, kBlockWidth), triangle.left);
    storeBits(cellOf(columns.last, kBlockWidth), triangle.right);
    storeBits(cellOf(rows.first, kBlockHeight), triangle.top);
    storeBits(cellOf(rows.last, kBlockHeight), triangle.bottom);
  }
  storeBits(live, batch.liveTriangles);
}

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
