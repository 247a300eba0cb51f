#include <fmt/format.h>

#include "program.h"

namespace sward::test {
namespace {

using UnreadKeys = Program;

TEST_F(UnreadKeys, AreRefusedByNameWhenSetSweptOrAnimated) {
  folder.write("b.toml", std::string(kScene) + "[blades]\ncount = 7\n[animate]\nblades.height = [[0, 1], [1, 2]]");
  expectRefusal("render a.toml --set technique=blades --vary shell.layers=4,64",
                {"shell.layers is swept", "the technique shell"});
  expectRefusal("render a.toml --set camera.turns=2", {"camera.turns is set", "a turntable"});
  expectRefusal("render a.toml --set fog.distance=3 --set fog.enabled=false", {"fog.distance", "fog.enabled"});
  expectRefusal("render b.toml", {"blades.height is animated", "animate.blades.height=[]"});
  expectRefusal("sward check b.toml", {"blades.height is animated"});
  expectRefusal("compare a.toml --vary video.crf=10,40 -o a.mp4", {"video.crf is swept", "one value"});
  expectRefusal("compare a.toml --vary seed=1,2 --set compare.wipe=0.2 -o a.png", {"compare.wipe", "--layout wipe"});
  succeed("render a.toml -o f/#.png");
  expectRefusal("sward assemble f/#.png -o a.gif --set video.crf=9", {"video.crf"});
}

TEST_F(UnreadKeys, OneReaderInTheJobIsEnough) {
  folder.write("b.toml", std::string(kScene) + "blades.count = 7\ncaption = [{ text = '{lod.height}' }]");
  succeed("render a.toml --vary technique=shell,terrain --vary shell.layers=4,8 -o {variant}.png");
  succeed("render a.toml b.toml --set lod.height=2 -o {name}.png");
  succeed("render a.toml --set video.crf=9 -o a.png -o a.mp4");
}

// The keys of outputs. tests/world/readers_test.cpp holds the others to the pixels.
TEST_F(UnreadKeys, AnEncodersKeyIsRefusedJustWhereItChangesNothing) {
  const auto framesOf = [&](const std::string& keys, const std::string& output) {
    folder.write("b.toml", std::string(kScene) + keys);
    return outputOf(fmt::format(
        "render b.toml -o {0}; if [[ {0} == *.webp ]]; then sed -n '/SWRD/{{s/SWRD.*//p;q}};p' {0} | tail -c +13; "
        "else ffmpeg -v error -i {0} -f framemd5 -; fi",
        output));
  };
  for (const auto& [output, base] : {std::pair{"a.mp4", ""},
                                     {"a.webm", ""},
                                     {"a.mov", "video.codec = 'prores'\n"},
                                     {"a.gif", ""},
                                     {"a.webp", ""},
                                     {"a.apng", ""},
                                     {"a.png", ""},
                                     {"a.mp4", "video.max_size = '40kB'\n"}}) {
    const std::string usual = framesOf(base, output);
    for (const auto& [key, value] : {std::pair{"video.crf", "40"}, {"video.preset", "'slow'"}, {"output.still", "2"}}) {
      const bool changes = framesOf(fmt::format("{}{} = {}", base, key, value), output) != usual;
      EXPECT_EQ(run(fmt::format("render b.toml -o {} --set {}={} --dry-run", output, key, value)).exitCode,
                changes ? 0 : 2)
          << key << " for " << output << " " << base;
    }
  }
}

TEST_F(UnreadKeys, NoDensityIsClamped) {
  const std::string faded =
      "render a.toml --set technique=hybrid --set hybrid.radius=3 --set hybrid.fade=200 --set terrain.extent=4 ";
  EXPECT_EQ(
      run(faded + "--vary hybrid.count=9000,18000 -o {hybrid.count}.png && sward diff 9000.png 18000.png").exitCode, 1);
  expectRefusal(faded + "--set terrain.extent=500", {"20 million"});
  expectRefusal(faded + "--set 'animate.hybrid.count=[[0, 9], [0.1, 200000]]'", {"at time 0.1", "4096"});
  expectRefusal(
      "render a.toml --set technique=meadow --set meadow.kinds.0.density=3000 --set 'animate.meadow.density=[[0, 1], "
      "[0.1, 2]]'",
      {"at time 0.1", "4096"});
}

}  // namespace
}  // namespace sward::test
