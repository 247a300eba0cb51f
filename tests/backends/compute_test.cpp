#include <gmock/gmock.h>

#include <string>

#include "render/gpu/gpu_device.h"
#include "support/backends.h"
#include "support/shell.h"

namespace sward::test {
namespace {

TEST(ComputeRasteriser, IsForDataCentreChipsAndNotForTheirNamesakes) {
  for (const char* name : {"NVIDIA H100 80GB HBM3", "NVIDIA H200", "NVIDIA A100-SXM4-80GB", "NVIDIA GH200 480GB"}) {
    EXPECT_TRUE(isBuiltToCompute(name)) << name;
  }
  for (const char* name : {"NVIDIA RTX A1000", "NVIDIA A10", "NVIDIA A40", "NVIDIA L40S", "NVIDIA ", "H100", ""}) {
    EXPECT_FALSE(isBuiltToCompute(name)) << name;
  }
}

class ComputedPictures : public testing::Test {
 protected:
  ComputedPictures() {
    folder.write("draw", "SWARD_VULKAN_RASTERISER=$1 " + swardCommand("vulkan") + " a.toml \"${@:2}\"");
  }

  Outcome run(const std::string& scene, const std::string& commands) const {
    folder.write("a.toml", "output.width = 97\noutput.height = 55\ncamera.speed = 200\n" + scene);
    return folder.run(commands);
  }

  // The last frame is drawn twice: after others, and alone.
  void expectAgreementAndRepeats(const std::string& scene) const {
    const Outcome outcome = run(scene, R"(
      sward render a.toml --backend cpu --frames 0-1 -o 'cpu/{variant}-#.png' &&
      bash draw compute --frames 0-1 -o 'gpu/{variant}-#.png' && sward diff cpu gpu --tolerance gpu &&
      bash draw compute --frames 1 -o 'again/{variant}-#.png' && rm gpu/*-0.png && sward diff gpu again)");
    EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
  }

  Folder folder;
};

TEST_F(ComputedPictures, OfTheClassicsAgreeWithTheCpuFromOutsideAndInsideTheGrass) {
  expectAgreementAndRepeats(R"(blades.count = 3000
    [sweep]
    technique = ['shell', 'billboard', 'terrain', 'blades']
    'camera.distance' = [1, 30])");
}

TEST_F(ComputedPictures, OfCoveringCardsAgreeWithTheCpuUnderASkyAndSupersampled) {
  expectAgreementAndRepeats(R"(technique = 'billboard'
    billboard = {count = 500, alpha = 'coverage'}
    camera.elevation = 5
    sky.enabled = true
    output.supersample = 2)");
}

// Here the sky is drawn last, not first.
TEST_F(ComputedPictures, OfHillsUnderASkyAgreeWithTheCpu) {
  expectAgreementAndRepeats("technique = 'terrain'\nground.hills = 2\ncamera.elevation = 10\nsky.enabled = true\n");
}

// Hills and seed heads would only make lavapipe compile for a minute.
TEST_F(ComputedPictures, OfAShadowedMeadowAgreeWithTheCpu) {
  expectAgreementAndRepeats(R"(technique = 'meadow'
    meadow = {density = 0.1, detail = 0.3, kinds = [{}]}
    ground.hills = 0
    light.cloud_shadows = 0)");
}

// The room goes by the count of pixels, and a single row is cut into the most pieces for that count.
TEST_F(ComputedPictures, LoseNoTriangleWhenTheRoomForJobsRunsOut) {
  const std::string scene = R"(technique = 'shell'
    shell = {layers = 256, extent = 1000}
    camera.fov = 1
    camera.distance = 10
    camera.elevation = 60)";
  const Outcome outcome = run(scene, R"(
    set -- --set output.width=1024 --set output.height=1 --set output.samples=1
    sward render a.toml "$@" --backend cpu -o cpu.png && bash draw compute "$@" -o gpu.png &&
    sward diff cpu.png gpu.png --tolerance gpu)");
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
}

// The two rasterisers round differently, which shows which one drew.
TEST_F(ComputedPictures, AreOfOpaquePassesOnly) {
  const std::string compare = "bash draw compute -o a.png && bash draw graphics -o b.png && sward diff a.png b.png";
  const std::string cards = "technique = 'billboard'\nbillboard.count = 500\n";
  EXPECT_EQ(run(cards, compare).exitCode, 1);
  EXPECT_EQ(run(cards + "billboard.alpha = 'blend'\n", compare).exitCode, 0);
}

TEST_F(ComputedPictures, AreRefusedWhenTheVariableIsMistyped) {
  const Outcome outcome = run("technique = 'terrain'\n", "bash draw fast -o a.png");
  EXPECT_EQ(outcome.exitCode, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("must be compute or graphics"));
}

}  // namespace
}  // namespace sward::test
