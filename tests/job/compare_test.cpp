#include <nlohmann/json.hpp>

#include "job/plan/layout.h"
#include "program.h"
#include "scene/load/load.h"

namespace sward::test {
namespace {

class Compare : public Program {
 protected:
  static constexpr const char* kBare = "compare a.toml --set compare.labels=false -o - ";

  // Some columns of the first frame, which is 36 rows high.
  static std::string columns(const std::string& raw, size_t width, size_t left, size_t count) {
    std::string part;
    for (size_t y = 0; y < 36; ++y) part += raw.substr((y * width + left) * 4, count * 4);
    return part;
  }
};

TEST_F(Compare, AGridHoldsEachSceneAtTheSizeOfItsCell) {
  const std::string grid = outputOf(std::string(kBare) + "--vary seed=1,2 --frames 3");
  ASSERT_EQ(grid.size(), kFrameBytes);
  EXPECT_TRUE(columns(grid, 64, 0, 31) == outputOf("render a.toml -o - --frames 3 --set output.width=31"));
  EXPECT_TRUE(columns(grid, 64, 33, 31) ==
              outputOf("render a.toml -o - --frames 3 --set output.width=31 --set seed=2"));
}

TEST_F(Compare, AWipeFollowsItsAnimatedKey) {
  folder.write("a.toml", std::string(kScene) + "time.fps = 1\nanimate.compare.wipe = [[0, 0], [4, 1]]\n");
  const std::string wipe = outputOf(std::string(kBare) + "--vary seed=1,2 --layout wipe");
  folder.write("a.toml", std::string(kScene) + "time.fps = 1");
  const std::string first = outputOf("render a.toml -o -");
  const std::string second = outputOf("render a.toml -o - --set seed=2");
  EXPECT_TRUE(wipe.substr(0, kFrameBytes) == second.substr(0, kFrameBytes));
  EXPECT_TRUE(columns(wipe.substr(kFrameBytes), 64, 0, 15) == columns(first.substr(kFrameBytes), 64, 0, 15));
  EXPECT_EQ(columns(wipe.substr(kFrameBytes), 64, 15, 2), std::string(36 * 2 * 4, '\xff'));
  EXPECT_TRUE(columns(wipe.substr(kFrameBytes), 64, 17, 47) == columns(second.substr(kFrameBytes), 64, 17, 47));
  EXPECT_TRUE(wipe.substr(4 * kFrameBytes) == first.substr(4 * kFrameBytes));
}

TEST_F(Compare, ASequencePlaysTheScenesInTurn) {
  EXPECT_TRUE(outputOf(std::string(kBare) + "--vary time.frames=2,5,1 --layout sequence") ==
              outputOf("for last in 1 4 0; do render a.toml -o - --frames 0-$last; done"));
}

TEST_F(Compare, ASharedCaptionIsDrawnOnceAndAnOwnOneInItsPanel) {
  // Two equal scenes under a divider at the very edge look like one, unless the caption is drawn twice.
  const std::string caption = R"( --frames 0 --set 'caption=[{text="{shell.layers}", size=0.3}]' )";
  EXPECT_TRUE(outputOf(kBare + caption + "a.toml --layout wipe --set compare.wipe=1") ==
              outputOf("render a.toml -o -" + caption));
  const std::string inCell = outputOf("render a.toml -o - --set output.width=31" + caption);
  EXPECT_TRUE(columns(outputOf(kBare + caption + "--vary shell.layers=24,8"), 64, 0, 31) == inCell);
  const std::string shared = outputOf(kBare + caption + "--vary seed=1,2");
  const std::string none = outputOf(std::string(kBare) + "--frames 0 --vary seed=1,2");
  EXPECT_TRUE(columns(shared, 64, 0, 18) == columns(none, 64, 0, 18));
  EXPECT_TRUE(columns(shared, 64, 31, 2) != columns(none, 64, 31, 2));
}

TEST_F(Compare, IsStampedShardedAndAssembledLikeARender) {
  const std::string job = "compare a.toml --vary seed=1,2 --layout sequence ";
  succeed(job + "; " + job + "-o 'f/#.png' --shard 1/2; " + job + "-o 'f/#.png' --shard 2/2");
  succeed("sward assemble 'f/#.png' -o joined.mp4; cmp joined.mp4 out/a-compare.mp4");
  succeed("compare joined.mp4 -o again.mp4; cmp joined.mp4 again.mp4");
  expectRefusal("render joined.mp4", {"sward compare"});
}

TEST_F(Compare, ReportsCostAndQualityMetrics) {
  succeed(
      "compare a.toml a.toml --vary shell.layers=24,8 --set camera.elevation=90 --set camera.distance=5 -o c.png "
      "--report r");
  const auto variants = nlohmann::json::parse(folder.read("r/report.json"))["variants"];
  ASSERT_EQ(variants.size(), 4);
  EXPECT_EQ(variants[0]["overdraw"], 24);
  EXPECT_EQ(variants[1]["overdraw"], 8);
  EXPECT_EQ(variants[2]["ssim"], 1);
  EXPECT_LT(variants[1]["ssim"], 1);
  EXPECT_GT(variants[1]["milliseconds_per_frame"], 0);
  const std::string measured = outputOf(
      "render a.toml --vary shell.layers=24,8 --set camera.elevation=90 --set camera.distance=5 -o "
      "'{shell.layers}.png';"
      "ffmpeg -i 24.png -i 8.png -lavfi psnr -f null - 2>&1 | grep -oP 'average:\\K[0-9.]+'");
  EXPECT_NEAR(variants[1]["psnr"].get<double>(), std::stod(measured), 0.02);
}

TEST_F(Compare, RefusesWhatCannotBeLaidOut) {
  expectRefusal("compare a.toml", {"two or more"});
  expectRefusal("compare a.toml --vary seed=1,2,3 --layout wipe", {"wipe", "3"});
  expectRefusal("compare a.toml --vary time.fps=30,24", {"time.fps"});
  expectRefusal("compare a.toml --vary seed=1,2 --set output.width=2 --set compare.columns=2", {"does not fit"});
}

Names labelsFor(const std::vector<std::pair<std::string, std::string>>& filesAndTexts) {
  std::vector<Variant> variants;
  for (const auto& [file, text] : filesAndTexts) {
    for (Variant& variant : loadSceneText(text, file)) variants.push_back(std::move(variant));
  }
  std::vector<const Variant*> pointers;
  pointers.reserve(variants.size());
  for (const Variant& variant : variants) pointers.push_back(&variant);
  return panelLabels(pointers);
}

TEST(Labels, SayWhatDiffers) {
  EXPECT_EQ(labelsFor({{"a.toml", "sweep.technique = ['shell', 'meadow']"}}), (Names{"shell", "meadow"}));
  EXPECT_EQ(labelsFor({{"a.toml", "technique = 'shell'\nsweep = {seed = [3], shell.layers = [4, 8]}"}}),
            (Names{"shell.layers = 4", "shell.layers = 8"}));
  EXPECT_EQ(labelsFor({{"a.toml", "technique = 'shell'\nvariant = [{name = 'old'}, {name = 'new', seed = 2}]"}}),
            (Names{"old", "new"}));
  EXPECT_EQ(labelsFor({{"a.toml", "technique = 'shell'"}, {"b.toml", "technique = 'shell'\nseed = 2"}}),
            (Names{"a: seed = 1", "b: seed = 2"}));
  EXPECT_EQ(labelsFor({{"a.toml", "technique = 'shell'"}, {"b.toml", "technique = 'meadow'"}}), (Names{"a", "b"}));
}

TEST(Grid, CellsStayInsideAndApart) {
  for (size_t panels = 2; panels <= 40; ++panels) {
    for (const int width : {101, 320}) {
      std::vector<int> owners(size_t(width) * 181);
      for (const Cell& cell : gridCells(panels, width, 181, std::nullopt)) {
        ASSERT_TRUE(cell.left >= 0 && cell.left + cell.width <= width && cell.top >= 0 &&
                    cell.top + cell.height <= 181);
        for (int y = cell.top; y < cell.top + cell.height; ++y) {
          for (int x = cell.left; x < cell.left + cell.width; ++x) ++owners[y * width + x];
        }
      }
      EXPECT_EQ(*std::max_element(owners.begin(), owners.end()), 1) << panels;
    }
  }
}

}  // namespace
}  // namespace sward::test
