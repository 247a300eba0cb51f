#include "job/plan/clip.h"

#include <algorithm>

#include "core/path.h"
#include "scene/print/placeholders.h"
#include "scene/print/print.h"

namespace sward {

bool Clip::transparent() const {
  return std::any_of(sources.begin(), sources.end(),
                     [](const ClipSource& source) { return source.variant.scene.output.background.alpha < 1; });
}

std::string Clip::name() const { return layout ? "the comparison" : nameOf(sources.front().variant); }

FrameList framesOf(const std::vector<Output>& outputs) {
  FrameList all;
  for (const Output& output : outputs) all = all.unitedWith(output.frames);
  return all;
}

std::string nameOf(const Variant& variant) {
  return variant.name.empty() ? variant.sceneName : variant.sceneName + " (" + variant.name + ")";
}

Stamp stampFor(const Clip& clip, const Output& output) {
  Stamp stamp{.program = clip.program, .length = clip.length};
  if (clip.layout) stamp.layout = kLayoutNames[size_t(*clip.layout)];
  const std::filesystem::path folder = pathFromUtf8(output.path).parent_path();
  for (const ClipSource& source : clip.sources) {
    stamp.scenes.push_back(
        {.name = source.variant.sceneName,
         .variant = source.variant.name,
         .named = source.variant.named,
         .toml = printScene(withCaptionsPinned(source.variant), {.outputPath = false, .relativeTo = folder}),
         .hashes = source.hashes});
  }
  return stamp;
}

OutputSpec specFor(const Clip& clip, const Output& output) {
  const Scene& scene = clip.scene();
  return {.path = pathFromUtf8(output.path),
          .width = scene.output.width,
          .height = scene.output.height,
          .fps = scene.time.fps,
          .frameCount = output.frames.size(),
          .transparent = clip.transparent(),
          .encoder = {.codec = scene.video.codec,
                      .crf = double(scene.video.crf),
                      .preset = scene.video.preset,
                      .options = scene.video.options,
                      .maxBytes = scene.video.maxSize.bytes.value_or(0)}};
}

}  // namespace sward
