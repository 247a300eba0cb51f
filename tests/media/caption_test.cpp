#include "text/caption.h"

#include <algorithm>

#include "samples.h"

namespace sward::test {
namespace {

const Rgba kLawn = rgba(70, 160, 50);

Image captioned(const std::vector<CaptionText>& captions, Rgba ground = kLawn) {
  Image image = filled(320, 180, ground);
  drawCaptions(image, captions);
  return image;
}

Image large(const std::string& text) {
  return captioned({{.text = text, .position = Anchor::topLeft, .heightShare = 0.2}});
}

struct Extent {
  int left = INT_MAX, top = INT_MAX, right = -1, bottom = -1, count = 0;
};

template <class Test>
Extent extentWhere(const Image& image, const Test& test) {
  Extent extent;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (!test(colorAt(image, x, y))) continue;
      extent = {std::min(extent.left, x), std::min(extent.top, y), std::max(extent.right, x), y, extent.count + 1};
    }
  }
  return extent;
}

Extent changed(const Image& image) {
  return extentWhere(image, [](Rgba color) { return color != kLawn; });
}

Extent inked(const Image& image) {
  return extentWhere(image, [](Rgba color) { return color[2] > 200; });
}

}  // namespace

TEST(Captions, StandAtTheirPosition) {
  for (int position = 0; position < 9; ++position) {
    const Extent plate = changed(captioned({{.text = "grass", .position = Anchor(position)}}));
    EXPECT_EQ(plate.left * 3 / 320, position % 3);
    EXPECT_EQ(plate.right * 3 / 320, position % 3);
    EXPECT_EQ(plate.top * 3 / 180, position / 3);
    EXPECT_EQ(plate.bottom * 3 / 180, position / 3);
  }
}

TEST(Captions, HaveTheSizeAsked) {
  const Extent capital = inked(large("H"));
  EXPECT_NEAR(capital.bottom - capital.top + 1, 0.729 * 0.2 * 180, 1);  // DejaVu Sans's capitals are 1493 / 2048 em
}

TEST(Captions, StandOutFromAnyGround) {
  for (const Color color : {Color{1, 1, 1}, Color{0, 0, 0}}) {
    const int level = int(255 * color.red);
    const Image image = captioned({{.text = "H H", .position = Anchor::center, .heightShare = 0.2, .color = color}},
                                  rgba(level, level, level));
    EXPECT_GT(std::abs(image.pixel(160, 90)[1] - level), 160);
  }
}

TEST(Captions, KeepAlphaPremultiplied) {
  const Image image = captioned({{.text = "grass", .heightShare = 0.2, .slider = 0.5}}, Rgba{});
  EXPECT_GT(extentWhere(image, [](Rgba color) { return color == rgba(255, 255, 255); }).count, 100);
  EXPECT_EQ(extentWhere(image, [](Rgba color) { return color[0] > color[3]; }).count, 0);
}

TEST(Captions, StackWrapAndShrinkToStayInside) {
  const Extent one = changed(captioned({{.text = "a"}})), two = changed(captioned({{.text = "a"}, {.text = "b"}}));
  EXPECT_GT(two.bottom - two.top, 2 * (one.bottom - one.top));
  std::string words;
  for (int i = 0; i < 100; ++i) words += "meadow ";
  for (const std::string& text : {words, std::string(300, 'W')}) {
    const Extent plate = changed(large(text));
    EXPECT_GT(plate.bottom - plate.top, 90);
    EXPECT_LT(plate.right, 319);
    EXPECT_LT(plate.bottom, 179);
  }
}

TEST(Captions, TheSliderFillsInProportion) {
  const auto end = [](double value) { return inked(captioned({{.heightShare = 0.1, .slider = value}})).right; };
  EXPECT_GT(end(1) - end(0), 150);
  EXPECT_NEAR(end(0.25), 0.75 * end(0) + 0.25 * end(1), 1);
}

TEST(Captions, DrawKoreanHoweverItIsComposed) {
  EXPECT_GT(inked(large("잔디")).count, 150);
  EXPECT_NE(large("잔디"), large("풀밭"));  // not the same box for every syllable
  EXPECT_EQ(large("\u110c\u1161\u11ab e\u0301"), large("잔 é"));
}

TEST(Captions, RunRightToLeftAndJoinWhereTheScriptDoes) {
  // A left-to-right override shows letters in the order typed.
  EXPECT_EQ(large("\u05d0\u05d1"), large("\u202d\u05d1\u05d0\u202c"));
  // Two behs take their initial and final forms.
  EXPECT_EQ(large("\u0628\u0628"), large("\ufe91\ufe90"));
}

TEST(Captions, TakeMarkupAsText) {
  EXPECT_GT(inked(large("{\\b1}a")).right, inked(large("a")).right + 80);
  EXPECT_EQ(large("a\r\nb"), large("a\nb"));
}

TEST(Captions, UseTheFontInAFile) {
  const Folder folder;
  const std::string mono = folder.run("find /usr/share/fonts -name DejaVuSansMono.ttf -print -quit | tr -d '\\n'").out;
  const auto width = [&](const char* text) { return changed(captioned({{.text = text, .font = mono}})).right; };
  EXPECT_EQ(width("iiii"), width("WWWW"));
  folder.write("text.ttf", "not a font");
  const auto failure = [&](const char* name) {
    return failureOf([&] { checkCaption({.font = folder.path() / name}); });
  };
  EXPECT_THAT(failure("text.ttf"), HasSubstr("text.ttf' is not a TrueType or OpenType font"));
  EXPECT_THAT(failure("gone.ttf"), HasSubstr("gone.ttf': No such file"));
}

TEST(Captions, NameACharacterThatNoFontHas) {
  EXPECT_THAT(failureOf([] { checkCaption({.text = "a\U000E0FFFb"}); }), HasSubstr("'\U000E0FFF' (U+E0FFF)"));
  EXPECT_THAT(failureOf([] { checkCaption({.text = std::string(2001, 'a')}); }), HasSubstr("the limit is 2000"));
}

TEST(Captions, SurviveAnySizeOfImage) {
  for (int side = 1; side < 40; side += 3) {
    Image image = filled(side, 41 - side, kLawn);
    drawCaptions(image, {{{.text = "grass 잔디\n\n\xff", .heightShare = side / 40.0, .slider = 1}}});
    drawLegend(image, {{{{1, 0, 0}, "1"}, {{0, 0, 1}, ""}}});
    EXPECT_EQ(channelMean(image, 3), 255);
  }
}

TEST(Legend, ShowsItsSwatchesInOrderAtTheRight) {
  Image image = filled(320, 180, kLawn);
  drawLegend(image, {{{{1, 0, 0}, "1"}, {{0, 0, 1}, "many"}}});
  const Extent red = extentWhere(image, [](Rgba color) { return color == rgba(255, 0, 0); });
  const Extent blue = extentWhere(image, [](Rgba color) { return color == rgba(0, 0, 255); });
  EXPECT_GT(red.count, 30);
  EXPECT_EQ(red.count, blue.count);
  EXPECT_LT(red.bottom, blue.top);
  EXPECT_GT(changed(image).left, 240);
}

}  // namespace sward::test
