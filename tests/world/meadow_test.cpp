#include <gtest/gtest.h>

#include <random>

#include "drawing.h"
#include "shaders/constants/meadow.h"
#include "world/placement/placement.h"

namespace sward::shader::scalar {

struct StalkProgram : Field {
  StalkConstants draw;
  // clang-format off
#include "shaders/shared/sward.hlsl"
#include "shaders/shared/stalk_curve.hlsl"
#include "shaders/shared/stalk_instance.hlsl"
  // clang-format on
};

}  // namespace sward::shader::scalar

namespace sward::test {
namespace {

using shader::scalar::StalkProgram;

// Calls `visit(program, stalk)` for each stalk that the frame draws.
template <typename Visit>
void forEachStalk(const Frame& frame, Visit visit) {
  StalkProgram program{};
  std::memcpy(&program.perPass, frame.passes.back().constants.data(), sizeof program.perPass);
  program.perPass.light.hillShadows.enabled = 0;  // its map is not bound here
  for (const Draw& draw : frame.passes.back().draws) {
    if (draw.program != Program::stalk) continue;
    std::memcpy(&program.draw, draw.constants.data(), sizeof program.draw);
    program.runs = {draw.buffers[slot::runs]->data(), uint32_t(draw.buffers[slot::runs]->size() - 1)};
    if (const auto& trail = draw.buffers[slot::trail]) program.trail = {trail->data(), uint32_t(trail->size() - 1)};
    for (uint32_t index = 0; index < uint32_t(draw.instanceCount); ++index) visit(program, program.instanceAt(index));
  }
}

float lengthOf(StalkProgram& program, const StalkProgram::Curve& curve) {
  float sum = 0;
  for (int step = 0; step < 32; ++step)
    sum += length(program.pointOn(curve, float(step + 1) / 32) - program.pointOn(curve, float(step) / 32));
  return sum;
}

const std::string kNearMeadow = R"(
  technique = "meadow"
  output = { width = 320, height = 180 }
  camera = { elevation = 35, distance = 4, speed = 0 })";

}  // namespace

TEST(Meadow, BladesKeepTheirLengthAndTheirBoundInAnyWind) {
  const auto lengths = [](std::vector<std::string> overrides) {
    overrides.emplace_back("meadow.density=0.05");
    std::vector<float> found;
    forEachStalk(Drawing(kNearMeadow, overrides).frame(41), [&](StalkProgram& program, const auto& stalk) {
      found.push_back(lengthOf(program, stalk.curve) / program.draw.height);
    });
    return found;
  };
  const std::vector<float> calm = lengths({"wind.strength=0"});
  ASSERT_GT(calm.size(), 1000U);
  for (const std::string strength : {"1", "3", "10", "100"}) {
    const std::vector<float> blown = lengths({"wind.strength=" + strength, "vortex.radius=2", "trample=[{radius=1}]"});
    ASSERT_EQ(blown.size(), calm.size());
    for (size_t index = 0; index < calm.size(); ++index) {
      ASSERT_NEAR(blown[index], calm[index], 0.03 * calm[index]) << strength;
      ASSERT_LE(blown[index], StalkProgram::kLongestStalk);
    }
  }
}

