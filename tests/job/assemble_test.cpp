#include "program.h"

namespace sward::test {
namespace {

class Assemble : public Program {
 protected:
  static constexpr const char* kAssemble = "sward assemble 'f/##.png' -o v.mp4";

  Assemble() {
    succeed(
        "for i in 1 2 3; do render a.toml -o 'f/##.png' --shard $i/3 & ids[i]=$!; done; for id in ${ids[*]}; do wait "
        "$id; done");
  }
};

TEST_F(Assemble, ThreeShardsAtOnceGiveTheBytesOfADirectRender) {
  succeed(std::string(kAssemble) + "; render a.toml -o direct.mp4; cmp v.mp4 direct.mp4");
  succeed(std::string(kAssemble) +
          " --set video.crf=5; render a.toml --set video.crf=5 -o direct.mp4; cmp v.mp4 direct.mp4");
  expectRefusal(std::string(kAssemble) + " --set seed=2", {"[video]", "seed"});
}

TEST_F(Assemble, RefusesAMissingHeadMiddleOrTailByName) {
  for (const std::string name : {"f/00.png", "f/03.png", "f/05.png"}) {
    succeed("mv " + name + " aside");
    expectRefusal(kAssemble, {name, "missing"});
    succeed("mv aside " + name);
  }
  succeed("rm f/00.png f/05.png");
  EXPECT_TRUE(outputOf("sward assemble f/%02d.png --frames 1-4 -o -") == outputOf("render a.toml --frames 1-4 -o -"));
  expectRefusal("sward assemble 'g/##.png' -o v.mp4", {"g/00.png"});
  expectRefusal("sward assemble f/01.png -o v.mp4", {"####"});
  expectRefusal("sward assemble 'f/##.png' --frames 1-4 -o 'g/##.png'", {"videos"});
}

TEST_F(Assemble, NamesEveryBadFrameInOneRun) {
  succeed("truncate -s -30 f/01.png; render a.toml --set seed=2 --frames 2 -o 'f/##.png'; cp f/00.png f/03.png");
  writeTexture("f/04.png", 0);
  expectRefusal(kAssemble, {"f/01.png: it is cut short", "f/02.png: it is of another render", "f/03.png: it is frame 0",
                            "f/04.png: it carries no stamp"});
}

TEST_F(Assemble, RefusesAFrameWithDamagedPixels) {
  std::string png = folder.read("f/04.png");
  png[png.size() - 200] ^= 0x55;
  folder.write("f/04.png", png);
  expectRefusal(kAssemble, {"f/04.png"});
}

TEST_F(Assemble, IgnoresFramesOfALongerRenderPastTheEnd) {
  succeed("render a.toml --set time.frames=2 --set seed=2 -o 'f/##.png'");
  EXPECT_TRUE(outputOf("sward assemble 'f/##.png' -o -") == outputOf("render a.toml --set seed=2 --frames 0-1 -o -"));
}

}  // namespace
}  // namespace sward::test
