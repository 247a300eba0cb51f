#include <gtest/gtest.h>

#include <cmath>

#include "diff/agreement.h"
#include "diff/ssim.h"
#include "media/picture/png.h"
#include "pictures.h"
#include "report/preview.h"
#include "support/shell.h"

namespace sward::test {
namespace {

int worstWindowBySearch(const Image& first, const Image& second) {
  int worst = 0;
  for (int top = 0; top < first.height(); ++top) {
    for (int left = 0; left < first.width(); ++left) {
      int strays = 0;
      for (int y = top; y < std::min(top + 16, first.height()); ++y) {
        for (int x = left; x < std::min(left + 16, first.width()); ++x) {
          const uint8_t* pixel = first.pixel(x, y);
          strays +=
              int(!std::equal(pixel, pixel + 4, second.pixel(x, y), [](int a, int b) { return std::abs(a - b) <= 4; }));
        }
      }
      worst = std::max(worst, strays);
    }
  }
  return worst;
}

TEST(Agreement, FindsTheWorstWindowThatASearchFinds) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const Image first = noise(1 + int(random() % 50), 1 + int(random() % 40));
    Image second = first.clone();
    for (size_t changes = random() % second.bytes().size() / 4; changes > 0; --changes) {
      second.bytes()[random() % second.bytes().size()] += trial % 2 ? random() % 7 : random();
    }
    EXPECT_EQ(agreementOf(first, second).worstWindow, worstWindowBySearch(first, second)) << trial;
  }
}

TEST(Agreement, FailsAPatchThatPsnrAloneMisses) {
  const Image picture = noise(640, 360);
  const Agreement patch = agreementOf(picture, patched(picture, 13, 13, 6, 50));
  EXPECT_NEAR(patch.psnr, 10 * std::log10(255.0 * 255 * 640 * 360 * 3 / (36 * 50 * 50)), 1e-9);
  EXPECT_EQ(patch.changedPixels, 36);
  EXPECT_FALSE(patch.agrees());
  EXPECT_TRUE(agreementOf(picture, patched(picture, 13, 13, 5, 50)).agrees());
  EXPECT_TRUE(agreementOf(picture, patched(picture, 0, 0, 640, 4)).agrees());
}

TEST(Agreement, TheWidestRowOfTheLargestErrorsDoesNotOverflow) {
  EXPECT_EQ(agreementOf(flat(16384, 1, {0, 0, 0, 0}), flat(16384, 1, {255, 255, 255, 255})).psnr, 0);
  EXPECT_EQ(agreementOf(flat(2, 2, {9, 9, 9, 0}), flat(2, 2, {9, 9, 9, 255})).psnr, 0);
}

TEST(Quality, IsWhatFfmpegMeasures) {
  const Folder folder;
  const Image first = noise(70, 50), second = patched(patched(first, 3, 5, 30, 40), 20, 20, 25, 9);
  writePng(folder.path() / "a.png", first);
  writePng(folder.path() / "b.png", second);
  const auto measured = [&](const std::string& filter, const std::string& label) {
    const std::string log = folder.run("ffmpeg -cpuflags 0 -i a.png -i b.png -lavfi " + filter + " -f null -").err;
    return std::stod(log.substr(log.rfind(label) + label.size()));
  };
  EXPECT_NEAR(agreementOf(first, second).psnr, measured("psnr", "average:"), 1e-4);
  EXPECT_NEAR(ssimOf(first, second), measured("ssim", "All:"), 1e-5);
}

TEST(Quality, SsimWorksDownToOnePixel) {
  for (const int width : {1, 2, 3, 7, 9}) {
    for (const int height : {1, 2, 8}) {
      EXPECT_DOUBLE_EQ(ssimOf(noise(width, height), noise(width, height)), 1);
      EXPECT_LT(ssimOf(noise(width, height), noise(width, height, 2)), 1);
    }
  }
}

TEST(Preview, AveragesBlocksAndIgnoresTheColourOfClearPixels) {
  Image image = flat(1280, 3, {200, 100, 0, 255});
  for (int x = 0; x < 1280; x += 2) std::fill_n(image.pixel(x, 0), 4, 0);
  const Image preview = previewOf(image);
  ASSERT_EQ(std::pair(preview.width(), preview.height()), std::pair(640, 2));
  EXPECT_EQ(std::vector<int>(preview.pixel(5, 0), preview.pixel(6, 0)), (std::vector{200, 100, 0, 191}));
}

}  // namespace
}  // namespace sward::test
