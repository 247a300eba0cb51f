#include "text/text_layout.h"

#include <fmt/format.h>
#include <fribidi.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/error.h"

namespace sward {
namespace {

using ShapingBuffer = Handle<hb_buffer_t, hb_buffer_destroy>;

struct TextCharacter {
  uint32_t code = 0;
  const Font* font = nullptr;
  hb_script_t script = HB_SCRIPT_COMMON;
  FriBidiLevel level = 0;  // odd: right to left
};
using Characters = std::span<const TextCharacter>;

bool isMark(uint32_t code) { return hb_unicode_script(hb_unicode_funcs_get_default(), code) == HB_SCRIPT_INHERITED; }

// Joiners, direction marks and variation selectors need no glyph.
bool isInvisible(uint32_t code) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), code) == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
         (code >= 0xfe00 && code <= 0xfe0f);
}

// Composed, because fonts have the syllables and accented letters that macOS writes as their parts.
std::vector<uint32_t> decodeText(std::string_view text) {
  const ShapingBuffer buffer(hb_buffer_create());
  hb_buffer_add_utf8(buffer.get(), text.data(), int(text.size()), 0, -1);
  unsigned count = 0;
  const hb_glyph_info_t* decoded = hb_buffer_get_glyph_infos(buffer.get(), &count);
  std::vector<uint32_t> codes;
  for (const hb_glyph_info_t& info : std::span(decoded, count)) {
    hb_codepoint_t composed = 0;
    if (!codes.empty() && hb_unicode_compose(hb_unicode_funcs_get_default(), codes.back(), info.codepoint, &composed)) {
      codes.back() = composed;
    } else if (info.codepoint != '\r') {
      codes.push_back(info.codepoint == '\t' ? ' ' : info.codepoint);
    }
  }
  return codes;
}

[[noreturn]] void refuseCharacter(uint32_t code) {
  std::array<char, 8> spelled{};
  if (code >= 0xa0) fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, &code, 1, spelled.data());
  throw InputError(fmt::format(
      "no font on this machine has the character {}(U+{:04X}) of a caption; install one that does, or name its file "
      "as the caption's font",
      spelled[0] == '\0' ? "" : fmt::format("'{}' ", spelled.data()), code));
}

const Font* fontFor(uint32_t code, const Font& wanted, const Font& previous) {
  if (isInvisible(code) || (isMark(code) && previous.has(code))) return &previous;
  for (const Font* font : {&wanted, &embeddedFont(), &previous}) {
    if (font->has(code)) return font;
  }
  const Font* installed = code < ' ' ? nullptr : installedFontWith(code);
  if (installed == nullptr) refuseCharacter(code);
  return installed;
}

std::vector<FriBidiLevel> embeddingLevels(std::span<const uint32_t> codes) {
  const int count = int(codes.size());
  std::vector<FriBidiCharType> types(count);
  std::vector<FriBidiBracketType> brackets(count);
  std::vector<FriBidiLevel> levels(count);
  fribidi_get_bidi_types(codes.data(), count, types.data());
  fribidi_get_bracket_types(codes.data(), count, types.data(), brackets.data());
  FriBidiParType direction = FRIBIDI_PAR_ON;  // as its first letter goes
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction, levels.data()) == 0) {
    throw std::bad_alloc();
  }
  return levels;
}

std::vector<TextCharacter> analyzeParagraph(std::span<const uint32_t> codes, const Font& font) {
  if (codes.empty()) return {};
  const std::vector<FriBidiLevel> levels = embeddingLevels(codes);
  std::vector<TextCharacter> characters;
  TextCharacter last{.font = &font};
  for (size_t i = 0; i < codes.size(); ++i) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), codes[i]);
    const bool shared = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
    last = {codes[i], fontFor(codes[i], font, *last.font), shared ? last.script : script, levels[i]};
    characters.push_back(last);
  }
  return characters;
}

// Pieces of one font, script and direction, from left to right (rule L2 of the Unicode bidirectional algorithm).
std::vector<Characters> visualRuns(Characters line) {
  std::vector<Characters> runs;
  int deepest = 0;
  while (!line.empty()) {
    const auto end = std::ranges::find_if(line, [first = line.front()](const TextCharacter& c) {
      return c.font != first.font || c.script != first.script || c.level != first.level;
    });
    deepest = std::max<int>(deepest, line.front().level);
    runs.emplace_back(line.begin(), end);
    line = {end, line.end()};
  }
  for (int level = deepest; level > 0; --level) {
    const auto isDeep = [level](Characters run) { return run.front().level >= level; };
    for (auto start = runs.begin(); (start = std::find_if(start, runs.end(), isDeep)) != runs.end();) {
      const auto end = std::find_if_not(start, runs.end(), isDeep);
      std::reverse(start, end);
      start = end;
    }
  }
  return runs;
}

TextLine shapeLine(Characters characters) {
  TextLine line;
  for (const Characters run : visualRuns(characters)) {
    std::vector<uint32_t> codes(run.size());
    std::ranges::transform(run, codes.begin(), &TextCharacter::code);
    const ShapingBuffer buffer(hb_buffer_create());
    hb_buffer_add_codepoints(buffer.get(), codes.data(), int(codes.size()), 0, -1);
    hb_buffer_set_direction(buffer.get(), run.front().level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), run.front().script);
    hb_shape(run.front().font->shaper(), buffer.get(), nullptr, 0);
    if (!hb_buffer_allocation_successful(buffer.get())) throw std::bad_alloc();
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    constexpr double kEm = Font::kUnitsPerEm;
    for (unsigned i = 0; i < count; ++i) {
      line.glyphs.push_back(
          {run.front().font, glyphs[i].codepoint, line.widthEms + places[i].x_offset / kEm, -places[i].y_offset / kEm});
      line.widthEms += places[i].x_advance / kEm;
    }
  }
  return line;
}

// How many characters go on the first line: up to the last space that fits, or else as many as do.
size_t firstLineLength(Characters text, double widestEms) {
  size_t fits = 1, tooMany = text.size() + 1;
  for (size_t tried = text.size(); fits + 1 < tooMany; tried = (fits + tooMany) / 2) {
    (shapeLine(text.first(tried)).widthEms <= widestEms ? fits : tooMany) = tried;
  }
  if (fits >= text.size()) return text.size();
  for (size_t length = fits; length > 0; --length) {
    if (text[length].code == ' ') return length;
  }
  while (fits < text.size() && isMark(text[fits].code)) ++fits;
  return fits;
}

}  // namespace

std::vector<TextLine> layOutText(std::string_view text, const Font& font, double widestEms) {
  constexpr size_t kMostCharacters = 2000;
  const std::vector<uint32_t> codes = decodeText(text);
  if (codes.size() > kMostCharacters) {
    throw InputError(fmt::format("a caption has {} characters, but the limit is {}", codes.size(), kMostCharacters));
  }
  std::vector<TextLine> lines;
  for (auto start = codes.begin(); start != codes.end();) {
    const auto end = std::find(start, codes.end(), '\n');
    const std::vector<TextCharacter> paragraph = analyzeParagraph({start, end}, font);
    Characters rest = paragraph;
    do {
      const size_t length = firstLineLength(rest, widestEms);
      lines.push_back(shapeLine(rest.first(length)));
      rest = rest.subspan(length);
      while (!rest.empty() && rest.front().code == ' ') rest = rest.subspan(1);
    } while (!rest.empty());
    start = end == codes.end() ? end : end + 1;
  }
  return lines;
}

}  // namespace sward
