#include <fmt/format.h>
#include <gmock/gmock.h>

#include "media/picture/png.h"
#include "pictures.h"
#include "support/shell.h"

namespace sward::test {
namespace {

using testing::HasSubstr;

class DiffCommand : public testing::Test, protected Folder {
 protected:
  void put(const std::string& name, const Image& image, std::string_view stamp = {}) const {
    writePng(path() / name, image, stamp);
  }

  void render(const std::string& arguments) const {
    write("s.toml", "output = { width = 64, height = 36 }\ntime.frames = 3");
    const Outcome outcome = run("sward render s.toml --backend cpu " + arguments);
    ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
  }

  void expectDiff(const std::string& arguments, int exitCode, const std::string& said = "") const {
    const Outcome outcome = run("sward diff " + arguments);
    EXPECT_EQ(outcome.exitCode, exitCode) << arguments << '\n' << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr(said));
  }

  const Image picture = noise(96, 64);
};

TEST_F(DiffCommand, OneLevelOfOnePixelFailsUnlessGpusMayDiffer) {
  put("a.png", picture);
  put("b.png", patched(picture, 95, 63, 1, 1));
  expectDiff("a.png b.png", 1, "b.png: 1 pixel differs");
  expectDiff("a.png b.png --tolerance GPU", 0, "within the tolerance");
}

TEST_F(DiffCommand, OtherBytesOrStampsWithTheSamePixelsPass) {
  put("a.png", picture, "one stamp");
  put("b.png", picture, "another");
  ASSERT_EQ(run("ffmpeg -i a.png -pix_fmt rgba -pred paeth c.png").exitCode, 0);
  expectDiff("a.png b.png", 0);
  expectDiff("a.png c.png", 0);
}

TEST_F(DiffCommand, OneWrongPatchInOneFrameOfAVideoFails) {
  for (int frame = 0; frame < 5; ++frame) {
    put(fmt::format("a/{}.png", frame), picture);
    put(fmt::format("b/{}.png", frame), frame == 3 ? patched(picture, 13, 13, 6, 9) : patched(picture, 0, 0, 96, 1));
  }
  ASSERT_EQ(
      run("ffmpeg -i a/%d.png -i b/%d.png -map 0 -c ffv1 a.mkv -map 1 -c ffv1 b.mkv -map 0 -frames 4 -c ffv1 c.mkv")
          .exitCode,
      0);
  expectDiff("a.mkv b.mkv --tolerance gpu", 1, "1 of 5 frames differs; in the worst, frame 3, 36 pixels");
  expectDiff("a.mkv b.mkv", 1, "5 of 5 frames differ");
  expectDiff("a.mkv c.mkv --tolerance gpu", 1, "frame count is 4, but 5");
  expectDiff("c.mkv a.mkv", 1, "frame count is 5, but 4");
  expectDiff("a.mkv a.mkv", 0);
}

TEST_F(DiffCommand, NamesMissingExtraAndResizedFilesInATree) {
  for (const char* name : {"a/same.png", "b/same.png", "a/deep/gone.png", "b/deep/새.PNG", "a/size.png"})
    put(name, picture);
  put("b/size.png", noise(64, 96));
  write("a/README.md", "not a picture");
  expectDiff("a b", 1, "deep/gone.png: missing");
  expectDiff("a/ b/", 1, "deep/새.PNG: extra");
  expectDiff("a b --tolerance gpu", 1, "size is 64 x 96, but 96 x 64 was expected\n3 of 4 files failed.");
}

TEST_F(DiffCommand, NothingToCompareIsNoPass) {
  put("full/a.png", picture);
  run("mkdir a b");
  expectDiff("a b", 1, "nothing was compared");
  expectDiff("full gone", 1, "a.png: missing");
  expectDiff("full/a.png gone.png", 1, "missing");
  expectDiff("gone lost", 2, "neither gone nor lost exists");
  expectDiff("full full/a.png", 2, "two of a kind");
}

TEST_F(DiffCommand, TwoCopiesOfABrokenFileFail) {
  put("a.png", picture);
  for (const std::string& broken :
       {read("a.png").substr(0, 900), std::string("version https://git-lfs"), std::string()}) {
    for (const char* name : {"a/x.png", "b/x.png", "a/x.mp4", "b/x.mp4"}) write(name, broken);
    expectDiff("a b", 1, "2 of 2 files failed");
  }
}

TEST_F(DiffCommand, SkipsItsOwnReportTheOtherSideAndALinkBackUp) {
  put("out/a.png", picture);
  put("out/expected/a.png", patched(picture, 0, 0, 9, 9));
  run("mkdir out/deep && ln -s .. out/deep/up");
  expectDiff("out/expected out --report out/report", 1, "1 of 1 file failed");
  expectDiff("out/expected out --report out/report", 1, "1 of 1 file failed.\nwrote out/report/index.html");
}

TEST_F(DiffCommand, RefusesAReportThatWouldClearAwayWhatItCompares) {
  put("r/report-files/x.png", picture);
  put("b/x.png", picture);
  for (const std::string sides : {"r/report-files b", "b r/report-files/", "b/x.png b/../r/report-files/x.png"}) {
    const Outcome outcome = run("sward diff " + sides + " --report r");
    EXPECT_EQ(outcome.exitCode, 2) << sides;
    EXPECT_THAT(outcome.err, HasSubstr("--report would remove")) << sides;
  }
  EXPECT_EQ(read("r/report-files/x.png"), read("b/x.png"));
}

TEST_F(DiffCommand, SaysWhichKeysAndFilesChanged) {
  put("t.png", picture);
  render("-o a/x.png --set technique=billboard --set billboard.texture=t.png");
  put("t.png", noise(8, 8));
  render("-o deeper/b/x.png --set technique=billboard --set billboard.texture=t.png --set seed=2");
  expectDiff("a deeper/b", 1, "\n  seed: 1 -> 2\n  billboard.texture: the file's contents changed\n1 of 1");
}

TEST_F(DiffCommand, UpdateAcceptsAChangeButRemovesOnlyStampedFiles) {
  render("-o a/changed.png -o a/gone.png");
  render("-o b/changed.png -o b/new/clip.mp4 --set seed=2");
  expectDiff("a b --update --report r", 0, "2 copied, 1 removed");
  EXPECT_EQ(run("diff -r a b").exitCode, 0);
  EXPECT_THAT(read("r/summary.md"), HasSubstr("3 of 3 files failed"));

  put("a/photo.png", picture);
  write("b/changed.png", "broken");
  expectDiff("a b --update", 1, "changed.png: not copied, since it cannot be read\nphoto.png: not removed");
  EXPECT_NE(read("a/changed.png"), "broken");
  EXPECT_TRUE(std::filesystem::exists(path() / "a/photo.png"));
}

TEST_F(DiffCommand, UpdateLeavesWhatPassesAndRefusesAnEmptyRender) {
  put("b/x.png", picture);
  EXPECT_EQ(run("sward diff a b --update").out,
            "x.png: extra: nothing of this name was expected\nUpdated a: 1 copied, 0 removed.\n");
  const std::string accepted = read("a/x.png");
  put("b/x.png", patched(picture, 0, 0, 2, 1));
  expectDiff("a b --update --tolerance gpu", 0, "0 copied");
  expectDiff("a gone --update", 2, "nothing to accept");
  EXPECT_EQ(read("a/x.png"), accepted);
}

}  // namespace
}  // namespace sward::test
