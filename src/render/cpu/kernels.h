#pragma once

#include <cstddef>
#include <cstdint>

#include "render/frame.h"
#include "shaders/bindings/resources.h"

// What the plain code of the CPU back end and its vector kernels hand each other.
namespace sward::cpu {

// Tall, like grass, so that few plants span two tiles; and small enough to stay in the second-level cache.
constexpr int kTileWidth = 64;
constexpr int kTileHeight = 128;
constexpr int kTilePixels = kTileWidth * kTileHeight;

constexpr int kMostLanes = 16;
constexpr int kMostSlots = 16;

// A target's pixels in rows. rgba32f has four planes; the other formats have one.
struct Canvas {
  uint32_t* words = nullptr;
  int width = 0;
  int height = 0;
  Format format = Format::rgba8;
  int samples = 1;
};

struct DrawState {
  shader::Resources resources{};
  const std::byte* constants = nullptr;
  Canvas canvas{};
  int vertexCount = 0;
  Depth depth = Depth::off;
  Blend blend = Blend::replace;
};

// The tiles that an instance may touch, ends included. It touches none when left is greater than right.
struct TileSpan {
  uint8_t left;
  uint8_t top;
  uint8_t right;
  uint8_t bottom;
};

// One vector of instances: their vertices, and then their triangles. The last index is always the lane.
struct Batch {
  using Floats = float[kMostLanes];
  using Ints = int32_t[kMostLanes];

  struct Vertex {
    Floats clip[4];
    Floats slots[kMostSlots];
  };

  // Inside where perX * x + perY * y + atOrigin >= 0, in sixteenths of a pixel from the tile's corner.
  struct Edge {
    Ints perX, perY, atOrigin;
    Ints toSample1, toSample3;  // from the pixel's centre; samples 2 and 0 lie opposite
    Ints blockReach;            // the most that it changes from a block's centre to any of its samples
  };

  // In pixels from the tile's corner.
  struct Plane {
    Floats perX, perY, atOrigin;
  };

  struct Triangle {
    Edge edges[3];
    Plane depth;
    Floats depthToSample1, depthToSample3, depthBlockReach;
    Plane weight1, weight2, inverseW;  // weights are divided by w, which makes them linear on the screen
    Ints left, top, right, bottom;     // blocks, ends included
  };

  alignas(64) Vertex vertices[kMostVertices];
  Triangle triangles[kMostVertices - 2];
  Ints liveTriangles;  // a bit each
};

// A tile is stored in blocks of one vector, four pixels wide, column by column. Each block holds its vector of
// sample 0, then of sample 1, and so on; for rgba32f the four are its channels.
struct Tile {
  // Room for a list to stop just short of being flushed and then gain a triangle that covers every block.
  static constexpr int kFlushAt = 384;
  static constexpr int kMostBlocks = kTilePixels / 4;

  alignas(64) uint32_t color[kTilePixels * 4];
  float depth[(kTilePixels + kMostLanes) * 4];
  float farthest[kMostBlocks * 2];  // no sample of a block is farther; padded for windows that overhang
  uint32_t items[kFlushAt + kMostBlocks + kMostLanes];
  uint32_t accepted[kFlushAt + kMostBlocks + kMostLanes];
  Batch batch;
  int left, top, width, height;
  int itemsSinceFarthest;
};

struct ProgramKernels {
  // Fills `spans` for instances first to first + count, and may write up to kMostLanes past them.
  void (*bound)(const DrawState& state, uint32_t first, uint32_t count, TileSpan* spans);
  // Draws the instances in their order. Up to kMostLanes past them must be readable.
  void (*draw)(const DrawState& state, const uint32_t* instances, size_t count, Tile& tile);
};

struct TileKernels {
  // With no colour, it loads what the canvas holds.
  void (*start)(const Canvas& canvas, const float* clearColor, bool usesDepth, Tile& tile);
  void (*finish)(const Tile& tile, const Canvas& canvas);
};

// These pick the widest vectors that the processor has.
TileKernels tileKernels();
#define SWARD_DECLARE_KERNELS(name) ProgramKernels name##Kernels();
SWARD_FOR_EACH_PROGRAM(SWARD_DECLARE_KERNELS)
#undef SWARD_DECLARE_KERNELS

}  // namespace sward::cpu
