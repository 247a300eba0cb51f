#pragma once

#include <hb.h>

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>

#include "core/bytes.h"
#include "core/handle.h"

namespace sward {

// How much of each pixel a glyph covers, from 0 to 255.
struct GlyphMask {
  int left = 0;
  int top = 0;  // below the baseline
  int width = 0;
  int height = 0;
  Bytes coverage{};
};

class FreeTypeFace;

// Safe from any number of threads.
class Font {
 public:
  // An InputError that names `name` unless the bytes hold a font of outlines.
  Font(Bytes bytes, int faceIndex, const std::string& name);
  ~Font();

  bool has(char32_t character) const;
  // It gives positions in units of which there are kUnitsPerEm.
  hb_font_t* shaper() const { return shaper_.get(); }
  // Without hinting, which differs between versions of FreeType. The pen is `offset` pixels to the right.
  GlyphMask rasterize(uint32_t glyph, double emPixels, double offset) const;

  static constexpr int kUnitsPerEm = 4096;

 private:
  Bytes bytes_;
  std::unique_ptr<FreeTypeFace> face_;
  Handle<hb_font_t, hb_font_destroy> shaper_;
  mutable std::mutex mutex_;
};

// Fonts are loaded once and stay.
const Font& embeddedFont();
// An empty path gives the embedded font.
const Font& fontInFile(const std::string& path);
// The plainest installed font that has the character, or null.
const Font* installedFontWith(char32_t character);

}  // namespace sward
