#include "world/placement/ground_mesh.h"

#include <bit>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "world/placement/nearest_first.h"

namespace sward {
namespace {

constexpr int kPatchCells = 1 << kPatchCellShift;
constexpr int kWordsAPatch = 4;
constexpr double kFinestPatchMetres = 2;

// A patch splits when the eye is nearer than at least this many of its sides.
constexpr double kSplitWithinSides = 4;
// Shells bend round a ball's trail only at their vertices.
constexpr double kSplitWithinSidesForTrails = 10;
// In shares of that distance. A finer neighbour then has its parent's grid by the time they meet, and the parent has
// not yet begun to change its own (Strugar, 2009).
constexpr double kMorphFrom = 1.45, kMorphTo = 1.95;

// The mesh may stray by whichever of these is more.
constexpr double kErrorPixels = 0.75;
constexpr double kErrorShareOfPlant = 0.03;
constexpr double kSmallestQuadPixels = 2;
// Of all layers together. Past it the mesh coarsens, so that a map of pure noise still draws in bounded time.
constexpr double kMostQuads = 3e6;
constexpr double kMostCoarseness = 100;
// How far a quad strays from the hills' noise: this times their height, times the square of its share of their width.
constexpr double kHillErrorFactor = 1.5;

// A square of the quadtree, 2^level quads of the grid wide for each of its own.
struct Node {
  glm::i64vec2 place{};
  int level = 0;

  Node parent() const { return {place >> int64_t{1}, level + 1}; }
};

class PatchTree {
 public:
  // `coarseness` scales the error that is allowed.
  PatchTree(const DrawContext& context, const GroundCover& cover, double coarseness)
      : context_(context),
        cover_(cover),
        map_(context.heightMap.get()),
        pixelMetres_(coarseness * context.field.perPass.camera.metresPerPixel),
        leastError_(coarseness * kErrorShareOfPlant * cover.plantHeight) {
    if (cover.layers > 0 && context.field.perPass.winds.trailSegments > 0)
      splitWithinSides_ = kSplitWithinSidesForTrails;
    if (map_ != nullptr) {
      unit_ = context.scene.surroundings.ground.mapSize / map_->texture.width;
      gridOrigin_ = (1.0 - glm::dvec2(map_->texture.width, map_->texture.height)) * (unit_ / 2);
    } else if (context.field.perPass.land.relief > 0) {
      followHills();
    }
    // Small numbers, which floats hold exactly, so that two patches agree on the vertices that they share.
    nearCell_ = glm::round((context.origin - gridOrigin_) / unit_);
  }

  // False if there would be too many.
  bool collect(bool bounded) {
    bounded_ = bounded;
    // Sixteen squares of the grid surround the eye out past the corners of the far plane.
    const int level = std::bit_width(uint64_t((2 * context_.scene.camera.farPlane + 4) / unit_)) - kPatchCellShift;
    const glm::i64vec2 middle = glm::round((context_.eyeInWorld() - gridOrigin_) / sideOf({.level = level}));
    for (int root = 0; root < 16; ++root) visit({middle + glm::i64vec2(root % 4 - 2, root / 4 - 2), level});
    return !isFull();
  }

  GroundPatches patches(double extent, double within) const {
    NearestFirst order;
    for (size_t index = 0; index < leaves_.size(); ++index) order.add(float(levelDistanceTo(leaves_[index])), index);
    WordBuffer words;
    for (const uint32_t index : order.sorted()) {
      const Node& node = leaves_[index];
      if (!isWithin(node, extent) || levelDistanceTo(node) > within || isHidden(node)) continue;
      const double side = std::ldexp(kPatchCells, node.level);
      const glm::dvec2 corner = glm::dvec2(node.place) * side - nearCell_;
      for (const double value : {corner.x, corner.y, side}) words.push_back(std::bit_cast<uint32_t>(float(value)));
      words.push_back(seamsOf(node));
    }
    return {.mesh = {.cellShift = kPatchCellShift,
                     .extent = float(extent),
                     .morphFrom = float(kMorphFrom * splitWithinSides_),
                     .morphPerSide = map_ != nullptr ? 0 : float(1 / ((kMorphTo - kMorphFrom) * splitWithinSides_)),
                     .gridOrigin = floats(gridOrigin_ + nearCell_ * unit_ - context_.origin),
                     .metresPerUnit = float(unit_),
                     .patchCount = float(words.size()) / kWordsAPatch},
            .words = std::make_shared<const WordBuffer>(std::move(words))};
  }

 private:
  // Hills are about as curved everywhere, so one ratio of size to distance serves, set by the farthest plant.
  void followHills() {
    const GroundSettings& ground = context_.scene.surroundings.ground;
    const auto quadFor = [&](double error) {
      return ground.hillSize * std::sqrt(error / (kHillErrorFactor * ground.hills));
    };
    const double range =
        std::min(context_.scene.camera.farPlane,
                 context_.endless() ? cover_.farthestPlant
                                    : glm::length(context_.camera.position) + context_.scene.plants.terrain.extent);
    const double quad = std::max(quadFor(errorAt(range)), kSmallestQuadPixels * pixelMetres_ * range);
    splitWithinSides_ = std::max(splitWithinSides_, range / (kPatchCells * quad));
    finestSide_ = std::min(finestSide_, kPatchCells * quadFor(leastError_));
  }

