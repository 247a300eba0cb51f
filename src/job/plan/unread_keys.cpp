#include "job/plan/unread_keys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "core/error.h"
#include "scene/print/readers.h"

namespace sward {
namespace {

OutputUse outputUseOf(const Clip& clip) {
  if (clip.outputs.empty()) return {};
  OutputUse use{.paths = false,
                .still = false,
                .codec = false,
                .crf = false,
                .preset = false,
                .comparison = clip.layout.has_value(),
                .grid = clip.layout == Layout::grid,
                .wipe = clip.layout == Layout::wipe};
  for (const Output& output : clip.outputs) {
    // `assemble` takes the encoder's settings from a sequence's stamps.
    const EncoderSettingsRead read =
        output.pattern ? EncoderSettingsRead{true, true, true} : encoderSettingsRead(specFor(clip, output));
    use.paths |= output.chosenByScene;
    use.still |= output.atStillKey;
    use.codec |= read.codec;
    use.crf |= read.crf;
    use.preset |= read.preset;
  }
  return use;
}

// How each key was given.
std::map<std::string, std::string> askedKeys(const std::vector<Clip>& clips) {
  std::map<std::string, std::string> asked;
  for (const Clip& clip : clips) {
    for (const ClipSource& source : clip.sources) {
      const Provenance& provenance = *source.variant.provenance;
      for (const std::string& key : provenance.setKeys) {
        // What `check` prints holds the key, for whatever job comes to read it.
        if (!clip.outputs.empty()) asked.try_emplace(key, "set");
      }
      for (const std::string& key : provenance.sweptKeys) asked.try_emplace(key, "swept");
      // A stamp keeps the tracks that only other variants of its job read.
      if (provenance.stamped) continue;
      for (const auto& track : source.variant.scene.animation) asked.try_emplace(track.first, "animated");
    }
  }
  return asked;
}

bool holdsForWholeComparison(std::string_view key) {
  return key.starts_with("video.") || key.starts_with("compare.") || key == "output.width" || key == "output.height" ||
         key == "output.still";
}

}  // namespace

void refuseUnreadKeys(const std::vector<Clip>& clips) {
  std::map<std::string, std::string> unread = askedKeys(clips);
  std::map<std::string, std::set<std::string>> needs;
  std::vector<std::string> lines;
  for (const auto& [key, how] : unread) {
    if (how != "swept" || !clips.front().layout || !holdsForWholeComparison(key)) continue;
    lines.push_back(fmt::format(
        "{} is swept, but a comparison has one value for all its panels; 'sward render' makes a file of each", key));
  }
  for (auto clip = clips.begin(); clip != clips.end() && !unread.empty(); ++clip) {
    const OutputUse use = outputUseOf(*clip);
    for (const ClipSource& source : clip->sources) {
      std::erase_if(unread, [&](const auto& entry) {
        const std::optional<std::string> need = unmetNeed(source.variant.scene, entry.first, use);
        if (need) needs[entry.first].insert(*need);
        return !need;
      });
    }
  }
  for (const auto& [key, how] : unread) {
    const std::string cure = how == "animated" ? fmt::format("; --set 'animate.{}=[]' ends its animation", key) : "";
    lines.push_back(fmt::format("{} is {}, but nothing in this job reads it: it needs {}{}", key, how,
                                fmt::join(needs[key], ", and "), cure));
  }
  if (!lines.empty()) throw InputError(fmt::format("{}", fmt::join(lines, "\n")));
}

}  // namespace sward
