#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/anchor.h"
#include "core/color.h"
#include "core/image.h"

// These draw over images with premultiplied alpha, in place, and are safe from any number of threads.

namespace sward {

struct CaptionText {
  std::string text{};  // UTF-8, drawn as it is; '\n' starts a line, and long lines wrap
  Anchor position = Anchor::bottom;
  double heightShare = 0.045;  // the font's size as a share of the image's height
  Color color{1, 1, 1};
  std::string font{};              // a font file's path; empty: the embedded font
  std::optional<double> slider{};  // a bar under the text, filled from 0 to 1
};

// An InputError if the font cannot be found or read, or if no font on the machine has one of the characters.
void checkCaption(const CaptionText& caption);

// Captions at the same position are stacked, the first on top.
void drawCaptions(Image& image, std::span<const CaptionText> captions);

struct LegendEntry {
  Color color{};
  std::string label{};
};

// A column of swatches with their labels, at the right edge.
void drawLegend(Image& image, std::span<const LegendEntry> entries);

}  // namespace sward
