#include <oneapi/tbb/parallel_for.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

#include "world/placement/nearest_first.h"
#include "world/placement/placement.h"

namespace sward {
namespace {

constexpr uint32_t kNoPlant = ~uint32_t{0};

// The plants of a disc of radius 1, sorted so that each run of them stands close together.
struct Scattering {
  struct Run {
    glm::vec2 least{1, 1};
    glm::vec2 most{-1, -1};
    uint32_t lowestNumber = kNoPlant;
  };
  WordBuffer numbers{};
  std::vector<Run> runs{};
};

// Runs are culled and sorted every frame, so they must be few; and small, for the order to spare hidden plants.
uint32_t runShiftFor(const Disc& disc) {
  if (disc.farthestFirst) return 0;
  const int mostRuns = std::clamp(disc.count / 48, 4096, 65536);
  return uint32_t(std::bit_width(uint32_t((disc.count - 1) / mostRuns)));
}

Scattering scatter(int seed, uint32_t count, uint32_t runShift) {
  const size_t runCount = ((count - 1) >> runShift) + 1;
  // Buckets snake through rows about as tall as a run is wide.
  const int rows = std::min(int(std::sqrt(1.27 * double(runCount))) + 1, 1024);
  const int columns = 4 * rows;
  std::vector<glm::vec2> places(count);
  std::vector<uint32_t> buckets(count);
  tbb::parallel_for(tbb::blocked_range<uint32_t>(0, count, 8192), [&](const tbb::blocked_range<uint32_t>& range) {
    Field field = seededField(seed);
    for (uint32_t number = range.begin(); number < range.end(); ++number) {
      const auto place = field.scatteredPlace(number, 1);
      places[number] = {place.x, place.y};
      const int row = std::clamp(int((place.y + 1) * 0.5f * float(rows)), 0, rows - 1);
      const int column = std::clamp(int((place.x + 1) * 0.5f * float(columns)), 0, columns - 1);
      buckets[number] = uint32_t(row * columns + (row % 2 == 0 ? column : columns - 1 - column));
    }
  });
  std::vector<uint32_t> starts(size_t(rows) * columns + 1);
  for (const uint32_t bucket : buckets) ++starts[bucket + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());

  Scattering made{.numbers = WordBuffer(runCount << runShift, kNoPlant),
                  .runs = std::vector<Scattering::Run>(runCount)};
  for (uint32_t number = 0; number < count; ++number) {
    const uint32_t index = starts[buckets[number]]++;
    made.numbers[index] = number;
    Scattering::Run& run = made.runs[index >> runShift];
    run = {glm::min(run.least, places[number]), glm::max(run.most, places[number]), std::min(run.lowestNumber, number)};
  }
  return made;
}

}  // namespace

Planting scatterOver(const DrawContext& context, const Disc& disc, Reach reach) {
  if (disc.count == 0) return {};
  shader::Placement placement{};
  placement.fade = noFade();
  placement.runShift = runShiftFor(disc);
  placement.radius = float(disc.radius);
  placement.fullness = float(disc.count);
  placement.thinning = float(disc.thinningDistance.value_or(0));
  const auto scattering = context.cache.get<scatter>(
      size_t(disc.count) * 4 + (size_t(disc.count) >> placement.runShift) * sizeof(Scattering::Run), context.scene.seed,
      uint32_t(disc.count), placement.runShift);

  // Cards that face the camera all stand square to this direction, so it orders them exactly.
  const shader::Camera& camera = context.field.perPass.camera;
  const glm::vec2 ahead(-camera.right.z, camera.right.x);
  const glm::vec2 eye(camera.eye.x, camera.eye.z);
  NearestFirst order;
  for (size_t index = 0; index < scattering->runs.size(); ++index) {
    const Scattering::Run& run = scattering->runs[index];
    const Box roots = context.groundUnder(run.least * placement.radius, run.most * placement.radius);
    if (!context.shows(roots, reach)) continue;
    if (disc.thinningDistance && roots.nearestTo(context.camera.position) >
                                     context.field.vanishingDistance(placement, float(run.lowestNumber) + 0.5f))
      continue;
    order.add(std::abs(glm::dot((run.least + run.most) * (0.5f * placement.radius) - eye, ahead)),
              index << placement.runShift);
  }
  WordBuffer runs = order.sorted();
  if (disc.farthestFirst) std::reverse(runs.begin(), runs.end());
  const int count = int(runs.size() << placement.runShift);
  return {.placement = placement,
          .runs = std::make_shared<const WordBuffer>(std::move(runs)),
          .numbers = {scattering, &scattering->numbers},
          .count = count};
}

}  // namespace sward
