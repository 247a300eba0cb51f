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

// The counts take 2.3 GB, which is past some software drivers' memory. The layers would abort at such a request.
TEST(Vulkan, IsNotAskedForMoreThanItsMemoryHolds) {
  const Folder folder;
  folder.write("a.toml", "technique = 'terrain'\nterrain.extent = 0\noutput = { width = 12000, height = 12000 }");
  // Newer layers also advise against a size that is allowed.
  const Outcome outcome = folder.run("VK_LAYER_MESSAGE_ID_FILTER=UNASSIGNED-vkAllocateMemory-maxMemoryAllocationSize " +
                                     swardCommand("vulkan") + " a.toml --set output.view=overdraw -o - >/dev/null");
  if (outcome.exitCode == 0) return;
  EXPECT_EQ(outcome.exitCode, 3);
  EXPECT_THAT(outcome.err,
              testing::ContainsRegex("2304 MB in one piece is more than the device holds|OutOfDeviceMemory"));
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
