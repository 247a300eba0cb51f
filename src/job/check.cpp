#include <fmt/format.h>

#include "job/plan/overlays.h"
#include "job/plan/sources.h"
#include "job/plan/unread_keys.h"
#include "scene/print/placeholders.h"
#include "scene/print/print.h"
#include "scene/print/readers.h"
#include "world/frame/composer.h"

namespace sward {

// What a stamp holds that no key can.
static std::string optionsComment(const Clip& clip) {
  std::string options;
  if (clip.layout) options += fmt::format(" --layout {}", kLayoutNames[size_t(*clip.layout)]);
  if (const std::optional<FrameList>& frames = clip.sources.front().stampedFrames)
    options += " --frames " + frames->text();
  return options.empty() ? "" : fmt::format("# Made with: sward {}{}\n", clip.layout ? "compare" : "render", options);
}

std::string checkedScene(const std::string& file, const Overrides& overrides) {
  InputFiles inputs;
  const Clip clip = loadOneFile(file, overrides, inputs);
  refuseUnreadKeys({{.sources = clip.sources}});
  const std::vector<std::string> labels = clip.layout ? labelsOf(clip) : std::vector<std::string>();

  std::vector<Variant> variants;
  for (const ClipSource& source : clip.sources) {
    inputs.picturesOf(source.variant.scene);
    const Clip alone{.sources = {source}};
    const std::vector<Panel> panels = panelsOf(alone);
    Overlays(alone, panels).check();

    Variant& variant = variants.emplace_back(source.variant);
    // The panels of a comparison may come from several files, and here only a variant's name can label them.
    const bool renamed = clip.layout && labels[variants.size() - 1] != variant.name;
    variant.scene = renamed ? withCaptionsPinned(variant, {"name", "variant"}) : withCaptionsPinned(variant, {"name"});
    if (renamed) variant.name = labels[variants.size() - 1];
    if (source.stampedStill) variant.scene.output.still = int(*source.stampedStill);
    if (!variant.provenance->stamped) continue;
    const Scene whole = variant.scene;
    std::erase_if(variant.scene.animation, [&](const auto& track) { return !reads(whole, track.first); });
  }
  return optionsComment(clip) + printVariants(variants);
}

}  // namespace sward
