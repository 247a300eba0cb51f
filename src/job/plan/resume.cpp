#include "job/plan/resume.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "job/request/wording.h"
#include "media/input.h"
#include "platform/interrupt.h"

namespace sward {
namespace {

constexpr int64_t kFilesAtOnce = 1024;

std::optional<std::string> whyRemake(const std::string& file, const Stamp& wanted, const FrameList& held,
                                     const OutputSettings& size, const Maker& maker) {
  std::error_code unknown;
  if (!std::filesystem::exists(pathFromUtf8(file), unknown)) return "missing";
  try {
    const std::optional<Stamp> found = stampIn(pathFromUtf8(file));
    if (!found) return "not stamped";
    if (auto reason = whyAnotherRender(*found, wanted)) return reason;
    if (!maker.backend.empty() && found->maker.backend != maker.backend)
      return "made by the back end " + found->maker.backend;
    if (!maker.device.empty() && found->maker.device != maker.device)
      return "made on the device " + found->maker.device;
    if (found->frames != held.text()) return "other frames were rendered";
    // Last, since it reads the whole file. Other programs carry a stamp over to what they make of it.
    const SoundFile sound = checkSound(pathFromUtf8(file));
    const bool resized = sound.width != 0 && (sound.width != size.width || sound.height != size.height);
    if (!sound.checksummed || resized) return "not whole, or changed since it was written";
    return std::nullopt;
  } catch (const InputError&) {
    return "not whole, or damaged";
  }
}

}  // namespace

std::vector<std::string> skipFinished(std::vector<Clip>& clips, const Maker& maker) {
  std::vector<std::string> lines;
  int64_t kept = 0;
  for (Clip& clip : clips) {
    for (Output& output : clip.outputs) {
      if (!output.format->isFile()) continue;
      // Through text and back, as a file's stamp has been, in case a name is not UTF-8.
      const Stamp wanted = parseStamp(stampText(stampFor(clip, output)));
      const auto framesOfFile = [&](int64_t index) {
        return output.pattern ? FrameList::only(output.frames[index]) : output.frames;
      };
      std::map<std::string, FrameList> reasons;
      FrameList remade;
      const int64_t files = output.fileCount();
      for (int64_t first = 0; first < files; first += kFilesAtOnce) {
        std::vector<std::optional<std::string>> whys(std::min(kFilesAtOnce, files - first));
        tbb::parallel_for(size_t{0}, whys.size(), [&](size_t index) {
          throwIfInterrupted();
          const FrameList held = framesOfFile(first + int64_t(index));
          whys[index] = whyRemake(output.fileOf(held.front()), wanted, held, clip.scene().output, maker);
        });
        for (size_t index = 0; index < whys.size(); ++index) {
          const FrameList held = framesOfFile(first + int64_t(index));
          kept += int(!whys[index]);
          if (!whys[index]) continue;
          reasons[*whys[index]].append(held.front());
          if (output.pattern) remade.append(held.front());
        }
      }
      if (output.pattern || reasons.empty()) output.frames = remade;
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
