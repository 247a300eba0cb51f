#include <nlohmann/json.hpp>
#include <set>

#include "program.h"

namespace sward::test {
namespace {

class Batch : public Program {
 protected:
  // The files that --dry-run lists, sorted.
  Names planned(const std::string& command) const {
    const auto plan = nlohmann::json::parse(outputOf(command + " --dry-run"));
    EXPECT_EQ(plan["version"], 1);
    Names names;
    for (const auto& output : plan["outputs"]) {
      for (const auto& file : output["files"]) names.push_back(file);
    }
    std::sort(names.begin(), names.end());
    return names;
  }

  // A file that is made again is a new one, renamed over the old.
  std::set<std::string> inodes(const std::string& glob) const {
    std::istringstream lines(outputOf("stat -c '%n %i %y' " + glob));
    std::set<std::string> found;
    for (std::string line; std::getline(lines, line);) found.insert(line);
    return found;
  }
};

TEST_F(Batch, EachVariantIsWhatItWouldBeAlone) {
  folder.write("b.toml",
               std::string(kScene) + "[[variant]]\nname = 'few'\nshell.layers = 3\n[[variant]]\nname = 'many'\n");
  succeed("render a.toml b.toml --vary seed=1,2 -o 'o/{name}/{variant}.png' --frames 3");
  EXPECT_EQ(files("o"), (Names{"a/seed=1.png", "a/seed=2.png", "b/few_seed=1.png", "b/few_seed=2.png",
                               "b/many_seed=1.png", "b/many_seed=2.png"}));
  EXPECT_TRUE(outputOf("pixels o/b/few_seed=2.png") ==
              outputOf("render a.toml --set seed=2 --set shell.layers=3 --frames 3 -o -"));
}

TEST_F(Batch, TheWholeJobIsValidatedFirst) {
  folder.write("bad.toml", "technique = 'shell'\nshell.layer = 3\n");
  expectRefusal("render a.toml bad.toml", {"bad.toml:2:", "shell.layers"});
  expectRefusal("render a.toml --vary time.frames=6,2 --frames 4", {"time.frames=2"});
  writeTexture("good.png", 0);
  folder.write("broken.png", folder.read("good.png").substr(0, 40));
  expectRefusal("render a.toml --set technique=billboard --vary billboard.texture=good.png,broken.png", {"broken.png"});
}

TEST_F(Batch, RefusesOutputsThatMeet) {
  succeed("mkdir real folder.png f f/3.png; ln -s real link; mkfifo pipe.png");
  expectRefusal("render a.toml --vary seed=1,2 -o v.mp4", {"seed=1", "seed=2", "{variant}"});
  expectRefusal("render a.toml --vary seed=1,2 -o -", {"one variant"});
  expectRefusal("render a.toml --vary seed=1,2 -o 'g/##.png'", {"both write"});
  expectRefusal("render a.toml -o real/v.mp4 -o link/../link/v.mp4", {"twice"});
  expectRefusal("render a.toml -o 'g/##.png' -o g/%02d.png", {"twice"});
  expectRefusal("render a.toml -o 'g/##.png' -o g/03.png", {"twice"});
  expectRefusal("render a.toml --set time.frames=20 --vary seed=1,11 -o 'g/{seed}#.png'", {"110.png"});
  expectRefusal("render a.toml -o v.mp4 --stats v.mp4", {"twice"});
  expectRefusal("render a.toml -o - --stats -", {"twice"});
  expectRefusal("render a.toml -o n.png -o n.png/b.png", {"a file and a folder"});
  expectRefusal("render a.toml -o n.png --report n.png", {"a file and a folder"});
  expectRefusal("render a.toml -o r/report-files/0.png --report r", {"--report would remove", "0.png"});
  expectRefusal("render a.toml -o 'report-files/f/#.png' --report .", {"--report would remove"});
  expectRefusal("render a.toml -o n.png --stats r/summary.md --report r", {"twice"});
  expectRefusal("render a.toml -o new/" + std::string(300, 'n') + ".png", {"too long"});
  expectRefusal("render a.toml -o folder.png", {"folder.png"});
  expectRefusal("render a.toml -o pipe.png", {"pipe.png"});
  expectRefusal("render a.toml -o 'f/#.png'", {"3.png"});
  expectRefusal("render a.toml -o 'a.toml/#.png'", {"a.toml"});
}

TEST_F(Batch, RefusesAnOutputThatIsAnInput) {
  writeTexture("t3.png", 0);
  succeed("ln -s t3.png link.png; ln -s t3.png s2.png");
  for (const char* output : {"-o t3.png", "-o link.png", "-o 't#.png'", "-o 's#.png'", "--stats a.toml"}) {
    expectRefusal(std::string("render a.toml --set technique=billboard --set billboard.texture=t3.png ") + output,
                  {"input and an output"});
  }
}

TEST_F(Batch, AStrangersSceneWritesOnlyWhatIsListedAndStaysInItsFolder) {
  std::string scene =
      std::string(kScene) + "output.path = ['o/{variant}/f#.png', 'o/{variant}.png', 'o/{variant}.gif']\n";
  for (const char* name : {"..", "../up", "/root", "a\\..\\..", "###", "%02d.", "-"})
    scene += std::string("[[variant]]\nname = '") + name + "'\n";
  folder.write("a.toml", scene);
  const Names listed = planned("render a.toml --set time.frames=2");
  EXPECT_EQ(files(), Names{"a.toml"});
  EXPECT_EQ(listed.size(), 7 * 4);
  succeed("render a.toml --set time.frames=2; rm a.toml");
  EXPECT_EQ(files(), listed);
  EXPECT_EQ(files("o").size(), listed.size());
}

TEST_F(Batch, AStrangersEncoderOptionsWriteNoFile) {
  for (const char* options : {"{stats='log'}", "{passlogfile='log', flags='+pass1'}", "{x264-params='dump-yuv=log'}",
                              "{x264opts='pass=1:stats=log'}"}) {
    expectRefusal(std::string("render a.toml -o v.mp4 --set \"video.options=") + options + '"', {});
  }
}

TEST_F(Batch, ShardsShareOutTheFilesAndNeverSplitAVideo) {
  folder.write("b.toml", std::string(kScene) + "output.path = ['{name}{seed}/#.png', '{name}{seed}.png']\n");
  const std::string job = "render a.toml b.toml --vary seed=1,2,3 --frames 0-4";
  Names together;
  for (const char* shard : {"1/4", "2/4", "3/4", "4/4"}) {
    const Names own = planned(job + " --shard " + shard);
    EXPECT_GE(own.size(), 3);
    together.insert(together.end(), own.begin(), own.end());
  }
  std::sort(together.begin(), together.end());
  EXPECT_EQ(together, planned(job));
  EXPECT_EQ(together.size(), 3 + 3 * 6);
  EXPECT_HAS(succeed("render a.toml --shard 2/2").err, "nothing");
}

TEST_F(Batch, ResumeAfterAKillMakesOnlyWhatIsMissingAndLeavesNoDebris) {
  const std::string job =
      "sward render a.toml --backend cpu --set time.frames=40 --vary seed=1,2,3 -o 'o/{seed}.mp4' -o 'o/{seed}/##.png'";
  // The log is a full pipe, so the job cannot get past the first line that it prints, when its first video is done.
  succeed("mkfifo log; exec 3<>log; dd if=/dev/zero of=log oflag=nonblock bs=1 2>/dev/null || true; " + job +
          " 2>log & await o/1.mp4; kill -9 $!; wait $! || test $? = 137");
  const std::set<std::string> finished = inodes("o/*.mp4 o/*/*.png");
  const Names all = planned(job);
  EXPECT_LT(finished.size(), all.size());
  EXPECT_EQ(planned(job + " --resume").size(), all.size() - finished.size());

  succeed(job + " --resume; rm a.toml log");
  EXPECT_EQ(files(), all);
  const std::set<std::string> after = inodes("o/*.mp4 o/*/*.png");
  EXPECT_TRUE(std::includes(after.begin(), after.end(), finished.begin(), finished.end()));
}

TEST_F(Batch, ResumeClearsTheTemporaryOfAKilledVideo) {
  succeed(
      "sward render a.toml --backend cpu --set time.frames=9000000 -o o/v.mp4 -o 'f/#.png' & await f/9.png; kill -9 "
      "$!; wait $! || true");
  EXPECT_EQ(files("o").size(), 1);
  succeed("render a.toml -o o/v.mp4 --resume");
  EXPECT_EQ(files("o"), Names{"v.mp4"});
}

TEST_F(Batch, ResumeSaysWhyItRemakes) {
  writeTexture("t.png", 0);
  const std::string job =
      "render a.toml --set technique=billboard --set billboard.count=50 --set billboard.texture=t.png -o 'f/#.png' -o "
      "v.mp4 --resume";
  succeed(job + " --frames 0-2");
  const std::string afterPreview = succeed(job).err;
  EXPECT_HAS(afterPreview, "making frames 3-5 of f/#.png: missing");
  EXPECT_HAS(afterPreview, "making v.mp4: other frames");
  EXPECT_EQ(planned(job), Names{});

  succeed("truncate -s -20 f/1.png v.mp4; cp f/0.png f/2.png; cp t.png f/4.png");
  const std::string afterDamage = succeed(job).err;
  EXPECT_HAS(afterDamage, "frame 1 of f/#.png: not whole");
  EXPECT_HAS(afterDamage, "frame 2 of f/#.png: other frames");
  EXPECT_HAS(afterDamage, "frame 4 of f/#.png: not stamped");
  EXPECT_HAS(afterDamage, "v.mp4: not whole");
  EXPECT_HAS(afterDamage, "keeping 3 ");

  EXPECT_EQ(planned(job + " --set seed=2").size(), 7);
  writeTexture("t.png", 1);
  EXPECT_EQ(planned(job).size(), 7);
  EXPECT_HAS(succeed(job).err, "the file of billboard.texture differs");
}

TEST_F(Batch, ResumeKeepsEveryKindFromAnyFolder) {
  const std::string outputs =
      " -o $PWD/o/v.mkv -o $PWD/o/v.mov -o $PWD/o/v.webm -o $PWD/o/v.gif -o $PWD/o/v.webp -o $PWD/o/v.apng";
  succeed("render a.toml" + outputs);
  EXPECT_EQ(planned("cd o; PWD=..; sward render ../a.toml --resume" + outputs), Names{});
  EXPECT_EQ(planned("sward render a.toml --backend vulkan --resume" + outputs).size(), 6);
}

TEST_F(Batch, OnlyPruneRemovesOldFramesAndOnlyStampedOnes) {
  succeed("render a.toml -o 'f/#.png'; render a.toml -o 'f/1#.png' --frames 2");
  writeTexture("f/7.png", 0);
  const std::string shorter = "render a.toml -o 'f/#.png' --set time.frames=4";
  EXPECT_HAS(succeed(shorter).err, "left 2 frames of an older, longer render, from f/4.png on; --prune");
  EXPECT_EQ(nlohmann::json::parse(outputOf(shorter + " --prune --dry-run"))["prune"], Names({"f/4.png", "f/5.png"}));
  EXPECT_EQ(files("f").size(), 8);
  succeed(shorter + " --prune --frames 0");
  EXPECT_EQ(files("f"), (Names{"0.png", "1.png", "12.png", "2.png", "3.png", "7.png"}));
}

}  // namespace
}  // namespace sward::test
