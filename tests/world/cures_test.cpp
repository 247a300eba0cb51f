#include <gtest/gtest.h>

#include <cmath>

#include "drawing.h"
#include "world/views.h"

namespace sward::test {
namespace {

const std::string kSlowTurn = "output = { width = 480, height = 270 }\nwind.strength = 0\ncamera.speed = 1";

double cardCover(std::vector<std::string> overrides, const std::vector<std::string>& card) {
  overrides.insert(overrides.end(), card.begin(), card.end());
  return meanOf(Drawing(R"(
    technique = "billboard"
    output = { width = 480, height = 270, background = "transparent" }
    camera = { distance = 70, elevation = 30 }
    terrain.extent = 0
    billboard.count = 300)",
                        overrides)
                    .image(),
                3);
}

}  // namespace

TEST(Cards, CoverageMipmapsKeepTheCoverOfDistantCards) {
  for (const std::vector<std::string>& card :
       {std::vector<std::string>{}, {"billboard.card.strokes=6", "billboard.card.stroke_width=0.25"}}) {
    const double truth = cardCover({"output.supersample=4"}, card);
    const double error = std::abs(cardCover({"billboard.mipmaps=coverage"}, card) / truth - 1);
    const double plainError = std::abs(cardCover({"billboard.mipmaps=plain"}, card) / truth - 1);
    EXPECT_LT(error, 0.15);
    EXPECT_LT(error, plainError);
  }
}

TEST(Cards, CoverageMipmapsHalveTheFlicker) {
  const double ratio = flicker(Drawing(kSlowTurn, {"technique=billboard", "billboard.mipmaps=coverage"}), 8) /
                       flicker(Drawing(kSlowTurn, {"technique=billboard"}), 8);
  EXPECT_LE(ratio, 0.5);
}

TEST(Cards, CrossedOnesShowFromAbove) {
  const std::vector<std::string> above{"camera.elevation=90", "camera.distance=400", "camera.fov=8", "wind.strength=0"};
  EXPECT_GT(cardCover({"billboard.shape=star"}, above), 1.5 * cardCover({"billboard.shape=facing"}, above));
}

TEST(Cards, SmoothEdgesHavePartialAlpha) {
  const auto partial = [](const std::string& alpha) {
    const Drawing card(R"(
      technique = "billboard"
      output = { width = 200, height = 200, background = "transparent" }
      camera = { distance = 3, elevation = 0 }
      terrain.extent = 0
      billboard = { count = 1, radius = 0, card = { taper = 1, strokes = 5, stroke_width = 0.5 } })",
                       {"billboard.alpha=" + alpha});
    return shareOf(card.image(), [](const uint8_t* pixel) { return pixel[3] > 0 && pixel[3] < 255; });
  };
  EXPECT_GT(partial("coverage"), 10 * partial("test") + 0.001);
  EXPECT_GT(partial("blend"), 10 * partial("test") + 0.001);
}

TEST(Cards, SortedBlendingOfAnOpaqueCardIsTheDepthTestsPicture) {
  const auto drawn = [](const std::string& alpha) {
    Drawing drawing(kSlowTurn, {"technique=billboard", "billboard.count=2000", "billboard.texture=white.png",
                                "billboard.alpha=" + alpha});
    Image white(1, 1);
    std::fill(white.bytes().begin(), white.bytes().end(), 255);
    drawing.pictures.color[drawing.scene.plants.billboard.texture.path] = std::make_shared<const Image>(white);
    return drawing.image();
  };
  EXPECT_LT(meanDifference(drawn("blend"), drawn("test")), 0.01);
}

TEST(Cards, ThinningCutsOverdrawButKeepsTheCover) {
  const std::vector<std::string> field{"billboard.count=12000", "camera.distance=35", "camera.elevation=10"};
  EXPECT_NEAR(cardCover({"billboard.thinning=15"}, field) / cardCover({}, field), 1, 0.1);
  const auto overdraw = [&](std::vector<std::string> overrides) {
    overrides.insert(overrides.end(), {"technique=billboard", "camera.distance=35", "camera.elevation=10"});
    return meanOf(Drawing(kSlowTurn, overrides).overdraw(), 0);
  };
  EXPECT_LT(overdraw({"billboard.thinning=15"}), 0.75 * overdraw({}));
}

