#include "text/paint.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sward {
namespace {

class Ink {
 public:
  explicit Ink(const Color& color)
      : channels_{level(color.red), level(color.green), level(color.blue), 255}, alpha_(level(color.alpha)) {}

  void apply(uint8_t* pixel, unsigned coverage) const {
    const unsigned share = (coverage * alpha_ + 127) / 255;
    for (int c = 0; c < 4; ++c) pixel[c] = uint8_t((channels_[c] * share + pixel[c] * (255 - share) + 127) / 255);
  }

  static unsigned level(double share) { return unsigned(std::lround(std::clamp(share, 0.0, 1.0) * 255)); }

 private:
  std::array<unsigned, 4> channels_;
  unsigned alpha_;
};

}  // namespace

void paintRoundedBox(Image& image, const PixelBox& box, double radius, const Color& color) {
  const Ink ink(color);
  radius = std::min({radius, box.width / 2, box.height / 2});
  // How far a pixel's centre lies past the box shrunk by the radius.
  const auto past = [radius](int pixel, double start, double size) {
    return std::abs(pixel + 0.5 - start - size / 2) - size / 2 + radius;
  };
  const int right = std::min(image.width(), int(std::ceil(box.left + box.width)));
  const int bottom = std::min(image.height(), int(std::ceil(box.top + box.height)));
  for (int y = std::max(0, int(box.top)); y < bottom; ++y) {
    const double dy = past(y, box.top, box.height);
    for (int x = std::max(0, int(box.left)); x < right; ++x) {
      const double dx = past(x, box.left, box.width);
      const double coverage = 0.5 + radius - (dx > 0 && dy > 0 ? std::sqrt(dx * dx + dy * dy) : std::max(dx, dy));
      ink.apply(image.pixel(x, y), coverage >= 1 ? 255 : Ink::level(coverage));
    }
  }
}

void paintText(Image& image, const TextLine& line, double left, double baseline, double emPixels, const Color& color) {
  const Ink ink(color);
  for (const PlacedGlyph& glyph : line.glyphs) {
    const double pen = left + glyph.xEms * emPixels;
    const GlyphMask mask = glyph.font->rasterize(glyph.glyph, emPixels, pen - std::floor(pen));
    // A whole baseline keeps horizontal strokes sharp.
    const int maskLeft = int(std::floor(pen)) + mask.left;
    const int maskTop = int(std::lround(baseline) + std::lround(glyph.yEms * emPixels)) + mask.top;
    for (int y = std::max(0, -maskTop); y < std::min(mask.height, image.height() - maskTop); ++y) {
      for (int x = std::max(0, -maskLeft); x < std::min(mask.width, image.width() - maskLeft); ++x) {
        ink.apply(image.pixel(maskLeft + x, maskTop + y), mask.coverage[size_t(y) * mask.width + x]);
      }
    }
  }
}

}  // namespace sward
