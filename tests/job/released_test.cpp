// tests/job/released-0.1.0 holds what that release wrote from the scenes beside it.
#include "media/input.h"
#include "program.h"

namespace sward::test {
namespace {

class Released : public Program {
 protected:
  Released() { succeed("cp -r " + shellWord(SWARD_SOURCE_DIR "/tests/job/released-0.1.0") + "/* ."); }
};

TEST_F(Released, ItsStampsAndItsPrintedSceneDrawTheSameClassicPixels) {
  succeed("render f/1.png -o a.png; sward diff f/1.png a.png; render checked.toml -o 'g/#.png'; sward diff f g");
  EXPECT_HAS(succeed("render clip.mp4 -o 'h/#.png'; sward diff f h").err, "drawn by sward 0.1.0");
}

TEST_F(Released, StampsOpenThoughTheirScenesAreNowRefused) {
  expectRefusal("render crowded.toml -o new.png", {"hybrid.fade", "4096"});
  expectRefusal("render unread.toml -o new.png", {"shell.layers is animated"});
  succeed("render crowded.png -o new.png; sward diff crowded.png new.png --tolerance gpu");
  succeed(
      "sward check unread.png >b.toml; for scene in unread.png b.toml; do render $scene -o new.png; sward diff "
      "unread.png new.png; done");
}

TEST_F(Released, ItsFramesAreNeverMixedWithNewOnes) {
  succeed("sward assemble f/#.png -o old.mkv");
  EXPECT_HAS(readStamp(folder.path() / "old.mkv").value_or(""), R"("program":"0.1.0")");
  EXPECT_HAS(succeed("render clip.toml -o f/#.png --frames 1 --resume").err, "made by sward 0.1.0");
  expectRefusal("sward assemble f/#.png -o mixed.mkv", {"f/1.png", "another render"});
  EXPECT_HAS(succeed("render clip.toml -o f/#.png -o clip.mp4 --resume").err, "keeping 1 finished file");
  succeed("sward assemble f/#.png -o new.mp4; cmp new.mp4 clip.mp4");
}

TEST_F(Released, ItsStatisticsAndReportAreKnownAsOurs) {
  succeed("render clip.toml -o a.png --stats stats.json --report report");
}

}  // namespace
}  // namespace sward::test