TEST(Terrain, BakingCutsTheFlickerAndKeepsThePicture) {
  const Drawing plain(kSlowTurn, {"technique=terrain"});
  const Drawing baked(kSlowTurn, {"technique=terrain", "terrain.baked=true"});
  const double ratio = flicker(baked, 8) / flicker(plain, 8);
  EXPECT_LE(ratio, 0.6);
  EXPECT_LT(meanDifference(baked.image(), Drawing(kSlowTurn, {"technique=terrain", "output.supersample=4"}).image()),
            1.5);
}

TEST(Shells, FinsBringALowViewCloserToManyLayers) {
  const std::string low = "technique = 'shell'\noutput = { width = 480, height = 270 }\ncamera.elevation = 2";
  const Image many = Drawing(low, {"shell.layers=256"}).image();
  const double with = meanDifference(Drawing(low, {"shell.fins=true"}).image(), many);
  const double without = meanDifference(Drawing(low).image(), many);
  EXPECT_LT(with, without);
}

// One layer from above: each discard keeps a share that follows from the keys.
TEST(Shells, EachStageKeepsItsShareOfALayer) {
  const auto kept = [](const std::string& stage, int layer) {
    return meanOf(Drawing(R"(
      technique = "shell"
      output = { width = 500, height = 500, background = "transparent" }
      camera = { elevation = 90, distance = 50 }
      terrain.extent = 0)",
                          {"shell.stage=" + stage, "shell.only_layer=" + std::to_string(layer)})
                      .image(),
                  3) /
           255;
  };
  EXPECT_EQ(kept("solid", 18), 1);
  EXPECT_NEAR(kept("density", 18), 0.55, 0.015);
  EXPECT_NEAR(kept("height", 18), 0.55 * (1 - 0.75) / 0.55, 0.015);
  EXPECT_NEAR(kept("cone", 0), 0.55 * 3.1416 * 0.3 * 0.3, 0.005);
}

TEST(Raymarch, MeetsTheStrandsThatManyLayersShow) {
  const std::string scene = "output = { width = 320, height = 180 }\ncamera.distance = 9";
  const Image many = Drawing(scene, {"technique=shell", "shell.layers=256"}).image(20);
  EXPECT_LT(meanDifference(Drawing(scene, {"technique=raymarch"}).image(20), many),
            0.5 * meanDifference(Drawing(scene, {"technique=shell"}).image(20), many));
}

TEST(Scatter, RaisingTheCountAddsPlantsAndMovesNone) {
  for (const std::string key : {"blades.count", "billboard.count", "meadow.density"}) {
    const std::string technique = key.substr(0, key.find('.'));
    const auto heat = [&](const std::string& value) {
      // With this much detail no plant thins out, so none grows back either.
      return Drawing("output = { width = 240, height = 135, view = 'overdraw' }\nmeadow = { distance = 9, detail = 3 }",
                     {"technique=" + technique, key + "=" + value, "camera.elevation=30", "camera.distance=3"})
          .overdraw();
    };
    const Image fewer = heat(technique == "meadow" ? "0.05" : "4000");
    const Image more = heat(technique == "meadow" ? "0.07" : "5000");
    int lost = 0;
    for (int y = 0; y < fewer.height(); ++y) {
      for (int x = 0; x < fewer.width(); ++x) lost += overdrawAt(more, x, y) < overdrawAt(fewer, x, y) ? 1 : 0;
    }
    EXPECT_EQ(lost, 0) << key;
    EXPECT_GT(meanOf(more, 0), 1.03 * meanOf(fewer, 0)) << key;
  }
}

}  // namespace sward::test
