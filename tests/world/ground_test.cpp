// Plants, shells, shadows and the drawn surface agree on where the ground is.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

#include "drawing.h"

namespace sward::test {
namespace {

// `heightAt` takes metres from the middle, and gives the map's value.
void giveMap(Drawing& drawing, int width, int height, const std::function<double(double x, double z)>& heightAt) {
  const double texel = drawing.scene.surroundings.ground.mapSize / width;
  GreyImage map{width, height};
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column)
      map.values.push_back(float(heightAt((column + 0.5 - width / 2.0) * texel, (height / 2.0 - row - 0.5) * texel)));
  }
  drawing.pictures.grey["map"] = std::make_shared<const GreyImage>(std::move(map));
}

double furrows(double x, double /*z*/) { return 0.5 + 0.5 * std::sin(2 * std::numbers::pi * x); }

// Rough at every scale, as real land is.
double rugged(double x, double z) {
  double height = 0.5;
  for (int octave = 0; octave < 7; ++octave) {
    const double frequency = 0.1 * std::pow(2.1, octave);
    height += 0.25 * std::pow(0.55, octave) * std::sin(frequency * x + 2 * std::sin(frequency * z + octave));
  }
  return std::round(255 * height) / 255;
}

double redShare(const Image& image) {
  return shareOf(image, [](const uint8_t* pixel) { return pixel[0] > 20 && pixel[2] < 128; });
}

constexpr const char* kRedOnBlue = R"(
  output = { width = 320, height = 240, samples = 1, background = "#00f" }
  terrain = { soil_color = "#00f", soil_edge_color = "#00f" }
  wind.strength = 0
)";

TEST(DrawnGround, BuriesNoPlantFromAnyDistance) {
  for (const auto& [distance, fov] : {std::pair(3, 45.0), std::pair(30, 5.0), std::pair(140, 1.0)}) {
    for (const auto land : {furrows, rugged, static_cast<double (*)(double, double)>(nullptr)}) {
      // From along the furrows, and above any slope, ground can hide a blade only by lying over it.
      Drawing drawing(kRedOnBlue,
                      {"technique=blades",
                       "blades={count=3000, radius=2, height=0.1, width=0.03, root_color='#f00', tip_color='#f00'}",

                       fmt::format("camera={{elevation=65, target=[0,0.3,0], distance={}, fov={}}}", distance, fov),
                       land ? "ground={height_map='map', map_size=32, hills=0.5}" : "ground={hills=1, hill_size=2}"});
      if (land == rugged) drawing.scene.surroundings.ground.hills = 2;
      if (land) giveMap(drawing, 512, 512, land);
      const double withGround = redShare(drawing.image());
      drawing.scene.plants.terrain.extent = 0;
      const double without = redShare(drawing.image());
      ASSERT_GT(without, 0.02);
      EXPECT_GT(withGround / without, 0.98) << "from " << distance << " m";
    }
  }
}

TEST(DrawnGround, HasNoCracks) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 12; ++trial) {
    Drawing drawing(
        "technique = 'lod'\noutput = { width = 320, height = 240, background = '#f00' }\nlod = { blade_density = 0, "
        "card_density = 0 }",
        {fmt::format("ground={{height_map='map', map_size={}, hills=6}}", 50 + random() % 40),
         fmt::format("camera={{elevation={}, azimuth={}, distance={}, target=[{},3,0]}}", 50 + random() % 40,
                     random() % 360, 12 + random() % 40, random() % 50)});
    giveMap(drawing, 300, 217, [](double x, double z) { return x + z > 0 ? rugged(x, z) : 0.5; });
    const Image image = drawing.image();
    EXPECT_EQ(shareOf(image, [](const uint8_t* pixel) { return pixel[0] > pixel[1]; }), 0) << trial;
  }
}

TEST(DrawnGround, NeverShowsThroughTheBaseOfShells) {
  const auto dome = [](double x, double z) { return std::sqrt(std::max(1 - (x * x + z * z) / 36, 0.0)); };
  for (const char* camera :
       {"camera={elevation=60, distance=14, fov=35}", "camera={elevation=40, distance=150, fov=4}"}) {
    for (const char* ground : {"ground={height_map='map', map_size=20, hills=6}", "ground={hills=5, hill_size=5}"}) {
      Drawing drawing(kRedOnBlue,
                      {"technique=shell",
                       "shell={base=true, layers=4, height=0.1, root_color='#f00', tip_color='#f00'}", camera, ground});
      giveMap(drawing, 256, 256, dome);
      EXPECT_EQ(redShare(drawing.image()), 1) << camera << ground;
    }
  }
}

