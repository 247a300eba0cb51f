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
