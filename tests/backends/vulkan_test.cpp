#include <gmock/gmock.h>

#include <string>

#include "support/backends.h"
#include "support/shell.h"

namespace sward::test {
namespace {

constexpr const char* kSmallMovingScene =
    "sky.enabled = true\ncamera.elevation = 5\ntechnique = 'hybrid'\nhybrid.count = 300\ntime.frames = "
    "12\ncamera.speed = 200\n"
    "output.width = 50\noutput.height = 30\n";

// Twelve frames go through the bands of depth more than twice, and the last alone starts on the first.
TEST(Vulkan, TheWaysOfASlowRasterGiveTheSamePicturesWhateverCameBefore) {
  const Folder folder;
  folder.write("a.toml", kSmallMovingScene);
  folder.write("render", swardCommand("vulkan") + " a.toml \"$@\"");
  const Outcome outcome = folder.run(R"(
    bash render -o 'usual/##.png' && export SWARD_VULKAN_SLOW_RASTER=1 && bash render -o 'slow/##.png' &&
    bash render --frames 8 -o alone.png && sward diff usual slow --tolerance gpu && sward diff slow/08.png alone.png)");
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
}

TEST(Vulkan, OneDeviceDrawsVariantsOfManySizesAsEachWouldBeDrawnAlone) {
  const Folder folder;
  folder.write("a.toml", kSmallMovingScene);
  const std::string vary = " a.toml --vary output.width=9,50,64 --vary hybrid.count=300,40000 --frames 0-5";
  const Outcome outcome = folder.run(
      swardCommand("vulkan") + vary + " -o 'gpu/{variant}-#.png' && " + swardCommand("vulkan") +
      " a.toml --set hybrid.count=40000 --frames 3 -o alone.png" + " && sward diff gpu/*40000*=50-3.png alone.png");
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
}

}  // namespace
}  // namespace sward::test
