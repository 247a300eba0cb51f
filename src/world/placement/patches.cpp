#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/error.h"
#include "world/placement/nearest_first.h"
#include "world/placement/placement.h"

namespace sward {
namespace {

constexpr uint32_t kPatchRunShift = 5;
constexpr int kTopLevel = 9;
// Validation bounds a scene's own values, but not what [animate] or the lens makes of them.
constexpr uint32_t kMostPlantsInView = 200'000'000;

// Walks the tree of patches. Each patch holds plants of its own, sparser than those of the four inside it.
class PatchWalk {
 public:
  struct Shown {
    int x = 0;  // in the smallest patches, from the origin
    int z = 0;
    int level = 0;
    uint32_t slots = 0;
    float nearest = 0;
  };

  PatchWalk(const DrawContext& context, const shader::Placement& placement, Reach reach)
      : context_(context), placement_(placement), reach_(reach), eye_(context.camera.position) {}

  void visit(int x, int z, int level) {
    const float side = Field::kSmallestPatch * float(1 << level);
    if (lastSeenAt(0, side) < 0) return;
    const glm::vec2 corner = glm::vec2(x, z) * Field::kSmallestPatch;
    const glm::dvec2 inWorld = glm::dvec2(corner) + context_.origin;
    if (std::max({inWorld.x, inWorld.y, -inWorld.x - side, -inWorld.y - side}) >= placement_.radius) return;
    // Level distance first, which needs no height.
    if (Box{{corner.x, eye_.y, corner.y}, {corner.x + side, eye_.y, corner.y + side}}.nearestTo(eye_) >
        lastSeenAt(0, side))
      return;
    const Box roots = context_.groundUnder(corner, corner + side);
    const float nearest = roots.nearestTo(eye_);
    if (roots.farthestFrom(eye_) < placement_.fade.growFrom || !context_.shows(roots, reach_)) return;

    uint32_t slots = 0;
    while (slots < Field::kPlantsAPatch && nearest <= lastSeenAt(slots, side)) slots += 1u << kPatchRunShift;
    if (slots == 0) return;
    plants_ += slots;
    if (plants_ > kMostPlantsInView)
      throw RunError(
          "the view holds over 200 million plants of one kind; lower their density or the size of the picture");
    order.add(glm::distance((roots.least + roots.most) * 0.5f, eye_), shown.size());
    shown.push_back({x, z, level, slots, nearest});
    if (level == 0) return;
    const int half = 1 << (level - 1);
    for (int child = 0; child < 4; ++child) visit(x + child % 2 * half, z + child / 2 * half, level - 1);
  }

  std::vector<Shown> shown;
  NearestFirst order;

 private:
  // The distance past which neither this slot's plant nor any later one shows; negative if they never grow.
  float lastSeenAt(uint32_t slot, float side) const {
    const float rank = context_.field.rankInPatch(float(slot), side);
    if (rank >= placement_.fullness) return -1;
    if (placement_.thinning == 0) return placement_.fade.goneAt;
    return std::min(placement_.fade.goneAt, context_.field.vanishingDistance(placement_, rank));
  }

  const DrawContext& context_;
  const shader::Placement& placement_;
  Reach reach_;
  glm::vec3 eye_;
  uint32_t plants_ = 0;
};

}  // namespace

std::vector<Planting> growInBands(const DrawContext& context, const Patches& patches, Reach reach,
                                  std::span<const float> bandStarts) {
  if (patches.density > kMostPlantsASquareMetre) {
    throw RunError(fmt::format("[animate] asks for {:.0f} plants of one kind a square metre, but the limit is {}",
                               patches.density, kMostPlantsASquareMetre));
  }
  const glm::dvec2 origin = context.origin / double{Field::kSmallestPatch};
  const shader::Placement placement{.fade = patches.fade,
                                    .runShift = kPatchRunShift,
                                    .endless = 1,
                                    .originX = uint32_t(int64_t(origin.x)),
                                    .originZ = uint32_t(int64_t(origin.y)),
                                    .radius = float(patches.extent),
                                    .fullness = float(patches.density),
                                    .thinning = float(patches.thinningDistance),
                                    .salt = patches.kind << 16};
  PatchWalk walk(context, placement, reach);
  // The largest patches are aligned to the world, not to the origin.
  constexpr double kTopSide = 1 << kTopLevel;
  const glm::dvec2 eye =
      glm::dvec2(context.camera.position.x, context.camera.position.z) / double{Field::kSmallestPatch};
  const double radius = patches.fade.goneAt / Field::kSmallestPatch;
  const glm::dvec2 first = glm::floor((origin + eye - radius) / kTopSide) * kTopSide - origin;
  for (int z = int(first.y); z <= eye.y + radius; z += int(kTopSide)) {
    for (int x = int(first.x); x <= eye.x + radius; x += int(kTopSide)) walk.visit(x, z, kTopLevel);
  }

  std::vector<WordBuffer> buffers(bandStarts.size());
  for (const uint32_t index : walk.order.sorted()) {
    const PatchWalk::Shown& patch = walk.shown[index];
    WordBuffer& words =
        buffers[std::upper_bound(bandStarts.begin(), bandStarts.end(), patch.nearest) - bandStarts.begin() - 1];
    for (uint32_t slot = 0; slot < patch.slots; slot += 1u << kPatchRunShift) {
      words.insert(words.end(), {uint32_t(patch.x), uint32_t(patch.z), uint32_t(patch.level) << 8 | slot});
    }
  }
  std::vector<Planting> bands;
  for (WordBuffer& words : buffers) {
    const int count = int(words.size() / 3) << kPatchRunShift;
    bands.push_back(
        {.placement = placement, .runs = std::make_shared<const WordBuffer>(std::move(words)), .count = count});
  }
  return bands;
}

Planting growIn(const DrawContext& context, const Patches& patches, Reach reach) {
  const float start = 0;
  return growInBands(context, patches, reach, {&start, 1}).front();
}

}  // namespace sward
