#include "world/height_map.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <glm/common.hpp>
#include <numbers>

namespace sward {
namespace {

constexpr int64_t kBorderPatches = 3;
// Past this, one quad is wider than any view.
constexpr int kCoarsestLevel = 40;

// How far the vertices that one level adds in a patch lie from the edges that they split.
float riseOfFinerVertices(const GreyImage& map, int level, glm::i64vec2 patch) {
  const int64_t step = int64_t{1} << (level - 1);
  constexpr int kSteps = 2 << kPatchCellShift;
  const auto heightAt = [&](int x, int z) {
    const int64_t column = std::clamp<int64_t>((patch.x * kSteps + x) * step, 0, map.width - 1);
    const int64_t row = std::clamp<int64_t>((patch.y * kSteps + z) * step, 0, map.height - 1);
    return map.values[(map.height - 1 - row) * map.width + column];
  };
  float most = 0;
  for (int z = 0; z <= kSteps; ++z) {
    for (int x = 0; x <= kSteps; ++x) {
      const float between = (heightAt(x - x % 2, z + z % 2) + heightAt(x + x % 2, z - z % 2)) / 2;
      most = std::max(most, std::abs(heightAt(x, z) - between));
    }
  }
  return most;
}

}  // namespace

Texture textureOf(const GreyImage& map) {
  Texture texture{.width = map.width, .height = map.height, .format = Format::r32f};
  texture.texels.resize(map.values.size());
  std::ranges::transform(map.values, texture.texels.begin(),
                         [](float value) { return std::bit_cast<uint32_t>(value); });
  return texture;
}

HeightMap::HeightMap(const GreyImage& map) : texture(textureOf(map)) {
  lowest = std::ranges::min(map.values);
  highest = std::ranges::max(map.values);
  for (size_t row = 0; row < map.values.size(); row += map.width) {
    for (size_t index = row; index < row + map.width; ++index) {
      if (index > row)
        steepestPerTexel = std::max(steepestPerTexel, std::abs(map.values[index] - map.values[index - 1]));
      if (row > 0)
        steepestPerTexel = std::max(steepestPerTexel, std::abs(map.values[index] - map.values[index - map.width]));
    }
  }
  steepestPerTexel *= std::numbers::sqrt2_v<float>;
  std::vector<float> ownErrors;
  while (levels_.size() < kCoarsestLevel) addLevel(map, ownErrors);
}

size_t HeightMap::Level::indexOf(glm::i64vec2 patch) const {
  const glm::i64vec2 place = glm::clamp(patch + kBorderPatches, glm::i64vec2(0), count - int64_t{1});
  return size_t(place.y * count.x + place.x);
}

// `ownErrors` are those of the last level without its neighbours', and become those of the new one.
void HeightMap::addLevel(const GreyImage& map, std::vector<float>& ownErrors) {
  const int number = int(levels_.size()) + 1;
  Level level{.count = (glm::i64vec2(map.width, map.height) >> int64_t{number + kPatchCellShift}) +
                       (1 + 2 * kBorderPatches)};
  level.errors.resize(level.count.x * level.count.y);
  std::vector<float> own(level.errors.size());
  tbb::parallel_for(size_t{0}, own.size(), [&](size_t index) {
    const glm::i64vec2 patch = glm::i64vec2(index % level.count.x, index / level.count.x) - kBorderPatches;
    float inside = 0, around = 0;
    for (int z = -1; z <= 2 && number > 1; ++z) {
      for (int x = -1; x <= 2; ++x) {
        const size_t finer = levels_.back().indexOf(patch + patch + glm::i64vec2(x, z));
        around = std::max(around, levels_.back().errors[finer]);
        if (std::min(x, z) >= 0 && std::max(x, z) <= 1) inside = std::max(inside, ownErrors[finer]);
      }
    }
    own[index] = std::min(inside + riseOfFinerVertices(map, number, patch), highest - lowest);
    level.errors[index] = std::max(own[index], around);
  });
  ownErrors = std::move(own);
  levels_.push_back(std::move(level));
}

float HeightMap::errorOf(int level, glm::i64vec2 patch) const {
  if (level < 1) return 0;
  const Level& errors = levels_[std::min(level, kCoarsestLevel) - 1];
  return errors.errors[errors.indexOf(patch)];
}

}  // namespace sward
