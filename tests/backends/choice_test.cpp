#include <gmock/gmock.h>

#include <string>

#include "render/gpu/gpu_device.h"
#include "support/backends.h"
#include "support/shell.h"

namespace sward::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Device, IsFoundByNumberOrByPartOfItsName) {
  const std::vector<GpuDevice> devices{{.name = "Card 4090 Ti"}, {.name = "Card 4090"}, {.name = "Card 4090"}};
  EXPECT_EQ(findDevice(devices, "2"), &devices[2]);
  EXPECT_EQ(findDevice(devices, "4090"), devices.data());
  EXPECT_EQ(findDevice(devices, "card 4090"), &devices[1]);
  EXPECT_EQ(findDevice(devices, "TI"), devices.data());
  EXPECT_EQ(findDevice(devices, "4"), nullptr);
  EXPECT_EQ(findDevice(devices, "other"), nullptr);
}

class BackendChoice : public testing::Test {
 protected:
  // Whatever GPU this machine has, the loader sees only these drivers. Older loaders know only the second variable.
  Outcome withDrivers(const std::string& files, const std::string& command) const {
    folder.write("a.toml", "technique = 'terrain'\noutput.width = 16\noutput.height = 16\n");
    return folder.run("files=$(echo " + files +
                      " | tr ' ' :); export VK_DRIVER_FILES=$files VK_ICD_FILENAMES=$files; " + command);
  }
  Outcome withLavapipe(const std::string& command) const {
    return withDrivers("/usr/share/vulkan/icd.d/lvp_icd*.json", command);
  }

  Folder folder;
};

TEST_F(BackendChoice, TheListSaysWhatWorksAndWhyTheRestDoesNot) {
  const Outcome listed = withLavapipe("sward backends");
  EXPECT_EQ(listed.exitCode, 0);
  EXPECT_THAT(listed.out, ContainsRegex("vulkan +0: llvmpipe[^\n]*, software\n"));
  EXPECT_THAT(listed.out, ContainsRegex("d3d11 +unavailable: it needs Windows\n"));
  EXPECT_THAT(listed.out, ContainsRegex("auto +takes cpu\n"));
  EXPECT_THAT(withDrivers("absent.json", "sward backends").out, ContainsRegex("vulkan +unavailable: no Vulkan driver"));
}

TEST_F(BackendChoice, AutoPassesOverASoftwareDriverAndSaysWhatItTook) {
  const Outcome rendered = withLavapipe("sward render a.toml -o a.png");
  EXPECT_EQ(rendered.exitCode, 0) << rendered.err;
  EXPECT_THAT(rendered.err, HasSubstr("cpu"));
  EXPECT_THAT(rendered.err, testing::Not(HasSubstr("vulkan")));
}

TEST_F(BackendChoice, NamingASoftwareDeviceOrItsBackEndTakesIt) {
  for (const std::string options : {"--device LLVMpipe", "--device 0", "--backend vulkan"}) {
    const Outcome rendered = withLavapipe("sward render a.toml -o a.png --stats stats.json " + options);
    EXPECT_EQ(rendered.exitCode, 0) << rendered.err;
    EXPECT_THAT(folder.read("stats.json"), HasSubstr("llvmpipe"));
  }
}

TEST_F(BackendChoice, ANamedBackEndOrDeviceNeverFallsBack) {
  const auto expectRefusal = [&](const Outcome& outcome, const std::string& message) {
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.png"));
  };
  const std::string render = "sward render a.toml -o a.png ";
  expectRefusal(withDrivers("absent.json", render + "--backend vulkan"), "no Vulkan driver");
  expectRefusal(withLavapipe(render + "--backend d3d11"), "it needs Windows");
  expectRefusal(withLavapipe(render + "--device voodoo"), "no device 'voodoo'; it has\n  0: llvmpipe");
  expectRefusal(withLavapipe(render + "--backend cpu --device 0"), "the cpu back end has no device '0' here; it has ");
}

// Otherwise the picture tests could pass without the layers having looked.
TEST_F(BackendChoice, ValidationFailsWhereTheLayersAreMissing) {
  const Outcome rendered = withLavapipe("VK_LAYER_PATH=. " + swardCommand("vulkan") + " a.toml -o a.png");
  EXPECT_NE(rendered.exitCode, 0);
  EXPECT_THAT(rendered.err, HasSubstr("validation layers are not installed"));
}

}  // namespace
}  // namespace sward::test
