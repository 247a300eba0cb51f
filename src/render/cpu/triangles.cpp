#include "render/cpu/kernels.h"
#include "shaders/bindings/scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/triangles.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/raster-inl.h"

HWY_BEFORE_NAMESPACE();
// Triangle set-up, a vector of instances at a time. Edges come from homogeneous coordinates (Olano and Greer,
// 1997), so a triangle that passes behind the eye needs no clipping.
namespace sward::cpu::HWY_NAMESPACE {
namespace {

constexpr float kGuardBandPixels = 16000;

// A vertex on the screen, in pixels, times `scale`. Within the guard band it is divided through and snapped.
struct Corner {
  Real x, y, z, scale;
  Real unsnappedX, unsnappedY;
  Real inverseW;  // times `scale`, like the rest
  Mask projected;
  Mask tooNear;
};

Corner cornerOf(const Batch::Vertex& vertex, const Canvas& canvas, int left, int top) {
  const float halfWidth = 0.5f * float(canvas.width);
  const float halfHeight = 0.5f * float(canvas.height);
  const Real x = loadReal(vertex.clip[0]) * halfWidth;
  const Real y = loadReal(vertex.clip[1]) * -halfHeight;
  const Real z = loadReal(vertex.clip[2]);
  const Real w = loadReal(vertex.clip[3]);
  Corner corner;
  corner.projected = max(abs(x), abs(y)) < w * kGuardBandPixels;
  corner.tooNear = z > w;
  corner.inverseW = choose(corner.projected, 1.0f / w, 1.0f);
  corner.scale = choose(corner.projected, 1.0f, w);
  // Adding and taking away 1.5 * 2^15 rounds to Direct3D's 256th of a pixel.
  const Real snap = choose(corner.projected, 49152.0f, 0.0f);
  const Real2 divided = Real2(x, y) * corner.inverseW;
  const Real2 center = Real2(halfWidth - float(left), halfHeight - float(top)) * corner.scale;
  corner.x = (divided.x + snap) - snap + center.x;
  corner.y = (divided.y + snap) - snap + center.y;
  corner.unsnappedX = divided.x + center.x;
  corner.unsnappedY = divided.y + center.y;
  corner.z = z * corner.inverseW;
  return corner;
}

struct Line {
  Real perX, perY, atOrigin;
};

// Swapping the corners negates every bit of the result exactly, which is what makes shared edges watertight.
Line lineThrough(const Corner& a, const Corner& b) {
  // The first form loses less to rounding on short edges far from the tile's corner.
  const Real area = choose(a.projected && b.projected, ((a.x + b.x) * (b.y - a.y) - (a.y + b.y) * (b.x - a.x)) * 0.5f,
                           a.x * b.y - b.x * a.y);
  return {a.y * b.scale - b.y * a.scale, b.x * a.scale - a.x * b.scale, area};
}

struct Outline {
  Line lines[3];  // each opposite its corner
  Real determinant;
};

Outline outlineOf(const Corner& a, const Corner& b, const Corner& c) {
  const Line lines[3] = {lineThrough(b, c), lineThrough(c, a), lineThrough(a, b)};
  // The first form is exactly zero where two corners coincide.
  return {
      {lines[0], lines[1], lines[2]},
      choose(a.projected && b.projected && c.projected, lines[1].perX * lines[2].perY - lines[2].perX * lines[1].perY,
             a.x * lines[0].perX + a.y * lines[0].perY + a.scale * lines[0].atOrigin)};
}

Corner unsnapped(Corner corner, Mask where) {
  corner.x = choose(where, corner.unsnappedX, corner.x);
  corner.y = choose(where, corner.unsnappedY, corner.y);
  return corner;
}

Bits magnitude(Bits value) { return hn::BitCast(kWords, hn::Abs(intsOf(value))); }

// `side` has the sign that is inside.
void storeEdge(const Line& line, Real side, int samples, Batch::Edge& edge) {
  // A power of two that brings the larger gradient just under 2^17, so that a whole tile fits 32 bits.
  const Bits exponent = bitsOf(max(max(abs(line.perX), abs(line.perY)), 1e-30f)) & 0x7F800000u;
  const Real scale = realOf((Bits(270u << 23) - exponent) | (bitsOf(side) & 0x80000000u));
  const Real perX = line.perX * scale;
  const Real perY = line.perY * scale;
  // Samples are nudged right and down by more than rounding and less than the snap: the top-left rule.
  const Real atOrigin = line.atOrigin * scale * 16.0f + (perX * 0.004f + perY * 0.0025f);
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

Line operator*(const Line& line, Real factor) {
  return {line.perX * factor, line.perY * factor, line.atOrigin * factor};
}

void storePlane(const Line& line, Batch::Plane& plane) {
  storeReal(line.perX, plane.perX);
  storeReal(line.perY, plane.perY);
  storeReal(line.atOrigin, plane.atOrigin);
}

// The plane through a value at each corner. It is taken relative to the first, or slivers would lose its digits.
Line planeThrough(const Corner* corners, const Line* weights, Real Corner::* value) {
  const Real base = choose(corners[0].projected, corners[0].*value, 0.0f);
  Line plane{0.0f, 0.0f, 0.0f};
  HWY_UNROLL(3)
  for (int corner = 0; corner < 3; ++corner) {
    const Line part = weights[corner] * (corners[corner].*value - base * corners[corner].scale);
    plane = {plane.perX + part.perX, plane.perY + part.perY, plane.atOrigin + part.atOrigin};
  }
  return {plane.perX, plane.perY, plane.atOrigin + base};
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

// The pixels that have a sample between two places, cut to the first `size`.
struct PixelRange {
  Real first, last;

  PixelRange(Real from, Real to, Mask known, int samples, int size) {
    const float spread = samples > 1 ? 0.377f : 0.002f;
    first = choose(known, max(floor(from + (0.5f - spread)), 0.0f), 0.0f);
    last = choose(known, min(floor(to - (0.5f - spread)), float(size - 1)), float(size - 1));
  }
};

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
  const PixelRange columns(least.x, most.x, projected, canvas.samples, canvas.width);
  const PixelRange rows(least.y, most.y, projected, canvas.samples, canvas.height);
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
    const PixelRange columns(min(min(at[0].x, at[1].x), at[2].x), max(max(at[0].x, at[1].x), at[2].x), projected,
                             canvas.samples, tile.width);
    const PixelRange rows(min(min(at[0].y, at[1].y), at[2].y), max(max(at[0].y, at[1].y), at[2].y), projected,
                          canvas.samples, tile.height);
    Mask seen = used && columns.first <= columns.last && rows.first <= rows.last &&
                !(at[0].tooNear && at[1].tooNear && at[2].tooNear);
    if (!any(seen)) continue;

    Outline outline = outlineOf(at[0], at[1], at[2]);
    seen = seen && abs(outline.determinant) > 1e-12f;
    HWY_UNROLL(3)
    for (const Line& line : outline.lines) seen = seen && abs(line.perX) + abs(line.perY) + abs(line.atOrigin) > 0.0f;
    if (!any(seen)) continue;
    live = live | choose(seen, Bits(1u << first), Bits(0u));

    Batch::Triangle& triangle = batch.triangles[first];
    HWY_UNROLL(3)
    for (int edge = 0; edge < 3; ++edge)
      storeEdge(outline.lines[edge], outline.determinant, canvas.samples, triangle.edges[edge]);
    // Snapping would shift a large triangle's fine pattern. A sliver keeps it, since that is what gave it its area.
    const Real perimeter = abs(outline.lines[1].perX) + abs(outline.lines[1].perY) + abs(outline.lines[2].perX) +
                           abs(outline.lines[2].perY);
    const Mask broad = !projected || abs(outline.determinant) > max(0.1f * perimeter, 200.0f);
    if (any(seen && broad))
      outline = outlineOf(unsnapped(at[0], broad), unsnapped(at[1], broad), unsnapped(at[2], broad));
    const Real inverse = 1.0f / outline.determinant;
    const Line weights[3] = {outline.lines[0] * inverse, outline.lines[1] * inverse, outline.lines[2] * inverse};
    storeDepth(planeThrough(at, weights, &Corner::z), triangle);
    storePlane(planeThrough(at, weights, &Corner::inverseW), triangle.inverseW);
    storePlane(weights[1] * at[1].inverseW, triangle.weight1);
    storePlane(weights[2] * at[2].inverseW, triangle.weight2);
    storeBits(cellOf(columns.first, kBlockWidth), triangle.left);
    storeBits(cellOf(columns.last, kBlockWidth), triangle.right);
    storeBits(cellOf(rows.first, kBlockHeight), triangle.top);
    storeBits(cellOf(rows.last, kBlockHeight), triangle.bottom);
  }
  storeBits(live, batch.liveTriangles);
}

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
