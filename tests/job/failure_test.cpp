#include "program.h"

namespace sward::test {
namespace {

class Failure : public Program {
 protected:
  static constexpr const char* kEndless = "sward render a.toml --backend cpu --set time.frames=9000000 ";

  Failure() { folder.write("out/v.mp4", "the last good one"); }

  void expectOnlyTheOldFile() const {
    EXPECT_EQ(files("out"), Names{"v.mp4"});
    EXPECT_EQ(folder.read("out/v.mp4"), "the last good one");
  }
};

TEST_F(Failure, ASignalLeavesTheOldFileAndNoTemporary) {
  for (const auto& [signal, exitCode] : {std::pair("INT", 130), std::pair("TERM", 143)}) {
    const Outcome outcome = run(std::string(kEndless) + "-o out/v.mp4 -o out/v.gif -o f/#.png & await f/9.png; kill -" +
                                signal + " $!; wait $!");
    EXPECT_EQ(outcome.exitCode, exitCode) << outcome.err;
    expectOnlyTheOldFile();
    for (const std::string& name : files("f")) EXPECT_TRUE(name.ends_with(".png") && !name.starts_with('.')) << name;
    succeed("rm -r f");
  }
}

TEST_F(Failure, ASignalEndsAJobThatIsStuckInAPipe) {
  // The reader takes one byte of a frame larger than the pipe, and then no more.
  const Outcome outcome =
      run("mkfifo pipe; " + std::string(kEndless) +
          "--set output.width=800 --set output.height=450 --set shell.layers=1 -o - -o out/v.mp4 >pipe &"
          "exec 3<pipe; head -c1 <&3 >/dev/null; kill -TERM $!; wait $!");
  EXPECT_EQ(outcome.exitCode, 143) << outcome.err;
  expectOnlyTheOldFile();
}

TEST_F(Failure, AClosedPipeIsExitThree) {
  const Outcome outcome = run(std::string(kEndless) + "-o - -o out/v.mp4 | head -c 100 >/dev/null");
  EXPECT_EQ(outcome.exitCode, 3);
  EXPECT_HAS(outcome.err, "standard output");
  expectOnlyTheOldFile();
}

TEST_F(Failure, AFullDeviceIsExitThree) {
  for (const char* command : {"render a.toml -o - >/dev/full", "render a.toml --dry-run >/dev/full"}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.exitCode, 3);
    EXPECT_HAS(outcome.err, "No space left");
  }
}

TEST_F(Failure, AFullDiskLeavesTheOldFileAndNoTemporary) {
  // A small disk of our own where the system allows one; elsewhere a limit on file size stops the same writes.
  const bool mountable = run("unshare -rm mount -t tmpfs tmpfs out").exitCode == 0;
  const std::string job = "cp out/v.mp4 disk; " + std::string(kEndless) +
                          "--set video.crf=1 -o disk/v.mp4; code=$?; rm -r out; cp -r disk out; exit $code";
  const Outcome outcome = run(
      "mkdir disk; " + (mountable ? "unshare -rm bash -c " + shellWord("mount -t tmpfs -o size=64k tmpfs disk; " + job)
                                  : "ulimit -f 64; " + job));
  EXPECT_EQ(outcome.exitCode, 3);
  EXPECT_HAS(outcome.err, mountable ? "No space left" : "too large");
  expectOnlyTheOldFile();
}

TEST_F(Failure, TheOtherVariantsFinishAndTheReportIsWritten) {
  // Only the wide one passes the limit on file size.
  const Outcome outcome = run(
      "ulimit -f 64; render a.toml --vary output.width=32,4000,48 -o 'b/{output.width}.png' --set output.height=100 "
      "--set camera.distance=5 --set camera.elevation=60 --set camera.fov=20 --report r --stats s.json");
  EXPECT_EQ(outcome.exitCode, 3);
  EXPECT_EQ(files("b"), (Names{"32.png", "48.png"}));
  EXPECT_HAS(outcome.err, "a (output.width=4000) failed: ");
  EXPECT_HAS(outcome.err, "1 of 3 variants failed");
  EXPECT_HAS(folder.read("r/report.json"), "\"failed\"");
  EXPECT_HAS(folder.read("s.json"), "\"failed\"");
}

}  // namespace
}  // namespace sward::test
