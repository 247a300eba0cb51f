#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "core/path.h"
#include "core/text.h"
#include "platform/file_reader.h"
#include "text/font.h"
#include "text/freetype_face.h"

// The usual folders are searched directly: fontconfig exists neither on Windows nor on a bare machine.

namespace sward {
namespace {

struct InstalledFont {
  std::filesystem::path path{};
  int index = 0;
  int oddness = 0;
  std::vector<std::pair<char32_t, char32_t>> ranges{};  // first and last
};

std::string foldedName(const char* name) {
  std::string folded = lowerCase(name == nullptr ? "" : name);
  std::erase(folded, ' ');
  return folded;
}

// A regular sans-serif face goes best with the embedded one.
int oddnessOf(const std::string& family, const std::string& style) {
  const auto mentions = [&](const char* word) { return family.find(word) != std::string::npos; };
  const bool regular = style == "regular" || style == "book";
  const bool sans = mentions("sans") || mentions("gothic") || mentions("segoe") || mentions("yahei");
  return (regular ? 0 : 4) + (sans ? 0 : 2) + (mentions("mono") || mentions("coding") ? 1 : 0);
}

std::vector<std::filesystem::path> fontFolders() {
  std::vector<std::filesystem::path> folders{"/usr/share/fonts", "/usr/local/share/fonts"};
  for (const auto& [variable, folder] : {std::pair{"WINDIR", "Fonts"},
                                         {"LOCALAPPDATA", "Microsoft/Windows/Fonts"},
                                         {"XDG_DATA_HOME", "fonts"},
                                         {"HOME", ".local/share/fonts"},
                                         {"HOME", ".fonts"}}) {
    if (const char* base = std::getenv(variable)) folders.push_back(pathFromUtf8(base) / pathFromUtf8(folder));
  }
  return folders;
}

void addFaces(const std::filesystem::path& path, std::vector<InstalledFont>& fonts) {
  std::string name = utf8(path);
  FT_Open_Args source{};
  source.flags = FT_OPEN_PATHNAME;
  source.pathname = name.data();
  for (int index = 0, count = 1; index < count; ++index) {
    const FreeTypeFace owner(source, index);
    if (!owner.isUsable()) return;
    FT_Face face = owner.get();
    count = int(face->num_faces);
    InstalledFont font{path, index, oddnessOf(foldedName(face->family_name), foldedName(face->style_name))};
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph != 0; code = FT_Get_Next_Char(face, code, &glyph)) {
      if (font.ranges.empty() || font.ranges.back().second + 1 != code) font.ranges.emplace_back(code, code);
      font.ranges.back().second = char32_t(code);
    }
    fonts.push_back(std::move(font));
  }
}

std::vector<InstalledFont> findInstalledFonts() {
  std::vector<InstalledFont> fonts;
  for (const std::filesystem::path& folder : fontFolders()) {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator
             entry(folder, std::filesystem::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
      const std::string ending = lowerCase(utf8(entry->path().extension()));
      if (ending == ".ttf" || ending == ".otf" || ending == ".ttc" || ending == ".otc") addFaces(entry->path(), fonts);
    }
  }
  std::ranges::sort(fonts, {}, [](const InstalledFont& font) { return std::tie(font.oddness, font.path, font.index); });
  return fonts;
}

const std::vector<InstalledFont>& installedFonts() {
  static const std::vector<InstalledFont> fonts = findInstalledFonts();
  return fonts;
}

const Font& loadFont(const std::filesystem::path& path, int index) {
  constexpr int64_t kLargestFontBytes = 256 << 20;
  static std::mutex mutex;
  static std::map<std::pair<std::filesystem::path, int>, Font> loaded;
  const std::lock_guard lock(mutex);
  if (const auto found = loaded.find({path, index}); found != loaded.end()) return found->second;
  FileReader file(path);
  if (file.size() > kLargestFontBytes) file.refuse("a font may have at most 256 MiB");
  return loaded.try_emplace({path, index}, file.read(file.size()), index, utf8(path)).first->second;
}

}  // namespace

const Font& fontInFile(const std::string& path) {
  return path.empty() ? embeddedFont() : loadFont(pathFromUtf8(path), 0);
}

const Font* installedFontWith(char32_t character) {
  for (const InstalledFont& font : installedFonts()) {
    const auto range = std::ranges::lower_bound(font.ranges, character, {}, &std::pair<char32_t, char32_t>::second);
    if (range != font.ranges.end() && range->first <= character) return &loadFont(font.path, font.index);
  }
  return nullptr;
}

}  // namespace sward