TEST(DrawnGround, ACardsFootFollowsASlope) {
  Drawing drawing(kRedOnBlue, {"technique=billboard", "billboard={count=1, radius=0, texture='card'}",
                               "terrain.extent=0", "ground={height_map='map', map_size=10, hills=10}",
                               "camera={elevation=0, distance=100, fov=1, target=[0,5.3,0]}"});
  giveMap(drawing, 10, 10, [](double x, double /*z*/) { return 0.5 + 0.1 * x * std::tan(std::numbers::pi / 6); });
  Image card(1, 1);
  std::ranges::copy(std::array<uint8_t, 4>{255, 0, 0, 255}, card.pixel(0, 0));
  drawing.pictures.color["card"] = std::make_shared<const Image>(card);
  const Image image = drawing.image();
  const double pixel = 2 * 100 * std::tan(std::numbers::pi / 360) / 240;
  for (const int x : {105, 160, 215}) {
    int foot = 239;
    while (foot > 0 && image.pixel(x, foot)[0] == 0) --foot;
    EXPECT_NEAR(0.3 - (foot + 1 - 120) * pixel, (x + 0.5 - 160) * pixel * std::tan(std::numbers::pi / 6), pixel) << x;
  }
}

TEST(DrawnGround, AMapsTexelsAreSquare) {
  Drawing drawing(kRedOnBlue,
                  {"technique=shell", "shell={stage='density', density=1, layers=1, cell_size=0.05, root_color='#f00'}",
                   "ground={density_map='map', map_size=16, hills=0}", "camera={elevation=90, target=[0,0,0]}"});
  giveMap(drawing, 256, 128, [](double x, double z) { return std::hypot(x, z) < 3 ? 1 : 0; });
  const double pixel = 2 * 20 * std::tan(27.5 * std::numbers::pi / 180) / 240;
  EXPECT_NEAR(redShare(drawing.image()) * 320 * 240 * pixel * pixel, std::numbers::pi * 9, 0.5);
}

// What the sun adds to the lower half of the picture.
double sunlightIn(Drawing& drawing) {
  const int middle = drawing.scene.output.height / 2;
  const double lit = meanOf(drawing.image(), 1, middle);
  const double intensity = std::exchange(drawing.scene.surroundings.light.intensity, 0);
  const double unlit = meanOf(drawing.image(), 1, middle);
  drawing.scene.surroundings.light.intensity = intensity;
  return lit - unlit;
}

TEST(HillShadows, ShadeAMeadowWhoseSunIsBehindAHill) {
  Drawing drawing(
      "technique = 'meadow'\nseed = 6\noutput = { width = 160, height = 90 }\nlight = { azimuth = 14, elevation = 1 }");
  EXPECT_LT(sunlightIn(drawing), 0.1);
  drawing.scene.surroundings.light.elevationDegrees = 25;
  EXPECT_GT(sunlightIn(drawing), 10);
}

TEST(HillShadows, OfAThinBankAreAsLongAsGeometrySays) {
  for (const char* technique : {"technique=terrain", "technique=meadow"}) {
    Drawing drawing(
        "output = { width = 64, height = 64 }\nlight = { azimuth = 0, cloud_shadows = 0 }\nfog.enabled = false",
        {technique, "ground={height_map='map', hills=4}", "camera={elevation=90, distance=3, fov=10, target=[0,0,0]}"});
    giveMap(drawing, 256, 256, [](double /*x*/, double z) { return z > 10 && z < 10.6 ? 1 : 0; });
    // Its top stands 21.8 degrees above the ground there, and 13 above the tallest plants.
    for (const double elevation : {1, 6, 11}) {
      drawing.scene.surroundings.light.elevationDegrees = elevation;
      EXPECT_EQ(sunlightIn(drawing), 0) << technique << " at " << elevation;
    }
    drawing.scene.surroundings.light.elevationDegrees = 25;
    EXPECT_GT(sunlightIn(drawing), 10) << technique;
  }
}

}  // namespace
}  // namespace sward::test
