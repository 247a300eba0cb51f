#include <gmock/gmock.h>

#include "support/shell.h"

namespace sward::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string kPage =
    "before\n<!-- figures: written by scripts/bench --publish -->\nstale\n<!-- end of figures -->\nafter\n";
const std::string kPublishSample =
    "sward_bench --publish page.md " + shellWord(SWARD_SOURCE_DIR "/tests/bench/results-1.json");

TEST(Benchmark, JudgesKnownResults) {
  const Folder folder;
  folder.write("page.md", kPage);
  const Outcome outcome = folder.run(kPublishSample + " && tr -s ' ' < page.md");
  ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
  for (const char* line : {
           "five classics | ≥ 10× | 12.0×, met |",  // the square root of 3 x 48
           "but terrain | ≥ 4× | 3.00×, **missed** (shell) |",
           "size or count | ≥ 4× | 9.00×, only 1 of 2 cases (one) |",
           "40,000 blades | ≤ 1.5× | 1.25×, met |",
           "Meadow, memory | ≤ 1,500 MB | 1,600 MB, **missed** |",
           "instances drawn | ≥ 200,000 | 200,000, met |",
           "psnr | ≥ 2× | not run |",
           "time apart | ≤ 1.2× | 1.10×, met |",
           "memory apart | ≤ 1.2× | 1.30×, **missed** |",
       }) {
    EXPECT_THAT(outcome.out, HasSubstr(line));
  }
  EXPECT_THAT(folder.read("page.csv"), ContainsRegex(R"("blades",100,0\.5,[^"]*"baseline",24,[^"]*,48,)"));
  for (const char* text : {"GPU", "left out", "<b>", "stale"}) EXPECT_THAT(outcome.out, Not(HasSubstr(text)));
}

TEST(Benchmark, PublishesOnlyBetweenTheMarkers) {
  const Folder folder;
  folder.write("page.md", kPage);
  ASSERT_EQ(folder.run(kPublishSample + " && xmllint --noout pictures/speed.svg").exitCode, 0);
  const std::string page = folder.read("page.md");
  EXPECT_THAT(page, testing::AllOf(testing::StartsWith("before\n<!--"), testing::EndsWith("-->\nafter\n")));
  EXPECT_THAT(folder.read("pictures/speed.svg"), HasSubstr(">48.0×<"));
  ASSERT_EQ(folder.run(kPublishSample).exitCode, 0);
  EXPECT_EQ(folder.read("page.md"), page);

  folder.write("page.md", "no markers\n");
  EXPECT_EQ(folder.run(kPublishSample).exitCode, 2);
  EXPECT_EQ(folder.read("page.md"), "no markers\n");
}

TEST(Benchmark, RunsRealProgramsAndReadsItsResultsBack) {
  const Folder folder;
  folder.write("page.md", kPage);
  const Outcome outcome = folder.run(
      "mkdir tmp && TMPDIR=tmp LIBGL_ALWAYS_SOFTWARE=1 sward_bench commands --filter still --scale 0.01 --json r.json"
      " && rmdir tmp && sward_bench --publish page.md r.json");
  ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
  const auto hasVerdict = ContainsRegex("One small still[^\n]*[0-9]×, (met|\\*\\*missed)");
  EXPECT_THAT(outcome.out, hasVerdict);
  EXPECT_THAT(folder.read("page.md"), hasVerdict);
}

TEST(Benchmark, TellsAFailedProgramFromAMissingFfmpeg) {
  const Folder folder;
  folder.write("baseline",
               "#!/bin/sh\ncase $* in *width=64*) echo 'a: 1 ms a frame on llvmpipe' >&2;; *) exit 5; esac\n");
  const std::string bench =
      "chmod +x baseline; sward_bench --baseline ./baseline --ffmpeg ./none --scale 0.01 --filter ";
  const Outcome failed = folder.run(bench + "'one still'");
  EXPECT_EQ(failed.exitCode, 1);
  EXPECT_THAT(failed.out, HasSubstr("ended with 5"));
  EXPECT_THAT(failed.out, ContainsRegex("One small still[^\n]*not run"));
  const Outcome missing = folder.run(bench + "'PNG sequence, blades'");
  EXPECT_EQ(missing.exitCode, 0);
  EXPECT_THAT(missing.out, HasSubstr("not run: no ffmpeg"));
}

}  // namespace
}  // namespace sward::test