  double errorAt(double range) const { return std::max(kErrorPixels * pixelMetres_ * range, leastError_); }
  double sideOf(const Node& node) const { return unit_ * std::ldexp(kPatchCells, node.level); }
  glm::dvec2 cornerOf(const Node& node) const {
    return gridOrigin_ - context_.origin + glm::dvec2(node.place) * sideOf(node);
  }

  bool isWithin(const Node& node, double extent) const {
    const glm::dvec2 least = cornerOf(node), most = least + sideOf(node);
    return std::max({least.x, least.y, -most.x, -most.y}) < extent;
  }

  bool isHidden(const Node& node) const {
    const glm::dvec2 least = cornerOf(node), most = least + sideOf(node);
    return cover_.hidesGround && std::max({most.x, most.y, -least.x, -least.y}) < cover_.extent;
  }

  double levelDistanceTo(const Node& node) const {
    const glm::dvec2 eye(context_.camera.position.x, context_.camera.position.z), least = cornerOf(node);
    return glm::distance(eye, glm::clamp(eye, least, least + sideOf(node)));
  }

  bool splits(const Node& node) const {
    const double side = sideOf(node);
    const auto isNear = [&](double range) { return side > finestSide_ && range < splitWithinSides_ * side; };
    if (map_ == nullptr)
      return isNear(glm::length(glm::dvec2(levelDistanceTo(node), context_.field.perPass.camera.heightAboveGround)));

    // Less a diagonal, so that no neighbour of its parent seems farther than it.
    const double level = std::max(levelDistanceTo(node) - 1.5 * side, 0.0), eye = context_.camera.position.y;
    const double range =
        glm::length(glm::dvec2(level, eye - std::clamp<double>(eye, context_.lowestGround, context_.highestGround)));
    const double error = map_->errorOf(node.level, node.place) * context_.field.perPass.land.relief;
    return isNear(range + 1.5 * side) ||
           (error > errorAt(range) && side > kPatchCells * kSmallestQuadPixels * pixelMetres_ * range);
  }

  uint32_t seamsOf(const Node& node) const {
    if (map_ == nullptr) return 0;
    uint32_t seams = 0;
    for (int axis = 0; axis < 2; ++axis) {
      // Its other neighbour on this axis has the same parent.
      const bool isSecond = (node.place[axis] & 1) != 0;
      Node neighbour = node;
      neighbour.place[axis] += isSecond ? 1 : -1;
      if (!splits(neighbour.parent())) seams |= 1U << (2 * axis + int(isSecond));
    }
    return seams;
  }

  bool isFull() const {
    return bounded_ && double(leaves_.size()) * kPatchCells * kPatchCells * (cover_.layers + 1) > kMostQuads;
  }

  void visit(const Node& node) {
    if (isFull() ||
        (!context_.endless() && !isWithin(node, std::max(context_.scene.plants.terrain.extent, cover_.extent))))
      return;
    // As a patch takes its parent's grid, it can sink or rise with ground just outside it.
    const double margin = sideOf(node) / kPatchCells;
    if (!context_.shows(context_.groundUnder(cornerOf(node) - margin, cornerOf(node) + sideOf(node) + margin),
                        cover_.reach))
      return;
    if (!splits(node)) return leaves_.push_back(node);
    for (int child = 0; child < 4; ++child)
      visit({node.place + node.place + glm::i64vec2(child % 2, child / 2), node.level - 1});
  }

  const DrawContext& context_;
  const GroundCover& cover_;
  const HeightMap* map_;
  double pixelMetres_;  // a metre away
  double leastError_;
  double splitWithinSides_ = kSplitWithinSides;
  double finestSide_ = kFinestPatchMetres;
  double unit_ = 1;
  glm::dvec2 gridOrigin_{};
  glm::dvec2 nearCell_{};
  bool bounded_ = true;
  std::vector<Node> leaves_;
};

}  // namespace

void GroundPatches::bindTo(Draw& draw, int copies) const {
  draw.buffers[slot::runs] = words;
  draw.vertexCount = 2 * ((1 << mesh.cellShift) + 1);
  draw.instanceCount = copies * int(words->size() / kWordsAPatch) << mesh.cellShift;
}

GroundPatches groundPatches(const DrawContext& context, const GroundCover& cover, double extent, double within) {
  const shader::PassConstants& constants = context.field.perPass;
  // Cloud shadows are worked out at vertices, so they need a mesh too.
  if (!context.endless() && constants.land.relief == 0 && constants.light.cloudDarkness == 0) {
    const auto word = [](double value) { return std::bit_cast<uint32_t>(float(value)); };
    return {.mesh = {.cellShift = 0,
                     .extent = float(extent),
                     .morphFrom = 0,
                     .morphPerSide = 0,
                     .gridOrigin = {},
                     .metresPerUnit = 1,
                     .patchCount = 1},
            .words = std::make_shared<const WordBuffer>(WordBuffer{word(-extent), word(-extent), word(2 * extent), 0})};
  }
  for (double coarseness = 1;; coarseness *= 1.5) {
    PatchTree tree(context, cover, coarseness);
    if (tree.collect(coarseness < kMostCoarseness)) return tree.patches(extent, within);
  }
}

}  // namespace sward
