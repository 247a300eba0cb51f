#include "stamp/stamp_changes.h"

#include <fmt/format.h>

#include "core/error.h"
#include "scene/load/load.h"
#include "scene/print/lookup.h"
#include "scene/print/print.h"
#include "scene/print/readers.h"

namespace sward {
namespace {

using Changes = std::vector<std::string>;

void noteChange(std::string_view what, const std::string& before, const std::string& after, Changes& changes) {
  constexpr size_t kLongestValue = 80;
  const auto shown = [](const std::string& text) { return text.empty() ? "none" : text; };
  if (before == after) return;
  changes.push_back(std::max(before.size(), after.size()) > kLongestValue
                        ? fmt::format("{} changed", what)
                        : fmt::format("{}: {} -> {}", what, shown(before), shown(after)));
}

void noteKeys(const StampedScene& before, const StampedScene& after, const OutputUse& use, const std::string& panel,
              Changes& changes) {
  const Scene first = loadStampedScene(before.toml, "").front().scene,
              second = loadStampedScene(after.toml, "").front().scene;
  const auto isRead = [&](const std::string& key) { return reads(first, key, use) || reads(second, key, use); };
  for (const std::string& key : differingKeys(std::array{&first, &second})) {
    if (key == "sky.visible" && showsSky(first) == showsSky(second)) continue;
    // A file counts by its contents: its path changes whenever the output moves.
    if (!isRead(key) || (before.hashes.contains(key) && after.hashes.contains(key))) continue;
    noteChange(panel + key, keyText(first, key), keyText(second, key), changes);
  }
  for (const auto& [key, hash] : before.hashes) {
    const auto other = after.hashes.find(key);
    if (other != after.hashes.end() && other->second != hash && isRead(key))
      changes.push_back(fmt::format("{}{}: the file's contents changed", panel, key));
  }
}

void noteScene(const StampedScene& before, const StampedScene& after, const OutputUse& use, const std::string& panel,
               Changes& changes) {
  try {
    if (before != after) noteKeys(before, after, use, panel, changes);
  } catch (const InputError&) {
    changes.push_back(panel + "the scene changed, and this version cannot read both");
  }
}

// The stamp has the frames, so `output.still` adds nothing.
OutputUse outputUseOf(const Stamp& stamp, const OutputFormat* format) {
  const bool video = format == nullptr || format->isVideo();
  return {.paths = false,
          .still = false,
          .codec = video,
          .crf = video || format->readsCrf,
          .preset = video,
          .comparison = !stamp.layout.empty(),
          .grid = stamp.layout == "grid",
          .wipe = stamp.layout == "wipe"};
}

}  // namespace

Changes changesBetween(const Stamp& before, const Stamp& after, const OutputFormat* format) {
  Changes changes;
  for (size_t index = 0; index < std::min(before.scenes.size(), after.scenes.size()); ++index) {
    const std::string panel = before.scenes.size() > 1 ? fmt::format("panel {}, ", index + 1) : "";
    noteScene(before.scenes[index], after.scenes[index], outputUseOf(after, format), panel, changes);
  }
  noteChange("panels", fmt::to_string(before.scenes.size()), fmt::to_string(after.scenes.size()), changes);
  noteChange("layout", before.layout, after.layout, changes);
  noteChange("frames", before.frames, after.frames, changes);
  noteChange("back end", before.maker.backend, after.maker.backend, changes);
  noteChange("device", before.maker.device, after.maker.device, changes);
  noteChange("program", before.program, after.program, changes);
  if (changes.empty()) changes.emplace_back("what the scene reads, and the back end, are the same");
  return changes;
}

}  // namespace sward
