#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "diff/diff_report.h"
#include "media/input.h"
#include "media/picture/png.h"
#include "pictures.h"
#include "report/render_report.h"
#include "support/shell.h"

namespace sward::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kAwkwardName = "<b>&\"x\" *y* [z](u)|`v`";

class Report : public testing::Test, protected Folder {
 protected:
  // An artifact is downloaded to somewhere else, without the files that it is about.
  void download() const { ASSERT_EQ(run("mv r downloaded && rm -rf a b").exitCode, 0); }

  // Adds a script of tests/browser to the page, takes shot.png, and returns what the script put in the title.
  std::string inChromium(const std::string& script) const {
    write("downloaded/probe.html", read("downloaded/index.html") + "<script>" +
                                       readFile(SWARD_SOURCE_DIR "/tests/browser/" + script) + "</script>");
    const Outcome outcome = run(
        kChromium +
        " --window-size=1200,900 --virtual-time-budget=5000 "
        "--screenshot=shot.png --dump-dom \"file://$PWD/downloaded/probe.html\" | grep -o '<title>[^<]*' | head -1");
    EXPECT_EQ(outcome.exitCode, 0) << outcome.err;
    return outcome.out;
  }

  // Rendered as GitHub renders it.
  void expectAwkwardNameAsTextInMarkdown() const {
    EXPECT_THAT(run("cmark-gfm --unsafe -e table r/summary.md").out,
                HasSubstr("&lt;b&gt;&amp;&quot;x&quot; *y* [z](u)|`v`"));
  }

  // Scripts read these, so a member of a committed sample may not go or change while the version stays.
  void expectJsonToKeep(const std::string& sample) const {
    const auto actual = nlohmann::json::parse(read("r/report.json")).flatten();
    const auto expected = nlohmann::json::parse(readFile(SWARD_SOURCE_DIR "/tests/diff/samples/" + sample)).flatten();
    ASSERT_FALSE(expected.empty());
    for (const auto& member : expected.items()) {
      EXPECT_EQ(actual.value(member.key(), nlohmann::json("absent")), member.value()) << member.key();
    }
  }

  void writeDiffReport() const {
    const Image red = flat(160, 90, {200, 0, 0, 255}), picture = noise(32, 32);
    writePng(path() / "a" / (std::string(kAwkwardName) + ".png"), red);
    writePng(path() / "b" / (std::string(kAwkwardName) + ".png"), flat(160, 90, {0, 0, 200, 255}));
    for (int frame = 0; frame < 3; ++frame) {
      writePng(path() / fmt::format("a/0/{:04}.png", frame), picture);
      writePng(path() / fmt::format("b/0/{:04}.png", frame), patched(picture, 0, 0, 4, 10 * frame));
    }
    Diff diff = listDiff(path() / "a", path() / "b", Tolerance::exact);
    compareAll(diff);
    writeReport(diff, path() / "r");
  }

  RenderReport batch() const {
    run("mkdir a && ffmpeg -f lavfi -i testsrc=s=64x36:d=0.2 -pix_fmt yuv420p 'a/#?.mp4'");
    return {.backend = "cpu",
            .variants = {{.scene = kAwkwardName,
                          .name = "seed=1",
                          .keys = {{"seed", "1"}},
                          .outputs = {path() / "a/#?.mp4"},
                          .width = 64,
                          .height = 36,
                          .frames = 5,
                          .millisecondsPerFrame = 2.5,
                          .triangles = 48,
                          .overdraw = 24,
                          .psnr = INFINITY,
                          .ssim = 1},
                         {.scene = "lawn",
                          .status = ReportedVariant::Status::failed,
                          .error = "<b>disk</b>\nfull",
                          .preview = noise(8, 8)}}};
  }
};

int countOf(const Image& image, std::array<uint8_t, 3> color) {
  int count = 0;
  for (size_t i = 0; i < image.bytes().size(); i += 4)
    count += int(std::equal(color.begin(), color.end(), &image.bytes()[i]));
  return count;
}

TEST_F(Report, OfADiffShowsTheWorstFirstWithAWorkingSliderAndAPlot) {
  writeDiffReport();
  download();
  EXPECT_EQ(inChromium("slider.js"),
            "<title>&lt;b&gt;&amp;\"x\" *y* [z](u)|`v`.png,0/####.png 160,160,160,32,32,32 2\n");
  const Image shot = readImage(path() / "shot.png");
  const double expected = countOf(shot, {200, 0, 0}), actual = countOf(shot, {0, 0, 200});
  EXPECT_NEAR(expected / (expected + actual), 0.25, 0.01);
}

TEST_F(Report, OfADiffIsAlsoJsonMarkdownAndJunit) {
  writeDiffReport();
  expectJsonToKeep("diff-1.json");
  expectAwkwardNameAsTextInMarkdown();
  EXPECT_EQ(run("xmllint --xpath 'concat(count(//testcase), count(//failure), //testsuite/@failures, "
                "//testcase[4]/@name)' r/junit.xml")
                .out,
            fmt::format("433{}.png\n", kAwkwardName));
}

TEST_F(Report, StaysWellFormedForAnyNameAndForNoFiles) {
  run("mkdir a b");
  EXPECT_EQ(run("sward diff a b --report r; xmllint --xpath 'count(//failure)' r/junit.xml | grep -x 1").exitCode, 0);
  writePng(path() / "a/\x01\xff\xef\xbf\xbf\n.png", noise(2, 2));
  EXPECT_EQ(run("sward diff a b --report r").exitCode, 1);
  EXPECT_EQ(run("xmllint --noout r/junit.xml && iconv -f utf-8 -t utf-8 r/index.html r/summary.md").exitCode, 0);
  EXPECT_EQ(nlohmann::json::parse(read("r/report.json"))["failures"], 1);
}

TEST_F(Report, OfABatchPlaysItsVideosWithoutTheOutputs) {
  writeReport(batch(), path() / "r");
  expectJsonToKeep("render-1.json");
  expectAwkwardNameAsTextInMarkdown();
  download();
  EXPECT_EQ(inChromium("gallery.js"), "<title>64 0 1 of 2 variants failed.\n");
}

TEST_F(Report, OfAComparisonIsATableOfCosts) {
  RenderReport report = batch();
  report.command = RenderReport::Command::compare;
  writeReport(report, path() / "r");
  EXPECT_THAT(read("r/summary.md"), HasSubstr("| 2.5 ms | 48 | 24.00 | same | 1.0000 |"));
  EXPECT_THAT(read("r/index.html"), Not(HasSubstr("http")));
  download();
  EXPECT_EQ(inChromium("table.js"), "<title>2.5 ms,48,24.00,same,1.0000\n");
}

}  // namespace
}  // namespace sward::test
