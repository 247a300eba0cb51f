// diff, --resume and assemble believe a file only as far as they have checked it.
#include <fmt/format.h>

#include "media/input.h"
#include "program.h"

namespace sward::test {
namespace {

class Trust : public Program {
 protected:
  // In the frames, and clear of the stamp, which a GIF, a WebP and an APNG have at their end.
  void damage(const std::string& file) const {
    std::string bytes = folder.read(file);
    const size_t stamp = bytes.find("{\"version\"");
    const size_t middle = stamp > bytes.size() / 3 ? stamp / 2 : (stamp + 9000 + bytes.size()) / 2;
    folder.write(file, bytes.replace(middle, 60, 60, '\0'));
  }

  std::string stampOf(const std::string& file) const { return readStamp(folder.path() / file).value_or(""); }

  void expectVerdict(const std::string& sides, const std::string& verdict) const {
    const Outcome outcome = run("sward diff " + sides + " --report report");
    EXPECT_EQ(outcome.exitCode, verdict == "same" || verdict == "agrees" ? 0 : 1) << sides << outcome.err;
    EXPECT_HAS(folder.read("report/report.json"), "\"verdict\": \"" + verdict + "\"") << sides;
  }

  static constexpr const char* kLarger = "render a.toml --set output.width=320 --set output.height=180 ";
};

TEST_F(Trust, DamageIsFoundInEveryFormatAndResumeMendsIt) {
  for (const std::string name : {"a.png", "a.apng", "a.gif", "a.webp", "a.mp4", "a.mov", "a.mkv", "a.webm"}) {
    const std::string render = kLarger + std::string("--resume -o ") + name;
    succeed(fmt::format("{0}; cp {1} sound-{1}", render, name));
    EXPECT_HAS(succeed(render).err, "keeping 1 ");
    damage(name);
    succeed(fmt::format("cp {0} twin-{0}", name));
    expectVerdict(fmt::format("{0} twin-{0}", name), "unreadable");
    expectVerdict(fmt::format("sound-{0} {0}", name), "unreadable");
    EXPECT_HAS(succeed(fmt::format("{0}; cmp {1} sound-{1}", render, name)).err, "damaged");
  }
}

TEST_F(Trust, WhateverAssembleRefusesResumeRemakes) {
  const std::string render = kLarger + std::string("-o f/#.png --resume");
  succeed(render);
  damage("f/2.png");
  damage("f/4.png");
  expectRefusal("sward assemble f/#.png -o a.mp4", {"f/2.png", "f/4.png", "damaged"});
  EXPECT_HAS(succeed(render + "; sward assemble f/#.png -o a.mp4").err,
             "making frames 2,4 of f/#.png: not whole, or damaged");
}

TEST_F(Trust, AVideoThatAnotherProgramMadeOfOursIsNotKept) {
  succeed("render a.toml -o a.mkv; ffmpeg -v error -i a.mkv -vf hflip b.mkv; mv b.mkv a.mkv");
  ASSERT_NE(stampOf("a.mkv"), "");
  EXPECT_HAS(succeed("render a.toml -o a.mkv --resume").err, "changed since it was written");
}

TEST_F(Trust, DiffSkipsNothingThatSwardWrote) {
  folder.write("v.toml", std::string(kScene) + "variant = [{ name = '.5 wind' }, { name = 'report-files' }]");
  const std::string render = "render v.toml --frames 0 -o $to/{variant}.png -o $to/{variant}/#.png";
  succeed("to=old; " + render + "; to=new; " + render + " --set seed=2");
  writeTexture("old/.thumbnails/a.png", 1);
  folder.write("old/._a.png", "a resource fork");
  EXPECT_HAS(run("sward diff old new").out, "4 of 4 files failed");

  for (const char* link : {"gone.png", "folder"}) {
    succeed(fmt::format("rm -r old; cp -r new old; sward diff old new; ln -s nowhere old/{}", link));
    expectVerdict("old new", "missing");
    succeed(fmt::format("ln -s nowhere new/{}", link));
    expectVerdict("old new", "unreadable");
    succeed(fmt::format("rm new/{}", link));
  }
}

TEST_F(Trust, DiffComparesAtTheFilesOwnDepth) {
  succeed(R"(
    grey() { for _ in $(seq 256); do printf "$1"; done | ffmpeg -v error -f rawvideo -s 16x16 -pix_fmt $2 -i - "${@:3}"; }
    grey '\x64\x00' gray16be a.png; grey '\x64\xc8' gray16be b.png; grey '\x64\x64' gray16be c.png; grey '\x64' gray d.png
    grey '\x00\x02' gray10le -c:v ffv1 a.mkv; grey '\x01\x02' gray10le -c:v ffv1 b.mkv
    grey '\x00\x02\x00\x02\x00\x02' yuv444p10le -c:v ffv1 c.mkv; grey '\x01\x02\x01\x02\x01\x02' yuv444p10le -c:v ffv1 d.mkv)");
  expectVerdict("a.png b.png", "differs");
  expectVerdict("a.png b.png --tolerance gpu", "agrees");
  expectVerdict("c.png d.png", "same");
  expectVerdict("a.mkv b.mkv", "differs");
  expectVerdict("c.mkv d.mkv", "differs");
}

TEST_F(Trust, ColoursThatCannotBeSeenDoNotCount) {
  succeed(R"(
    flat() { for _ in $(seq 256); do printf "$1"; done | ffmpeg -v error -f rawvideo -s 16x16 -pix_fmt rgba -i - $2; }
    flat '\xff\x00\x00\x00' a.png; flat '\x00\xff\x00\x00' b.png; flat '\xff\x00\x00\x01' c.png; flat '\x00\xff\x00\x01' d.png)");
  expectVerdict("a.png b.png", "same");
  expectVerdict("c.png d.png", "differs");
  expectVerdict("c.png d.png --tolerance gpu", "agrees");
}

TEST_F(Trust, DiffBlamesOnlyKeysThatTheSceneReads) {
  folder.write("b.toml",
               std::string(kScene) + "shell.layers = 5\nblades.tip_color = '#f00'\nvideo.crf = 9\ncamera.turns = 3");
  succeed("render a.toml -o a.png; render b.toml -o b.png");
  const std::string said = run("sward diff a.png b.png").out;
  EXPECT_EQ(said.substr(said.find('\n')), "\n  shell.layers: 24 -> 5\n1 of 1 file failed.\n");
}

TEST_F(Trust, AssembleSaysWhichBackEndDrewEachFrame) {
  succeed(
      "render a.toml -o f/#.png --shard 1/2; sward render a.toml -o f/#.png --shard 2/2 --backend vulkan --device "
      "llvmpipe;"
      "sward assemble f/#.png -o all.mkv; sward assemble f/#.png --frames 4-5 -o end.mkv");
  EXPECT_HAS(stampOf("all.mkv"), R"("backend":"mixed","device":"")");
  EXPECT_HAS(stampOf("all.mkv"), R"("drawn_by":[{"backend":"cpu","device":"","frames":"0-2"},{"backend":"vulkan")");
  EXPECT_HAS(stampOf("end.mkv"), R"("backend":"vulkan","device":"llvmpipe)");
  EXPECT_HAS(succeed("render all.mkv -o again.mkv").err, "several back ends");
}

TEST_F(Trust, AStampAndWhatCheckPrintsDrawTheSameUnderAnyNameAndInAnyFolder) {
  writeTexture("cards/one/a.png", 0);
  writeTexture("cards/two/a.png", 255);
  folder.write("s.toml", R"(
    technique = "billboard"
    output = { width = 480, height = 120, path = "out/{name}.png" }
    billboard = { count = 200, texture = "cards/one/a.png" }
    caption = [{ text = "{name:>3} {{}} {variant} {billboard.texture} {output.path} {frame}", size = 12 }])");
  succeed(R"(
    render s.toml -o deep/er/a.png; sward check s.toml >renamed.toml; render renamed.toml -o b.png; sward diff deep/er/a.png b.png
    render s.toml --frames 30 -o deep/er/a.png
    compare s.toml --vary billboard.texture=cards/one/a.png,cards/two/a.png -o deep/er/both.png
    cd deep
    render er/a.png -o again.png; sward diff er/a.png again.png
    sward check er/a.png >b.toml; render b.toml -o b.png; sward diff er/a.png b.png
    compare er/both.png -o again.png; sward diff er/both.png again.png
    sward check er/both.png >c.toml; compare c.toml -o c.png; sward diff er/both.png c.png)");
}

TEST_F(Trust, TheStillThatIsAskedOfAStampIsTheOneThatIsDrawn) {
  succeed(
      "render a.toml --frames 3 -o a.png; render a.png --set output.still=0 -o b.png; render a.toml -o c.png; sward "
      "diff b.png c.png");
}

}  // namespace
}  // namespace sward::test
