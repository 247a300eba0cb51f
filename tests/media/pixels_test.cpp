#include <hwy/detect_targets.h>
#include <hwy/targets.h>

#include "core/bytes.h"
#include "media/common/alpha.h"
#include "media/common/pixel_kernels.h"
#include "samples.h"

namespace sward::test {
namespace {

// The two rows of luma, then the two kinds of chroma.
std::array<Bytes, 4> toYuv(const Image& twoRows) {
  const size_t width = twoRows.width();
  std::array<Bytes, 4> rows;
  rows.fill(Bytes(width + kYuvRowMultiple));
  rgbaToYuv420(twoRows.pixel(0, 0), twoRows.pixel(0, 1), width,
               {rows[0].data(), rows[1].data(), rows[2].data(), rows[3].data()});
  for (size_t row = 0; row < 4; ++row) rows[row].resize(row < 2 ? width : width / 2);
  return rows;
}

}  // namespace

TEST(Yuv, HasTheKnownValuesOfBt709) {
  using Planes = std::array<Bytes, 4>;
  EXPECT_EQ(toYuv(filled(2, 2, rgba(0, 255, 0))), (Planes{{{173, 173}, {173, 173}, {42}, {26}}}));
  EXPECT_EQ(toYuv(filled(2, 2, rgba(255, 255, 255))), (Planes{{{235, 235}, {235, 235}, {128}, {128}}}));
  EXPECT_EQ(toYuv(filled(2, 2, rgba(0, 0, 0))), (Planes{{{16, 16}, {16, 16}, {128}, {128}}}));
}

TEST(Yuv, RoundsTheExactFormula) {
  const Image image = noise(150, 2, 1);
  const auto rows = toYuv(image);
  for (int pair = 0; pair < image.width() / 2; ++pair) {
    double blue = 0, red = 0;
    for (int corner = 0; corner < 4; ++corner) {
      const int x = 2 * pair + corner % 2, y = corner / 2;
      const Rgba color = colorAt(image, x, y);
      const double luma = (0.2126 * color[0] + 0.7152 * color[1] + 0.0722 * color[2]) / 255;
      EXPECT_NEAR(rows[y][x], 16 + 219 * luma, 0.51);
      blue += (color[2] / 255.0 - luma) / 1.8556 / 4;
      red += (color[0] / 255.0 - luma) / 1.5748 / 4;
    }
    EXPECT_NEAR(rows[2][pair], 128 + 224 * blue, 0.51);
    EXPECT_NEAR(rows[3][pair], 128 + 224 * red, 0.51);
  }
}

TEST(PixelKernels, GiveTheSameBytesAtEveryVectorWidth) {
  for (int width = 2; width < 140; width += 6) {
    const Image image = noise(width, 2, width);
    const auto expected = toYuv(image);
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      EXPECT_EQ(toYuv(image), expected);
      Bytes rgb(3 * 2 * width);
      Image again(width, 2);
      rgbaToRgb(image.bytes().data(), 2 * width, rgb.data());
      rgbToRgba(rgb.data(), 2 * width, again.bytes().data());
      EXPECT_EQ(again, image);
      EXPECT_TRUE(isOpaque(again));
      again.pixel(width / 2, 1)[3] = 254;
      EXPECT_FALSE(isOpaque(again));
      hwy::SetSupportedTargetsForTest(0);
    }
  }
}

TEST(Alpha, UnpremultiplyingInvertsPremultiplying) {
  const Image premultiplied =
      painted(256, 256, [](int x, int alpha) { return rgba(std::min(x, alpha), 0, alpha, alpha); });
  Image straight = premultiplied.clone();
  unpremultiply(straight);
  EXPECT_EQ(colorAt(straight, 64, 128), rgba(128, 0, 255, 128));
  EXPECT_EQ(premultiplied, painted(256, 256, [&](int x, int alpha) {
              const Rgba color = colorAt(straight, x, alpha);
              return rgba((color[0] * alpha + 127) / 255, color[1], (color[2] * alpha + 127) / 255, color[3]);
            }));
}

TEST(Alpha, BleedingColorsInvisiblePixelsOnly) {
  const auto blade = [](Rgba elsewhere) {
    return painted(37, 21, [=](int x, int) { return x == 30 ? rgba(20, 200, 40, 3) : elsewhere; });
  };
  EXPECT_EQ(withColorBled(blade(rgba(0, 0, 0, 0))), blade(rgba(20, 200, 40, 0)));
}

}  // namespace sward::test