TEST(Meadow, DrawsTwoHundredThousandBladesByDefault) {
  int grown = 0;
  forEachStalk(Drawing("technique = 'meadow'").frame(), [&](StalkProgram& program, const auto& stalk) {
    const auto clip = program.toClip(stalk.root + program.pointOn(stalk.curve, 1));
    grown += stalk.size > 0 && std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w ? 1 : 0;
  });
  EXPECT_GE(grown, 200'000);
}

TEST(Meadow, DoesNotBoil) {
  const std::string scene =
      "technique = 'meadow'\noutput = { width = 480, height = 270 }\nwind.strength = 0\ncamera.speed = 1";
  const int belowHorizon = 125;
  const double ratio =
      flicker(Drawing(scene), 3, belowHorizon) / flicker(Drawing(scene, {"output.supersample=4"}), 1, belowHorizon);
  EXPECT_LE(ratio, 1.5);
}

TEST(Meadow, HasNoBaldGroundNearTheCamera) {
  // The lod view paints the ground blue, and no plant.
  const Image bands = Drawing("technique = 'meadow'\noutput = { width = 480, height = 270, view = 'lod' }").image();
  Image nearHalf(bands.width(), 110);
  std::copy(bands.bytes().end() - ptrdiff_t(nearHalf.bytes().size()), bands.bytes().end(), nearHalf.bytes().begin());
  EXPECT_LT(shareOf(nearHalf, [](const uint8_t* pixel) { return pixel[2] > 1.5 * pixel[1]; }), 0.03);
}

TEST(Meadow, ATrailRecovers) {
  const std::string ball =
      "trample=[{visible=false,recovery=2,keys=[{time=0,position=[-2,0,0]},{time=1,position=[2,0,0]},{time=1.1,"
      "position=[50,0,0]}]}]";
  const Drawing trampled(kNearMeadow, {ball, "meadow.distance=12"});
  const Drawing untouched(kNearMeadow, {"meadow.distance=12"});
  const double fresh = meanDifference(trampled.image(35), untouched.image(35));
  EXPECT_GT(fresh, 2);
  EXPECT_LT(meanDifference(trampled.image(85), untouched.image(85)), 0.5 * fresh);
  EXPECT_TRUE(trampled.image(100) == untouched.image(100));
}

TEST(Light, ABallsShadowFallsAwayFromTheSun) {
  // From above, with the sun 45 degrees up toward +x, the shadow's middle is one radius toward -x.
  const Image image = Drawing(R"(
    technique = "terrain"
    output = { width = 200, height = 200 }
    camera = { elevation = 90, distance = 50, fov = 11.42, target = [0, 0, 0] }
    light = { azimuth = 90, elevation = 45 }
    terrain = { dark_color = [0.5, 0.5, 0.5], light_color = [0.5, 0.5, 0.5] }
    trample = [{ radius = 1 }])")
                          .image();
  const auto greenAt = [&](double x) { return image.pixel(100 + int(20 * x), 100)[1]; };
  EXPECT_LT(greenAt(-2), 0.85 * greenAt(2));
  EXPECT_GT(greenAt(-3), 0.85 * greenAt(2));
}

TEST(Ground, NoHillIsSteeperThanItsBound) {
  Field field = seededField(3);
  field.perPass.land.hills.cellsPerMetre = 1;
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    const shader::scalar::Real2 place(float(random() % 20'000) / 1000, float(random() % 20'000) / 1000);
    const auto relief = field.reliefAt(place);
    ASSERT_LE(std::hypot(relief.y, relief.z), Field::kSteepestHill);
    ASSERT_NEAR(
        (field.reliefAt({place.x + 0.002f, place.y}).x - field.reliefAt({place.x - 0.002f, place.y}).x) / 0.004f,
        relief.y, 0.02);
    ASSERT_NEAR(
        (field.reliefAt({place.x, place.y + 0.002f}).x - field.reliefAt({place.x, place.y - 0.002f}).x) / 0.004f,
        relief.z, 0.02);
  }
}

TEST(Ground, MapsPlacePlantsAndLiftTheCamera) {
  Drawing drawing(R"(
    technique = "blades"
    output = { width = 100, height = 100, view = "heat" }
    camera = { elevation = 90, distance = 50, target = [0, 0, 0], follow_ground = true }
    ground = { hills = 10, height_map = "height.png", density_map = "density.png" })");
  const GroundSettings& ground = drawing.scene.surroundings.ground;
  drawing.pictures.grey[ground.heightMap.path] = std::make_shared<const GreyImage>(GreyImage{1, 1, {0.2f}});
  GreyImage topLeft{64, 64, std::vector<float>(4096)};
  for (int row = 0; row < 32; ++row) std::fill_n(&topLeft.values[size_t(row) * 64], 32, 1.0f);
  drawing.pictures.grey[ground.densityMap.path] = std::make_shared<const GreyImage>(topLeft);

  shader::PassConstants perPass{};
  std::memcpy(&perPass, drawing.frame().passes.back().constants.data(), sizeof perPass);
  EXPECT_FLOAT_EQ(perPass.camera.eye.y, 52);
  const Image heat = drawing.image();
  std::array<int, 4> quarters{};
  for (int y = 0; y < 100; ++y) {
    for (int x = 0; x < 100; ++x)
      quarters[y / 50 * 2 + x / 50] += std::abs(x - 50) > 4 && std::abs(y - 50) > 4 ? heat.pixel(x, y)[0] : 0;
  }
  EXPECT_GT(quarters[0], 10'000);
  EXPECT_EQ(quarters[1] + quarters[2] + quarters[3], 0);
}

TEST(Ground, NothingGrowsPastTheSlopeLimit) {
  const Drawing drawing(kNearMeadow, {"ground.hill_size=12", "ground.hills=5", "ground.max_slope=15",
                                      "meadow.density=0.1", "camera.distance=9"});
  std::array<int, 2> plants{};
  forEachStalk(drawing.frame(), [&](StalkProgram& /*program*/, const auto& stalk) {
    const bool steep = std::hypot(stalk.lighting.x, stalk.lighting.y) > 0.2681f;
    ++plants[steep ? 1 : 0];
    EXPECT_TRUE(!steep || stalk.size == 0);
  });
  EXPECT_GT(std::min(plants[0], plants[1]), 100);
}

TEST(Shaders, TheirSineMatchesTheCLibrary) {
  Field field{};
  for (int step = -4096; step <= 4096; ++step) {
    const float turns = float(step) / 2048;
    ASSERT_NEAR(field.sinTurns(turns), std::sin(6.283185307179586 * turns), 3e-7);
    ASSERT_NEAR(field.cosTurns(turns), std::cos(6.283185307179586 * turns), 3e-7);
  }
}

}  // namespace sward::test
