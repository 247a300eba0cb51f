#pragma once

#include <glm/ext/vector_int2_sized.hpp>
#include <vector>

#include "core/image.h"
#include "render/frame.h"

namespace sward {

// A patch of the ground's mesh is this power of two of quads a side.
constexpr int kPatchCellShift = 3;

Texture textureOf(const GreyImage& map);

// A height map, and what the host needs to know of its shape. Heights are the map's own values. Its grid has a vertex
// on each texel, and counts from the bottom left one.
class HeightMap {
 public:
  explicit HeightMap(const GreyImage& map);

  // No less than how far the mesh strays from the map in a patch whose quads are 2^level texels wide, or in any finer
  // patch in it or beside it. So where a patch must split, its parent's neighbours must too, and no patch meets one
  // over twice its size (Lindstrom and Pascucci, 2001).
  float errorOf(int level, glm::i64vec2 patch) const;

  Texture texture{};
  float lowest = 0;
  float highest = 0;
  float steepestPerTexel = 0;

 private:
  // The patches on the map, and a few rows round them that stand for all those beyond, where its edges go on.
  struct Level {
    glm::i64vec2 count{};
    std::vector<float> errors{};

    size_t indexOf(glm::i64vec2 patch) const;
  };

  void addLevel(const GreyImage& map, std::vector<float>& ownErrors);

  std::vector<Level> levels_;  // from level 1, since level 0 is exact
};

}  // namespace sward
