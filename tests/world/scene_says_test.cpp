// What is drawn is what the scene says.
#include <gtest/gtest.h>

#include <cmath>

#include "drawing.h"

namespace sward::test {
namespace {

constexpr const char* kThumbnail = "output = { width = 128, height = 72 }\n";

void giveMagenta(Drawing& drawing) {
  Image picture(2, 3);
  for (size_t index = 0; index < picture.bytes().size(); ++index) picture.bytes()[index] = index % 4 == 1 ? 0 : 255;
  drawing.pictures.color["picture"] = std::make_shared<const Image>(picture);
}

double magentaShare(const Image& image) {
  return shareOf(image, [](const uint8_t* pixel) { return pixel[0] > pixel[1] + 10 && pixel[2] > pixel[1] + 10; });
}

TEST(OwnPictures, ShowOnTheGroundOfEveryTechniqueAndOnTheCardsOfLod) {
  for (const std::string technique :
       {"shell", "billboard", "terrain", "hybrid", "blades", "raymarch", "lod", "meadow"}) {
    Drawing drawing(kThumbnail,
                    {"technique=" + technique, "terrain.texture=picture", "camera.elevation=80", "meadow.density=0.1"});
    giveMagenta(drawing);
    EXPECT_GT(magentaShare(drawing.image()), 0.2) << technique;
  }
  Drawing cards(kThumbnail, {"technique=lod", "billboard.texture=picture"});
  giveMagenta(cards);
  EXPECT_GT(magentaShare(cards.image()), 0.05);
}

TEST(OwnPictures, StayPutOnEndlessGroundAsTheCameraTravels) {
  // The two cameras are a hair apart, on either side of where the shaders' origin jumps.
  std::vector<Image> images;
  for (const std::string target : {"[0, 0, 7.9999]", "[0, 0, 8.0001]"}) {
    Drawing drawing(kThumbnail, {"technique=lod", "lod={blade_density=0, card_density=0}", "terrain.texture=picture",
                                 "camera.elevation=90", "camera.target=" + target});
    Image picture(5, 7);
    for (size_t index = 0; index < picture.bytes().size(); ++index)
      picture.bytes()[index] = index % 4 == 3 ? 255 : uint8_t(index * 53);
    drawing.pictures.color["picture"] = std::make_shared<const Image>(picture);
    images.push_back(drawing.image());
  }
  EXPECT_LT(meanDifference(images[0], images[1]), 0.5);
}

TEST(Background, ASkyThatTheSceneDidNotAskForGivesWay) {
  const auto corner = [](const std::vector<std::string>& keys) {
    const Image image = Drawing(std::string(kThumbnail) + "technique = 'meadow'", keys).image();
    EXPECT_EQ(image.pixel(64, 71)[3], 255);
    return std::vector<int>(image.pixel(0, 0), image.pixel(1, 0));
  };
  EXPECT_EQ(corner({"output.background=transparent"}), (std::vector{0, 0, 0, 0}));
  EXPECT_EQ(corner({"output.background=#f00"}), (std::vector{255, 0, 0, 255}));
  EXPECT_EQ(corner({"output.background=transparent", "sky={}"}), corner({}));
}

TEST(Background, HazeBeforeATransparentOneIsTransparent) {
  const Image image = Drawing(kThumbnail, {"technique=terrain", "output.background=transparent", "fog.distance=20",
                                           "camera={elevation=90, target=[0,0,0]}"})
                          .image();
  EXPECT_NEAR(image.pixel(64, 36)[3], 255 * std::exp(-1), 3);
}

TEST(Seeds, ThatDifferOnlyInTheirTopBitsGrowUnrelatedFields) {
  const auto field = [](int seed) {
    return Drawing(kThumbnail, {"technique=blades", "seed=" + std::to_string(seed)}).image();
  };
  const double unrelated = meanDifference(field(1), field(1000));
  for (const int top : {1, 2, 3})
    EXPECT_NEAR(meanDifference(field(1), field(1 + (top << 29))), unrelated, 0.1 * unrelated);
}

TEST(WideLens, LeavesBladesAtTheSidesAsThinAsInTheMiddle) {
  const Image image = Drawing(R"(
    technique = "meadow"
    output = { width = 960, height = 540, view = "heat" }
    camera = { fov = 120, elevation = 0, target = [0, 0.3, 0] }
    ground.enabled = false
    gust.enabled = false
    meadow = { distance = 14, kinds = [{ density = 3, height = 1.5, width = 0.001, lean = 0 }] })")
                          .image();
  // Across the blades above the horizon, which are all as thin as may be drawn. The median, since some overlap.
  const auto usualWidth = [&](int left, int right) {
    std::vector<double> widths;
    for (int y = 240; y < 268; ++y) {
      double covered = 0;
      for (int x = left; x < right; ++x) {
        covered += image.pixel(x, y)[0] / 230.0;
        if (image.pixel(x, y)[0] == 0 && covered > 0) widths.push_back(std::exchange(covered, 0));
      }
    }
    std::ranges::sort(widths);
    return widths.at(widths.size() / 2);
  };
  EXPECT_LT(usualWidth(0, 160), 1.3 * usualWidth(380, 580));
  EXPECT_LT(usualWidth(800, 960), 1.3 * usualWidth(380, 580));
}

TEST(Trails, ThatHaveRisenStayUpWhenRecoverySlows) {
  const std::string rolled = std::string(kThumbnail) + R"(
    technique = "blades"
    camera = { elevation = 60, distance = 8, speed = 0 }
    time = { start = 10, frames = 1 }
    trample = [{ radius = 1, recovery = 1, keys = [{ time = 0, position = [-3, 0, 0] }, { time = 2, position = [30, 0, 0] }] }]
  )";
  EXPECT_TRUE(Drawing(rolled + "animate.trample.recovery = [[8, 1], [9, 100]]").image() == Drawing(rolled).image());
  EXPECT_FALSE(Drawing(rolled, {"trample.recovery=100"}).image() == Drawing(rolled).image());
}

}  // namespace
}  // namespace sward::test
