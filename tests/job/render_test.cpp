#include <nlohmann/json.hpp>

#include "program.h"

namespace sward::test {
namespace {

class Render : public Program {};

TEST_F(Render, GivesTheSameFramesAloneAndOnAnyThreads) {
  const std::string all = outputOf("render a.toml -o - --threads 1");
  ASSERT_EQ(all.size(), 6 * kFrameBytes);
  const auto frame = [&](size_t number) { return all.substr(number * kFrameBytes, kFrameBytes); };
  EXPECT_TRUE(frame(0) != frame(1));
  EXPECT_TRUE(outputOf("render a.toml -o - --threads 7") == all);
  EXPECT_TRUE(outputOf("render a.toml -o - --frames 5,0-2:2") == frame(0) + frame(2) + frame(5));
  EXPECT_TRUE(outputOf("for i in 1 2 3 4; do render a.toml -o - --shard $i/4; done") == all);
}

TEST_F(Render, GivesTheSameVideoBytesOnAnyThreads) {
  succeed("render a.toml -o one.mp4 --threads 1; render a.toml -o five.mp4 --threads 5; cmp one.mp4 five.mp4");
}

TEST_F(Render, FeedsEveryOutputFromOneRender) {
  const Outcome outcome = succeed("render a.toml --set output.still=4 -o - -o v.mp4 -o 'f/%02d.png' -o s.png");
  EXPECT_EQ(files(), (Names{"a.toml", "f/00.png", "f/01.png", "f/02.png", "f/03.png", "f/04.png", "f/05.png", "s.png",
                            "v.mp4"}));
  EXPECT_TRUE(outputOf("pixels f/%02d.png") == outcome.out);
  EXPECT_TRUE(outputOf("pixels s.png") == outcome.out.substr(4 * kFrameBytes, kFrameBytes));
  EXPECT_EQ(outputOf("pixels v.mp4").size(), 6 * kFrameBytes);
  EXPECT_HAS(outcome.err, "wrote v.mp4: 6 frames, ");
}

TEST_F(Render, WritesUnderOutByDefault) {
  succeed("render a.toml; render a.toml --vary seed=1,2");
  EXPECT_EQ(files("out"), (Names{"a.mp4", "a/seed=1.mp4", "a/seed=2.mp4"}));
}

TEST_F(Render, UndoesPremultipliedAlphaOnce) {
  const std::string job = "render a.toml --frames 1 --set technique=blades --set blades.count=2000 -o - ";
  const std::string clear = outputOf(job + "--set output.background=transparent -o s.png");
  const std::string overBlack = outputOf(job + "--set 'output.background=[0, 0, 0]'");
  EXPECT_TRUE(outputOf("pixels s.png") == clear);
  int edgePixels = 0;
  for (size_t at = 0; at < clear.size(); at += 4) {
    const int alpha = uint8_t(clear[at + 3]);
    ASSERT_NEAR(uint8_t(clear[at + 1]) * alpha / 255.0, uint8_t(overBlack[at + 1]), 1);
    edgePixels += int(alpha > 0 && alpha < 255);
  }
  EXPECT_GT(edgePixels, 5);
}

TEST_F(Render, ShowsACaptionOnlyInItsTime) {
  const std::string plain = outputOf("render a.toml -o - --set time.fps=1");
  const std::string captioned =
      outputOf("render a.toml -o - --set time.fps=1 --set 'caption=[{text=\"x\", size=0.4, from=2, to=4}]'");
  for (size_t frame = 0; frame < 6; ++frame) {
    EXPECT_EQ(plain.compare(frame * kFrameBytes, kFrameBytes, captioned, frame * kFrameBytes, kFrameBytes) != 0,
              frame == 2 || frame == 3)
        << frame;
  }
}

TEST_F(Render, FillsInACaptionFrameByFrame) {
  const std::string animated =
      std::string(kScene) + "animate.shell.layers = [[0, 4], [0.1, 7]]\n[[caption]]\nsize = 0.3\n";
  folder.write("filled.toml", animated + "text = '{frame} {shell.layers}'");
  folder.write("typed.toml", animated + "text = '2 6'");
  EXPECT_TRUE(outputOf("render filled.toml -o - --frames 2") == outputOf("render typed.toml -o - --frames 2"));
  EXPECT_TRUE(outputOf("render filled.toml -o - --frames 3") != outputOf("render typed.toml -o - --frames 3"));
}

TEST_F(Render, RefusesBadArgumentsBeforeWriting) {
  expectRefusal("render a.toml --frames 6", {"frame 6", "0 to 5"});
  expectRefusal("render a.toml --frames 3-1", {"--frames", "backwards"});
  expectRefusal("render a.toml --frames 0-2 -o s.png", {"one still", "####"});
  expectRefusal("render a.toml --set output.still=9 -o s.png", {"output.still", "0 to 5"});
  expectRefusal("render a.toml --frames 1-2 -o v.mp4 -o s.png", {"output.still", "1-2"});
  expectRefusal("render a.toml --threads 0", {"--threads"});
  expectRefusal("render a.toml --shard 0/3", {"--shard"});
  expectRefusal("render a.toml --shard 4/3", {"--shard"});
  expectRefusal("render a.toml -o s.png -o v.avi", {"v.avi"});
  expectRefusal("render a.toml --report ''", {"--report is empty"});
  expectRefusal("render a.toml --nonsense", {"--nonsense"});
  expectRefusal("render absent.toml a.toml gone.toml", {"absent.toml", "gone.toml"});
  expectRefusal("render a.toml --set technique=billboard --set billboard.texture=no.png",
                {"billboard.texture", "no.png"});
  expectRefusal(R"(render a.toml --set 'caption=[{text="\U0010FFFD"}]')", {"U+10FFFD"});
  expectRefusal("sward rendr a.toml", {"rendr", "render"});
}

TEST_F(Render, RefusesWhatCannotFitInMemory) {
  expectRefusal("ulimit -v 1000000; render a.toml --set output.width=16384 --set output.height=16384 -o s.png",
                {"needs about", "GB", "ulimit -v"});
}

TEST_F(Render, FitsInTheMemoryThatItAsksFor) {
  const std::string job = "render a.toml --set output.width=640 --set output.height=360 --threads 8 -o v.mp4";
  const std::string message = run("ulimit -v 400000; " + job).err;
  ASSERT_TRUE(has(message, "needs about ") && has(message, " MB of")) << message;
  const double megabytes = std::stod(message.substr(message.find("about ") + 6));
  succeed("ulimit -v " + std::to_string(int(megabytes * 1000)) + "; " + job);
}

TEST_F(Render, SaysOnceThatSizesAreMadeEven) {
  EXPECT_HAS(succeed("render a.toml --set output.width=63 --vary seed=1,2,3 --dry-run").err,
             "seed=1.mp4 and 2 others: ");
}

TEST_F(Render, ShowsABarOnATerminalAndLinesInALog) {
  const std::string onTerminal = outputOf("script -qec 'sward render a.toml -o s.png --backend cpu' /dev/null");
  EXPECT_HAS(onTerminal, "\r[####");
  EXPECT_HAS(onTerminal, " left");
  const std::string inLog = succeed("sward render a.toml -o s.png").err;
  EXPECT_FALSE(has(inLog, "\r"));
  EXPECT_HAS(inLog, "back end: ");
  EXPECT_HAS(inLog, "1 frame in ");
  EXPECT_EQ(succeed("render a.toml -o s.png").err, "");
  EXPECT_EQ(run("script -qec 'sward render a.toml -o -' /dev/null").exitCode, 2);
}

TEST_F(Render, CountsWhatAFrameCosts) {
  succeed(
      "render a.toml -o '{variant}.png' --vary shell.layers=8,24 --stats s.json --set camera.elevation=90 --set "
      "camera.distance=5");
  const auto stats = nlohmann::json::parse(folder.read("s.json"));
  EXPECT_EQ(stats["backend"], "cpu");
  const auto& few = stats["variants"][0];
  const auto& many = stats["variants"][1];
  EXPECT_EQ(few["overdraw"]["mean"], 8);
  EXPECT_EQ(many["overdraw"]["max"], 24);
  EXPECT_EQ(many["instances"].get<double>() - few["instances"].get<double>(), 16);
  EXPECT_EQ(many["triangles"].get<double>() - few["triangles"].get<double>(), 32);
  EXPECT_GT(many["seconds"]["draw"], 0);
}

TEST_F(Render, PutsALegendOnTheOverdrawView) {
  // From above, the counts are one colour, so any other is the legend's.
  const std::string raw = outputOf(
      "render a.toml -o - --frames 0 --set output.view=overdraw --set camera.elevation=90 "
      "--set camera.distance=5 --set output.width=320 --set output.height=180");
  int leftOthers = 0;
  int rightOthers = 0;
  for (size_t at = 0; at < raw.size(); at += 4)
    (at / 4 % 320 < 160 ? leftOthers : rightOthers) += int(raw.compare(at, 4, raw, 0, 4) != 0);
  EXPECT_EQ(leftOthers, 0);
  EXPECT_GT(rightOthers, 100);
}

}  // namespace
}  // namespace sward::test
