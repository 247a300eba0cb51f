// No command loses a file, whatever it is given and however it is stopped.
#include "program.h"

namespace sward::test {
namespace {

class Files : public Program {
 protected:
  void expectRefusalSparing(const std::string& file, const std::string& command, const std::string& words) const {
    const std::string before = folder.read(file);
    expectRefusal(command, {words});
    EXPECT_EQ(folder.read(file), before) << command;
  }
};

TEST_F(Files, AreSoundWhicheverStandardStreamsAreClosed) {
  const std::string outputs = " -o $to/a.mp4 -o $to/a.gif -o $to/a.png --stats $to.json --progress bar ";
  succeed("to=open; sward render a.toml --backend cpu" + outputs);
  for (const char* closed : {"2>&-", ">&-", "<&-", ">&- 2>&-", "<&- >&- 2>&-"}) {
    succeed("to=closed; sward render a.toml --backend cpu" + outputs + closed + "; diff -r open closed; rm -r closed");
  }
  for (const char* command : {"render a.toml -o - >&-", "render a.toml -o a.png --stats - >&-", "sward init >&-"}) {
    EXPECT_EQ(run(command).exitCode, 3) << command;
  }
}

TEST_F(Files, NoCommandWritesOverWhatItReads) {
  folder.write("kid.toml", "extends = 'a.toml'");
  folder.write("r/summary.md", "technique = 'terrain'");
  folder.write("odd.toml", "extends = 'r/summary.md'");
  const std::string both = "both an input and an output";
  expectRefusalSparing("a.toml", "render kid.toml -o k.png --stats a.toml", both);
  expectRefusalSparing("r/summary.md", "render odd.toml -o k.png --report r", both);
  succeed("ln -s a.toml link.png; render a.toml -o f/#.png; ln -s f/2.png link.apng");
  expectRefusalSparing("a.toml", "render kid.toml -o link.png", both);
  expectRefusalSparing("a.toml", "compare kid.toml --vary seed=1,2 -o link.png", both);
  expectRefusalSparing("f/2.png", "sward assemble f/#.png -o link.apng", both);
  succeed("mkdir e; ln -s ../f/3.png e/2.png");
  expectRefusalSparing("f/3.png", "sward diff e f --update", both);
}

TEST_F(Files, StatisticsReportsAndUpdatesReplaceOnlyTheirOwnKind) {
  folder.write("b.toml", kScene);
  folder.write("package.json", R"({"version": 1})");
  folder.write("site/index.html", "<title>mine</title>");
  succeed("render a.toml -o k.png -o k.mp4");
  expectRefusalSparing("a.toml", "render --stats *.toml", "not a file of statistics");
  expectRefusalSparing("package.json", "render a.toml --stats package.json", "not a file of statistics");
  expectRefusalSparing("site/index.html", "render a.toml --report site", "not from a report");
  expectRefusalSparing("site/index.html", "sward diff k.png k.png --report site", "not from a report");
  expectRefusalSparing("a.toml", "sward diff a.toml k.png --update", "not a picture or video of the same format");
  expectRefusalSparing("k.mp4", "sward diff k.mp4 k.png --update", "not a picture or video of the same format");

  folder.write("r/report-files/notes.txt", "mine");
  succeed(R"(: >s.json; : >empty.png; head -c 200 k.png >cut.png
    for again in 1 2; do render a.toml -o k.png --stats s.json --report r; sward diff k.png k.png --report r; done
    for file in empty.png cut.png; do sward diff $file k.png --update; cmp $file k.png; done)");
  EXPECT_EQ(files("r/report-files"), Names{"notes.txt"});
}

TEST_F(Files, ASceneCannotReachOutAndReplaceSomeonesPicture) {
  writeTexture("photo.png", 1);
  folder.write("job/s.toml", std::string(kScene) + "output.path = '../photo.png'");
  expectRefusalSparing("photo.png", "cd job; render s.toml", "outside the working directory");
  succeed("cd job; render s.toml -o ../photo.png; render s.toml");
}

TEST_F(Files, ShardsThatShareAPathKeepEachOthersResults) {
  const std::string shard = "render a.toml -o f/#.png --stats s.json --report r/ --shard ";
  EXPECT_HAS(succeed(shard + "1/2; " + shard + "2/2").err, "those of shard 2/2 are in s.shard-2.json");
  succeed(shard + "2/2; " + shard + "1/2");
  EXPECT_EQ(outputOf(R"(grep -H '"shard"' *.json r*/report.json | LC_ALL=C sort | tr -d ' ",')"),
            "r.shard-2/report.json:shard:2/2\nr/report.json:shard:1/2\ns.json:shard:1/2\ns.shard-2.json:shard:2/2\n");

  // All at once, over the results of a run that had no shards.
  EXPECT_EQ(
      outputOf("rm -r *.json r r.*; render a.toml -o f/#.png --stats s.json --report r; for i in 1 2 3 4 5 6; do " +
               shard +
               R"($i/6 & done; wait; cat *.json r*/report.json | grep '"shard"' | sort | uniq -c | grep -c ' 2 ')"),
      "6\n");
}

TEST_F(Files, StatisticsGoIntoPipesAndAfterWhatALogHolds) {
  EXPECT_HAS(outputOf("render a.toml -o a.png --stats /dev/stdout | cat"), "\"triangles\"");
  EXPECT_HAS(outputOf("render a.toml -o a.png --stats >(cat); wait $!"), "\"triangles\"");
  succeed(
      "echo first >log; render a.toml -o a.png --stats /dev/stdout >>log; render a.toml -o a.png --stats /dev/null");
  EXPECT_TRUE(folder.read("log").starts_with("first\n{"));
  expectRefusal("render a.toml -o - --stats /dev/stdout", {"written twice"});
}

TEST_F(Files, AnUpdateSurvivesAClosedPipeASignalAndAFullDisk) {
  succeed("render a.toml --vary seed=$(seq -s, 300) -o 'new/a-long-name-to-fill-the-buffer-{variant}.png'");
  EXPECT_EQ(run("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; sward diff old new --update >&4").exitCode, 3);
  EXPECT_EQ(files("old"), files("new"));

  const Outcome stopped =
      run(R"(rm -r old; mkdir old; render a.toml -o new/z.png --set output.width=3000 --set output.height=2000
    for i in $(seq 400); do ln new/z.png new/z$i.png; done
    set -m; sward diff old new --update >/dev/null & await 'old/z*.png'; kill -INT $!; wait $!)");
  EXPECT_EQ(stopped.exitCode, 130);
  for (const std::string& name : files("old")) EXPECT_FALSE(name.starts_with('.')) << name;

  succeed("rm -r old; mkdir old; render a.toml -o old/z.png; cp old/z.png before.png");
  EXPECT_EQ(run("ulimit -f 64; sward diff old/z.png new/z.png --update").exitCode, 3);
  succeed("cmp old/z.png before.png");
  EXPECT_EQ(files("old"), Names{"z.png"});
}

TEST_F(Files, InitWritesANewFileAndNeverOverOne) {
  EXPECT_EQ(outputOf("sward init shell -o new/b.toml; cat new/b.toml"), outputOf("sward init shell"));
  succeed(": >empty.toml; ln -s gone.toml link.toml");
  for (const char* taken : {"a.toml", "empty.toml", "link.toml"}) {
    expectRefusalSparing("a.toml", std::string("sward init -o ") + taken, "exists already");
  }
}

}  // namespace
}  // namespace sward::test
