#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "text/font.h"

namespace sward {

struct PlacedGlyph {
  const Font* font = nullptr;
  uint32_t glyph = 0;
  double xEms = 0;
  double yEms = 0;  // below the baseline
};

struct TextLine {
  std::vector<PlacedGlyph> glyphs{};
  double widthEms = 0;
};

// Shapes UTF-8 text in any script and direction, and wraps it. What `font` lacks comes from the embedded font or an
// installed one; a character that none has is an InputError.
std::vector<TextLine> layOutText(std::string_view text, const Font& font, double widestEms);

}  // namespace sward
