#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>
#include <variant>
#include <vector>

#include "render/programs.h"
#include "shaders/bindings/resources.h"

namespace sward {

enum class Format {
  rgba8,    // normalised, with no gamma step
  rgba32f,  // targets only: sums of sub-frames and counts of overdraw
  r32f,     // textures only
  depth,    // targets only: a pass with no colour, read later like r32f
};

// Textures and buffers never change, so a back end may keep its copy for as long as the pointer lives.
// Shaders fetch single texels from the one level; mipmaps and filtering are theirs.
struct Texture {
  int width = 0;
  int height = 0;
  Format format = Format::rgba8;
  std::vector<uint32_t> texels{};  // top row first
};
using WordBuffer = std::vector<uint32_t>;  // Buffer<uint>; never empty

inline shader::TextureView viewOf(const Texture& texture) {
  return {texture.texels.data(), uint32_t(texture.width), uint32_t(texture.texels.size() - 1), 0};
}

struct Target {
  int width = 0;
  int height = 0;
  Format format = Format::rgba8;
};

// An index into Frame::targets.
enum class TargetId : int {};

// Nothing, an uploaded texture, or what earlier passes left in a target.
using TextureBinding = std::variant<std::monostate, std::shared_ptr<const Texture>, TargetId>;

constexpr int kMostVertices = 34;
constexpr size_t kMostConstantBytes = 4096;

// The bytes of a constant block from shaders/constants/.
using Constants = std::vector<std::byte>;

template <typename Block>
Constants constantsOf(const Block& block) {
  static_assert(std::is_trivially_copyable_v<Block> && sizeof(Block) % 16 == 0 && sizeof(Block) <= kMostConstantBytes);
  Constants bytes(sizeof(Block));
  std::memcpy(bytes.data(), &block, sizeof(Block));
  return bytes;
}

// Depth is reversed: 1 at the near plane, cleared to 0, and a greater value passes. Both planes always clip.
enum class Depth { off, test, testAndWrite };

enum class Blend {
  replace,
  add,   // one, one
  over,  // one, one minus source alpha
};

// An instanced triangle strip with no vertex buffer and no face culling. Vertices and instances count from 0.
struct Draw {
  Program program{};
  Constants constants{};  // b1
  std::array<std::shared_ptr<const WordBuffer>, kBufferSlots> buffers{};
  std::array<TextureBinding, kTextureSlots> textures{};
  int vertexCount = 4;
  int instanceCount = 1;
  Depth depth = Depth::testAndWrite;
  Blend blend = Blend::replace;
};

// Draws into the whole of one target. Its depth buffer and its samples last for this pass only.
struct Pass {
  TargetId target{};
  int samples = 1;  // 4 only for rgba8: Direct3D's standard positions, averaged into the target at the end
  // Premultiplied. With none, a one-sample colour pass goes on from what the target holds.
  std::optional<std::array<float, 4>> clear = std::array<float, 4>{};
  Constants constants{};  // b0
  std::vector<Draw> draws{};
};

// The picture is the last pass's target, which is rgba8.
struct Frame {
  std::vector<Target> targets{};
  std::vector<Pass> passes{};

  const Target& target(TargetId id) const { return targets[size_t(id)]; }
  TargetId add(const Target& added) {
    targets.push_back(added);
    return TargetId(targets.size() - 1);
  }
};

}  // namespace sward
