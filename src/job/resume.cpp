#include "job/resume.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "job/wording.h"
#include "media/input.h"
#include "media/whole_file.h"

namespace sward {
namespace {

std::optional<std::string> whyRemake(const std::string& file, const Stamp& wanted, const Maker& maker) {
  std::error_code unknown;
  if (!std::filesystem::exists(pathFromUtf8(file), unknown)) return "missing";
  try {
    if (!isWholeFile(pathFromUtf8(file))) return "not whole";
    const std::optional<Stamp> found = stampIn(pathFromUtf8(file));
    if (!found) return "not stamped";
    if (auto reason = whyAnotherRender(*found, wanted)) return reason;
    if (!maker.backend.empty() && found->maker.backend != maker.backend)
      return "made by the back end " + found->maker.backend;
    if (!maker.device.empty() && found->maker.device != maker.device)
      return "made on the device " + found->maker.device;
    if (found->frames != wanted.frames) return "other frames were rendered";
    return std::nullopt;
  } catch (const InputError&) {
    return "unreadable";
  }
}

}  // namespace

std::vector<std::string> skipFinished(std::vector<Clip>& clips, const Maker& maker, bool tidy) {
  std::vector<std::string> lines;
  int64_t kept = 0;
  for (Clip& clip : clips) {
    for (Output& output : clip.outputs) {
      if (output.kind == OutputKind::raw) continue;
      // Through text and back, as a file's stamp has been, in case a name is not UTF-8.
      Stamp wanted = parseStamp(stampText(stampFor(clip, output)));
      std::map<std::string, FrameList> reasons;
      const auto mustMake = [&](const FrameList& held) {
        const std::string file = output.fileOf(held.front());
        wanted.frames = held.text();
        const std::optional<std::string> reason = whyRemake(file, wanted, maker);
        if (reason) reasons[*reason].append(held.front());
        if (!reason && tidy) clearTemporaries(pathFromUtf8(file));
        kept += reason ? 0 : 1;
        return reason.has_value();
      };
      if (output.pattern) {
        output.frames = output.frames.where([&](int64_t frame) { return mustMake(FrameList::only(frame)); });
      } else if (!mustMake(output.frames)) {
        output.frames = {};
      }
      for (const auto& [reason, frames] : reasons) {
        lines.push_back(
            fmt::format("making {}{}: {}", output.pattern ? framesPhrase(frames) + " of " : "", output.path, reason));
      }
    }
  }
  lines.push_back(fmt::format("keeping {}", counted(kept, "finished file")));
  return lines;
}

}  // namespace sward
