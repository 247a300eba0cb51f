#include "text/caption.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "text/paint.h"

namespace sward {
namespace {

// In ems.
constexpr double kLineSpacing = 1.3, kBaselineDrop = 1.0, kPadX = 0.55, kPadY = 0.22, kPlateRadius = 0.3;
constexpr double kSliderHeight = 0.8, kSliderWidth = 10;

constexpr double kUnwrapped = std::numeric_limits<double>::infinity();

double marginOf(const Image& image) { return std::round(0.03 * std::min(image.width(), image.height())); }

// Grass is busy and of every brightness, so text stands on a plate of the opposite tone.
Color plateUnder(const Color& text) {
  const bool dark = 0.2126 * text.red + 0.7152 * text.green + 0.0722 * text.blue < 0.3;
  return dark ? Color{1, 1, 1, 0.8 * text.alpha} : Color{0, 0, 0, 0.66 * text.alpha};
}

double widestOf(const std::vector<TextLine>& lines) {
  return lines.empty() ? 0 : std::ranges::max_element(lines, {}, &TextLine::widthEms)->widthEms;
}

// A caption measured, in pixels.
struct CaptionPlate {
  const CaptionText* caption = nullptr;
  std::vector<TextLine> lines{};
  double em = 0;
  double width = 0;
  double height = 0;
};

CaptionPlate measure(const CaptionText& caption, double em, double room) {
  const double roomEms = std::max(1.0, room / em - 2 * kPadX);
  CaptionPlate plate{&caption, layOutText(caption.text, fontInFile(caption.font), roomEms), em};
  const double widthEms = std::max(widestOf(plate.lines), caption.slider ? std::min(kSliderWidth, roomEms) : 0);
  const double heightEms = double(plate.lines.size()) * kLineSpacing + (caption.slider ? kSliderHeight : 0);
  plate.width = std::round((widthEms + 2 * kPadX) * em);
  plate.height = std::round((heightEms + 2 * kPadY) * em);
  return plate;
}

void paintSlider(Image& image, const PixelBox& row, double value, const Color& color) {
  const double thickness = std::max(1.0, std::round(row.height / 5)), knob = 0.7 * row.height;
  const double top = std::round(row.top + (row.height - thickness) / 2);
  const double travelled = std::clamp(value, 0.0, 1.0) * (row.width - knob);
  paintRoundedBox(image, {row.left, top, row.width, thickness}, thickness,
                  {color.red, color.green, color.blue, 0.35 * color.alpha});
  paintRoundedBox(image, {row.left, top, travelled + knob / 2, thickness}, thickness, color);
  paintRoundedBox(image, {row.left + travelled, top + (thickness - knob) / 2, knob, knob}, knob, color);
}

// `across` is 0 at the left, 0.5 in the middle and 1 at the right.
void paintPlate(Image& image, const CaptionPlate& plate, double across, double top) {
  const double margin = marginOf(image), em = plate.em, inner = plate.width - 2 * kPadX * em;
  const double left = std::round(margin + across * (image.width() - 2 * margin - plate.width));
  const Color& color = plate.caption->color;
  paintRoundedBox(image, {left, top, plate.width, plate.height}, kPlateRadius * em, plateUnder(color));
  top += kPadY * em;
  for (const TextLine& line : plate.lines) {
    paintText(image, line, left + kPadX * em + across * (inner - line.widthEms * em), top + kBaselineDrop * em, em,
              color);
    top += kLineSpacing * em;
  }
  if (const auto value = plate.caption->slider) {
    paintSlider(image, {left + kPadX * em, top, inner, kSliderHeight * em}, *value, color);
  }
}

void paintStack(Image& image, std::span<const CaptionText> captions, Anchor position) {
  const double margin = marginOf(image), gap = std::round(margin / 3), room = image.height() - 2 * margin;
  std::vector<CaptionPlate> plates;
  double height = 0;
  // Smaller text is better than text that is cut off.
  double scale = 1;
  do {
    plates.clear();
    height = -gap;
    for (const CaptionText& caption : captions) {
      if (caption.position != position || (caption.text.empty() && !caption.slider)) continue;
      const double em = scale * (caption.heightShare * image.height());
      plates.push_back(measure(caption, std::max(em, 1.0), image.width() - 2 * margin));
      height += plates.back().height + gap;
    }
    scale *= 0.85;
  } while (height > room && scale > 0.02);

  const int column = int(position) % 3, row = int(position) / 3;
  double top = std::round(margin + (room - height) * row / 2);
  for (const CaptionPlate& plate : plates) {
    paintPlate(image, plate, column / 2.0, top);
    top += plate.height + gap;
  }
}

}  // namespace

void checkCaption(const CaptionText& caption) { layOutText(caption.text, fontInFile(caption.font), kUnwrapped); }

void drawCaptions(Image& image, std::span<const CaptionText> captions) {
  for (int position = 0; position <= int(Anchor::bottomRight); ++position)
    paintStack(image, captions, Anchor(position));
}

void drawLegend(Image& image, std::span<const LegendEntry> entries) {
  if (entries.empty()) return;
  constexpr double kSwatch = 1, kLabelIndent = 1.45;
  const Color white{1, 1, 1};
  std::vector<TextLine> labels;
  for (const LegendEntry& entry : entries) {
    const std::vector<TextLine> lines = layOutText(entry.label, embeddedFont(), kUnwrapped);
    labels.push_back(lines.empty() ? TextLine{} : lines.front());
  }
  const double widthEms = kLabelIndent + widestOf(labels) + 2 * kPadX;
  const double heightEms = double(entries.size()) * kLineSpacing + 4 * kPadY;
  // It never hides much of the picture that it explains.
  const double em = std::min({std::max(0.026 * image.height(), kSmallestLegiblePixels),
                              0.9 * image.height() / heightEms, 0.2 * image.width() / widthEms});
  if (em < 1) return;
  const PixelBox plate{std::round(image.width() - marginOf(image) - widthEms * em),
                       std::round((image.height() - heightEms * em) / 2), std::round(widthEms * em),
                       std::round(heightEms * em)};
  paintRoundedBox(image, plate, kPlateRadius * em, plateUnder(white));
  const double left = std::round(plate.left + kPadX * em), side = std::round(kSwatch * em);
  for (size_t i = 0; i < entries.size(); ++i) {
    const double top = plate.top + (2 * kPadY + double(i) * kLineSpacing) * em;
    const PixelBox swatch{left, std::round(top + (kLineSpacing - kSwatch) / 2 * em), side, side};
    // The rim sets a dark swatch off from the plate.
    paintRoundedBox(image, {swatch.left - 1, swatch.top - 1, side + 2, side + 2}, side / 8 + 1, {1, 1, 1, 0.4});
    paintRoundedBox(image, swatch, side / 8, entries[i].color);
    paintText(image, labels[i], left + kLabelIndent * em, top + kBaselineDrop * em, em, white);
  }
}

}  // namespace sward
