#include "scene/print/reference.h"

#include <fmt/format.h>

#include <algorithm>

#include "scene/keys/convert.h"
#include "scene/keys/walk.h"
#include "scene/print/entries.h"

namespace sward {
namespace {

constexpr std::string_view kIntroduction = R"(# Scene keys

<!-- Generated: sward schema --markdown > docs/keys.md -->

Lengths are metres, angles degrees and times seconds. [Scenes](scenes.md) explains the file as a whole, with `extends`,
`[animate]`, `[sweep]` and `[[variant]]`. A default in brackets is that of the technique named with it.
A key is read only where all that it and its table need is there; see [Keys that nothing reads](scenes.md#keys-that-nothing-reads).
)";

constexpr std::string_view kTableHead =
    "\n| Key | Default | Values | Meaning | Needs |\n| --- | --- | --- | --- | --- |\n";

std::string wordsOf(std::span<const Need> needs) {
  std::string words;
  for (const Need& need : needs) words.append(words.empty() ? "" : "; ").append(need.words);
  return words;
}

class Reference {
 public:
  std::string text() {
    Scene scene;
    walkKeys(scene, walk(nullptr));
    std::string text(kIntroduction);
    for (const auto& section : sections_) text += section.second;
    return text;
  }

 private:
  KeyWalk walk(const Keys::List* within) {
    return {
        .key = [this, within](const std::string& path, const Key& key) { addRow(path, key, within); },
        .table = [this](const std::string& path,
                        const Keys::Table& table) { addSection(path, '[' + path + ']', table.meaning, table.needs); },
        .list =
            [this](const std::string& path, const Keys::List& list) {
              addSection(path, "[[" + path + "]]", fmt::format("{}. At most {} entries", list.meaning, list.most),
                         list.needs);
              walkNewEntry(list, path, walk(&list));
            }};
  }

  void addSection(const std::string& path, const std::string& header, std::string_view meaning,
                  std::span<const Need> needs) {
    const std::string needed = needs.empty() ? "" : fmt::format(" It needs {}.", wordsOf(needs));
    sections_.emplace_back(path, fmt::format("\n## `{}`\n\n{}.{}\n{}", header, meaning, needed, kTableHead));
  }

  void addRow(const std::string& path, const Key& key, const Keys::List* within) {
    const std::string parent = path.substr(0, path.size() - std::min(path.size(), key.name.size() + 1));
    const std::string usual = tomlText(valueOf(key));
    std::string defaults = '`' + usual + '`';
    if (within && std::count(within->required.begin(), within->required.end(), key.name) > 0) defaults = "required";
    if (path == "output.path") defaults.clear();
    for (int index = 0; !within && !parent.empty() && index < int(kTechniques.size()); ++index) {
      const Scene other = defaultScene(Technique(index));
      const std::string own = tomlText(entryOf(other, path));
      if (own != usual) defaults += fmt::format(" ({} `{}`)", entryOf(other, "technique").text, own);
    }
    for (auto& section : sections_) {
      if (section.first != parent) continue;
      section.second += fmt::format("| `{}` | {} | {} | {} | {} |\n", key.name, defaults, allowedValues(key),
                                    key.meaning, wordsOf(key.needs));
    }
  }

  std::vector<std::pair<std::string, std::string>> sections_{{"", std::string(kTableHead)}};
};

}  // namespace

std::string keyReference() { return Reference().text(); }

}  // namespace sward
