#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>

#include "drawing.h"
#include "world/placement/placement.h"

namespace sward::test {
namespace {

// The size of every plant that the frame draws, by its key, as the shaders work it out.
std::map<uint32_t, float> plantSizes(const Frame& frame) {
  std::map<uint32_t, float> sizes;
  Field field{};
  std::memcpy(&field.perPass, frame.passes.back().constants.data(), sizeof field.perPass);
  for (const Draw& draw : frame.passes.back().draws) {
    if (draw.program != Program::blade && draw.program != Program::card && draw.program != Program::stalk) continue;
    shader::Placement placement{};
    std::memcpy(&placement, draw.constants.data(), sizeof placement);
    field.runs = {draw.buffers[slot::runs]->data(), uint32_t(draw.buffers[slot::runs]->size() - 1)};
    for (uint32_t instance = 0; instance < uint32_t(draw.instanceCount); ++instance) {
      const Field::Plant plant = field.plantAt(placement, instance);
      const auto clip = field.toClip(plant.root);
      // Negative for those near the edge of the view, which may well leave it.
      sizes[plant.key] = std::max(std::abs(clip.x), std::abs(clip.y)) < 0.9f * clip.w ? plant.size : -1;
    }
  }
  return sizes;
}

float largestJump(const std::map<uint32_t, float>& from, const std::map<uint32_t, float>& to) {
  float largest = 0;
  for (const auto& [key, size] : from) {
    const auto other = to.find(key);
    if (size < 0 || (other != to.end() && other->second < 0)) continue;
    largest = std::max(largest, std::abs(size - (other == to.end() ? 0 : other->second)));
  }
  return largest;
}

// Three metres a second, across the point at which the origin moves.
std::string flight(double x, double z) {
  return fmt::format(R"(
    output = {{ width = 320, height = 180 }}
    wind.strength = 0
    camera = {{ path = "keys", keys = [
      {{ time = 0, position = [{0}, 2.5, {1}], target = [{0}, 1, {2}], ease = "linear" }},
      {{ time = 5, position = [{0}, 2.5, {2}], target = [{0}, 1, {3}] }},
    ] }})",
                     x + 0.3, z + 7.5, z + 22.5, z + 37.5);
}

}  // namespace

TEST(Lod, NoPlantAppearsOrVanishesInOneStep) {
  for (const std::vector<std::string>& technique : {std::vector<std::string>{"technique=lod"},
                                                    {"technique=meadow", "meadow.density=0.05", "meadow.distance=100"},
                                                    {"technique=hybrid", "hybrid.fade=15"}}) {
    const Drawing drawing(flight(0, 0), technique);
    auto last = plantSizes(drawing.frame(0));
    ASSERT_GT(last.size(), 3000U);
    for (int frame = 1; frame < 10; ++frame) {
      const auto next = plantSizes(drawing.frame(frame));
      EXPECT_LT(std::max(largestJump(last, next), largestJump(next, last)), 0.12) << technique.front() << " " << frame;
      last = next;
    }
  }
}

TEST(Lod, MeanColourChangesSmoothlyWithDistance) {
  for (const std::string middle : {"cards", "shells"}) {
    // A narrow strip of the view, so that each row lies at one distance, from several sides to average it.
    const Drawing drawing(
        "technique = 'lod'\noutput = { width = 200, height = 480 }\nwind.strength = 0\n"
        "camera = { elevation = 16, distance = 20, fov = 30, speed = 700 }",
        {"lod.middle=" + middle});
    std::array<double, 30> green{};
    for (int frame = 0; frame < 16; ++frame) {
      const Image image = drawing.image(frame);
      for (int band = 0; band < int(green.size()); ++band)
        green[band] += meanOf(image, 1, 16 * band, 16 * (band + 1)) / 16;
    }
    for (size_t band = 1; band < green.size(); ++band)
      EXPECT_NEAR(green[band], green[band - 1], 4) << middle << " " << band;
    EXPECT_NEAR(green.front(), green.back(), 20) << middle;
  }
}

TEST(Lod, DrawsAsMuchAndAsSteadilyTenKilometresOut) {
  const Drawing home(flight(0, 0), {"technique=lod"});
  const Drawing away(flight(10'000, -10'000), {"technique=lod"});
  EXPECT_NEAR(double(instancesIn(away.frame().passes.back())) / double(instancesIn(home.frame().passes.back())), 1,
              0.2);
  EXPECT_NEAR(meanOf(away.overdraw(), 0) / meanOf(home.overdraw(), 0), 1, 0.2);

  // Steps of 0.3 mm, which is a third of what a float can tell apart out there.
  const Drawing creeping(flight(10'000, -10'000),
                         {"technique=lod", "time.fps=1000", "time.shutter=0", "camera.keys.2.time=50"});
  const double atHome = flicker(Drawing(flight(0, 0), {"technique=lod", "time.fps=1000", "camera.keys.2.time=50"}), 3);
  for (int frame = 0; frame < 5; ++frame) {
    EXPECT_NEAR(meanDifference(creeping.image(frame), creeping.image(frame + 1)) / atHome, 1, 0.35) << frame;
  }
}

TEST(Lod, NothingJumpsWhenTheOriginMoves) {
  for (const std::string technique : {"lod", "meadow"}) {
    const Drawing drawing(flight(0, 0.4985), {"technique=" + technique, "time.fps=1000", "wind.strength=1"});
    EXPECT_NEAR(meanDifference(drawing.image(0), drawing.image(1)) / meanDifference(drawing.image(1), drawing.image(2)),
                1, 0.2);
  }
}

}  // namespace sward::test
