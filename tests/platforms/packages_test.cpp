#include <gmock/gmock.h>
#include <unistd.h>

#include "platforms/same_output.h"
#include "support/backends.h"

namespace sward::test {
namespace {

std::string portableSward() { return shellWord(SWARD_SOURCE_DIR "/build-portable/sward"); }
std::string package(const std::string& ending) { return shellWord(SWARD_SOURCE_DIR "/build-packages") + "/*" + ending; }
std::string asRoot() { return geteuid() == 0 ? "" : "sudo "; }

void expectFiles(const Folder& folder, const std::string& under, std::initializer_list<std::string> names) {
  for (const std::string& name : names) {
    EXPECT_EQ(folder.run(fmt::format("test -s {}/{}", under, name)).exitCode, 0) << name;
  }
}

// A new user's first two commands, with an empty folder mounted over the checkout and an empty environment.
void expectAnInstallationWorks(const Folder& folder, const std::string& prefix) {
  expectFiles(folder, prefix + "/share",
              {"sward/scenes/shell.toml", "sward/scene.schema.json", "man/man1/sward.1*", "zsh/*/_sward",
               "bash-completion/completions/sward", "fish/vendor_completions.d/sward.fish", "doc/sward/README.md",
               "doc/sward/docs/install.md"});
  folder.write("first-use", fmt::format("mount -t tmpfs none {}; sward=$(echo {}/bin/sward); umask 0\n"
                                        "$sward init -o a.toml; $sward render a.toml --set time.frames=2 {}",
                                        shellWord(SWARD_SOURCE_DIR), prefix, kSmall));
  const Outcome outcome = folder.run(asRoot() + "unshare --mount env -i bash -e first-use");
  EXPECT_EQ(outcome.exitCode, 0) << outcome.err;
  EXPECT_EQ(probed(folder, "out/a.mp4"), "h264,96,54,2\n");
}

TEST(Portable, GivesTheVerySamePixelsOnTheCpu) { expectTheSamePixelsAsThisBuild(portableSward()); }

TEST(Portable, WritesAndReadsEveryFormat) { expectEveryFormatWorks(portableSward()); }

TEST(Portable, StillOpensVulkan) {
  EXPECT_THAT(Folder().run(portableSward() + " backends").out, testing::ContainsRegex("vulkan +[0-9]: llvmpipe"));
}

TEST(Portable, RunsInARootThatHasOnlyTheCLibrary) {
  const Folder folder;
  folder.write("a.toml", "technique = 'blades'\ntime.frames = 3\n[[caption]]\ntext = 'Blades'\n");
  ASSERT_EQ(
      folder
          .run("cp " + portableSward() +
               " . && cp --parents $(ldd sward | grep -oE '/[^ ]*/(libc|libm|libmvec|ld-linux[^ ]*)\\.so[.0-9]*') .")
          .exitCode,
      0);
  const std::string sward = asRoot() + "chroot . /sward ";
  const Outcome rendered = folder.run(sward + "render a.toml -o a.mp4" + kSmall);
  EXPECT_EQ(rendered.exitCode, 0) << rendered.err;
  EXPECT_EQ(probed(folder, "a.mp4"), "h264,96,54,3\n");
  EXPECT_THAT(folder.run(sward + "backends").out, testing::HasSubstr("libvulkan.so.1, is not installed"));
}

TEST(Packages, CMakeInstallsAWorkingProgram) {
  const Folder folder;
  ASSERT_EQ(folder.run("cmake --install " + shellWord(SWARD_BINARY_DIR) + " --prefix \"$PWD/usr\"").exitCode, 0);
  expectAnInstallationWorks(folder, "usr");
}

TEST(Packages, CMakeRefusesByNameWhatIsTooOld) {
  const Folder folder;
  const std::string cmake = "cmake -G Ninja -S " + shellWord(SWARD_SOURCE_DIR);
  EXPECT_THAT(folder.run(cmake + " -B a -DCMAKE_CXX_COMPILER=g++ '-DCMAKE_CXX_FLAGS=-U__GNUC__ -D__GNUC__=11'").err,
              testing::HasSubstr("needs GCC 12 or later"));
  folder.write("old/libavformat.pc", "Name: libavformat\nDescription: FFmpeg 4.4\nVersion: 58.76.100\n");
  const Outcome ffmpeg = folder.run("PKG_CONFIG_PATH=$PWD/old " + cmake + " -B b 2>&1");
  EXPECT_NE(ffmpeg.exitCode, 0);
  EXPECT_THAT(ffmpeg.out, testing::HasSubstr("libavformat >= 59.27"));
  folder.write("old/toml++/impl/version.h", "#define TOML_LIB_MAJOR 3\n#define TOML_LIB_MINOR 0\n");
  EXPECT_THAT(folder.run(cmake + " -B b -DTOML_INCLUDE_DIR=$PWD/old").err,
              testing::HasSubstr("needs toml++ 3.3 or later"));
}

TEST(Packages, TheDebWorksAndDependsOnEveryLibraryThatItOpens) {
  const Folder folder;
  ASSERT_EQ(folder.run(fmt::format("apt-get --simulate install {0} && dpkg -x {0} .", package(".deb"))).exitCode, 0);
  expectAnInstallationWorks(folder, "usr");
  expectFiles(folder, "usr/share/doc/sward", {"copyright", "licences/fonts-dejavu.txt"});

  // The dynamic linker reports what the program itself asks for, at the start or later.
  const Outcome compared = folder.run(fmt::format(
      R"sh(LD_DEBUG=files usr/bin/sward render a.toml --backend cpu --set time.frames=1 {} -o b.mp4 2> log || exit
      for library in $(sed -nE 's#.*file=([^ ]+) .* by usr/bin/sward .*#\1#p' log); do
        owner=$(dpkg -S "*/$(dpkg-architecture -q DEB_HOST_MULTIARCH)/$library" | sed -n '1s/:.*//p')
        dpkg-deb -f {} Depends | grep -qwF "$owner" && echo "has $owner" || echo "lacks $owner"
      done)sh",
      kSmall, package(".deb")));
  EXPECT_THAT(compared.out, testing::HasSubstr("has libavformat")) << compared.err;
  EXPECT_THAT(compared.out, testing::Not(testing::HasSubstr("lacks")));
}

TEST(Packages, TheArchiveWorks) {
  const Folder folder;
  ASSERT_EQ(folder.run("tar -xf " + package(".tar.gz") + " && cmp sward-*/bin/sward " + portableSward()).exitCode, 0);
  expectAnInstallationWorks(folder, "sward-*");
  expectFiles(folder, "sward-*/share/doc/sward",
              {"LICENSE", "licences/x264.txt", "licences/tiff.txt", "licences/GPL-3"});
}

TEST(Packages, TheZipWorks) {
  const Folder folder;
  const Outcome outcome =
      folder.run(fmt::format("cmake -E tar xf {} && cd sward-* && {}/scripts/wine sward.exe render scenes/shell.toml "
                             "--frames 0-1 {} -o ../a.mp4",
                             package(".zip"), shellWord(SWARD_SOURCE_DIR), kSmall));
  EXPECT_EQ(outcome.exitCode, 0) << outcome.err;
  EXPECT_EQ(probed(folder, "a.mp4"), "h264,96,54,2\n");
  expectFiles(folder, "sward-*",
              {"scene.schema.json", "LICENSE", "licences/ffmpeg.txt", "licences/tiff.txt", "docs/install.md"});
}

}  // namespace
}  // namespace sward::test
