#include "stamp/stamp.h"

#include "media/picture/png.h"
#include "program.h"

namespace sward::test {
namespace {

class Stamped : public Program {
 protected:
  static std::string sample() { return readFile(SWARD_SOURCE_DIR "/tests/job/stamp-v1.json"); }

  void writeStamped(const std::string& name, const std::string& stamp) const {
    Image pixel(1, 1);
    std::fill(pixel.bytes().begin(), pixel.bytes().end(), 255);
    writePng(folder.path() / name, pixel, stamp);
  }
};

TEST_F(Stamped, VersionOneStillReadsAndRenders) {
  const Stamp stamp = parseStamp(sample());
  EXPECT_EQ(stamp.maker.backend, "cpu");
  EXPECT_EQ(stamp.length, 6);
  EXPECT_EQ(stamp.frames, "2");
  EXPECT_EQ(stamp.scenes.at(0).variant, "seed=7");
  writeStamped("old.png", sample());
  succeed("render old.png -o new.png");
  EXPECT_TRUE(outputOf("pixels new.png") == outputOf("render a.toml --set seed=7 --frames 2 -o -"));
}

TEST_F(Stamped, AVideoMakesItselfAgain) {
  folder.write("a.toml", std::string(kScene) + "[[caption]]\ntext = '{name} {variant}'\nsize = 0.2\n");
  succeed("render a.toml --vary seed=4 --set video.crf=30 --frames 1-3 -o old.mp4; rm a.toml");
  succeed("render old.mp4 -o new.mp4; cmp old.mp4 new.mp4");
  EXPECT_EQ(outputOf("render old.mp4 -o - --frames 0-5").size(), 6 * kFrameBytes);
  EXPECT_HAS(outputOf("sward check old.mp4"), "seed = 4");
  expectRefusal("render old.mp4 -o old.mp4", {"input and an output"});
}

TEST_F(Stamped, HoldsNoPathOfTheMachineAndNoticesAChangedFile) {
  writeTexture("project/t.png", 0);
  succeed(
      "render a.toml --set technique=billboard --set billboard.count=50 --set billboard.texture=$PWD/project/t.png -o "
      "project/out/old.png");
  EXPECT_FALSE(has(stampText(*stampIn(folder.path() / "project/out/old.png")), folder.path().string()));
  succeed("mv project moved; render moved/out/old.png -o moved/out/new.png; cmp moved/out/old.png moved/out/new.png");
  writeTexture("moved/t.png", 9);
  expectRefusal("render moved/out/old.png -o new.png", {"t.png", "has changed"});
  succeed("mv moved/t.png other.png");
  expectRefusal("render moved/out/old.png -o new.png", {"t.png"});
  succeed("render moved/out/old.png -o new.png --set billboard.texture=other.png");
}

TEST_F(Stamped, AStrangersStampIsRefusedWithItsCause) {
  const auto expectRefused = [&](const std::string& from, const std::string& to, const std::string& cause) {
    std::string stamp = sample();
    writeStamped("odd.png", stamp.replace(stamp.find(from), from.size(), to));
    expectRefusal("render odd.png", {"odd.png", cause});
  };
  expectRefused("\"version\":1", "\"version\":2", "version 2");
  expectRefused("\"length\":6", "\"length\":-6", "damaged");
  expectRefused("\"frames\":\"2\"", "\"frames\":\"x\"", "damaged");
  expectRefused("\"scenes\":[", "\"scenes\":[[", "damaged");
  expectRefused("\"toml\":\"", R"("toml":"extends = 'a.toml'\n)", "extends");
  expectRefused("[output]", R"([output]\npath = 'elsewhere.png')", "output.path");
  writeTexture("plain.png", 0);
  expectRefusal("render plain.png", {"plain.png", "no scene"});
}

TEST_F(Stamped, ItsNamesCannotLeadOutOfTheFolder) {
  Stamp stamp = parseStamp(sample());
  stamp.scenes[0].name = stamp.scenes[0].variant = "../..";
  writeStamped("odd.png", stampText(stamp));
  succeed("render odd.png -o 'o/{name}/{variant}/s.png'");
  EXPECT_EQ(files("o"), Names{"odd/.._../s.png"});
}

}  // namespace
}  // namespace sward::test
