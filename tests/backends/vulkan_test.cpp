#include <gmock/gmock.h>

#include <cstdlib>
#include <string>

#include "core/error.h"
#include "render/vulkan/device.h"
#include "support/backends.h"
#include "support/shell.h"

namespace sward::test {
namespace {

constexpr const char* kSmallMovingScene =
    "sky.enabled = true\ncamera.elevation = 5\ntechnique = 'hybrid'\nhybrid.count = 300\ntime.frames = "
    "12\ncamera.speed = 200\n"
    "output.width = 50\noutput.height = 30\n";

// The validation layers would end the program at such a request.
TEST(Vulkan, IsNotAskedForMoreThanItsMemoryHolds) {
  setenv("SWARD_VULKAN_VALIDATION", "1", 1);
  const auto instance = std::make_shared<vulkan::Instance>();
  const vulkan::Device device(instance, instance->handle.enumeratePhysicalDevices().back());
  vk::DeviceSize largest = 0;
  for (const vk::MemoryHeap& heap : device.memoryProperties.memoryHeaps) largest = std::max(largest, heap.size);
  const auto allocate = [&](vk::DeviceSize bytes) {
    device.allocate({.size = bytes, .memoryTypeBits = ~0U}, vulkan::Memory::device);
  };
  EXPECT_NO_THROW(allocate(1 << 20));
  EXPECT_THAT([&] { allocate(largest + 1); },
              testing::ThrowsMessage<RunError>(testing::HasSubstr("in one piece is more than the device holds")));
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
