#include "job/plan/sources.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/error.h"
#include "core/path.h"
#include "scene/print/lookup.h"
#include "scene/print/print.h"
#include "world/frame/composer.h"

namespace sward {
namespace {

struct LoadedSources {
  std::vector<ClipSource> sources{};
  std::optional<Layout> stampedLayout{};
  std::string comparisonFile{};
};

// A file that an override has replaced may be gone.
void checkUnchanged(const Stamp& stamp, const std::string& file, const std::vector<ClipSource>& sources) {
  std::map<std::string, std::string> stampedHashes;
  for (ClipSource& original : stampedSources(stamp, file, {})) {
    for (const SceneInput& input : inputFiles(original.variant.scene)) {
      stampedHashes[input.path] = original.hashes[input.key];
    }
  }
  for (const ClipSource& source : sources) {
    for (const SceneInput& input : inputFiles(source.variant.scene)) {
      const auto stamped = stampedHashes.find(input.path);
      if (stamped != stampedHashes.end() && stamped->second != source.hashes.at(input.key)) {
        throw InputError(fmt::format("{}: {} ({}) has changed since this was rendered", file, input.path, input.key));
      }
    }
  }
}

void loadFile(const std::string& file, const Overrides& overrides, InputFiles& inputs, LoadedSources& loaded) {
  std::vector<ClipSource> sources;
  std::optional<Stamp> stamp;
  if (findFileFormat(pathFromUtf8(file)) == nullptr) {
    for (Variant& variant : loadScene(pathFromUtf8(file), overrides))
      sources.push_back({.variant = std::move(variant), .file = file});
  } else {
    stamp = stampIn(pathFromUtf8(file));
    if (!stamp) throw InputError(fmt::format("{}: it carries no scene; sward did not write it", file));
    sources = stampedSources(*stamp, file, overrides);
    if (!stamp->layout.empty()) {
      loaded.stampedLayout = layoutNamed(stamp->layout);
      loaded.comparisonFile = file;
    }
  }
  for (const std::filesystem::path& read : sources.front().variant.provenance->files) inputs.note(read);
  try {
    for (ClipSource& source : sources) source.hashes = inputs.hashesOf(source.variant.scene);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file, error.what()));
  }
  if (stamp) checkUnchanged(*stamp, file, sources);
  std::move(sources.begin(), sources.end(), std::back_inserter(loaded.sources));
}

void noteOtherMakers(const std::vector<ClipSource>& sources, std::vector<std::string>& notes) {
  const auto other = std::ranges::find_if(sources, [](const ClipSource& source) {
    return source.stampedBy && (source.stampedProgram != SWARD_VERSION || !source.stampedBy->parts.empty());
  });
  if (other == sources.end()) return;
  const std::string maker = other->stampedBy->parts.empty() ? "sward " + other->stampedProgram : "several back ends";
  notes.push_back(fmt::format("{} was drawn by {}, so its pixels may not all come out the same", other->file, maker));
}

LoadedSources loadSources(const Request& request, InputFiles& inputs, std::vector<std::string>& notes) {
  LoadedSources loaded;
  std::vector<std::string> mistakes;
  for (const std::string& file : request.inputs) {
    try {
      loadFile(file, request.overrides, inputs, loaded);
    } catch (const InputError& error) {
      // A bad --set is the same mistake in every file.
      if (mistakes.empty() || mistakes.back() != error.what()) mistakes.emplace_back(error.what());
    }
    if (loaded.sources.size() > kMostVariants) throw InputError("the job is past the limit of 10,000 variants");
  }
  if (!mistakes.empty()) throw InputError(fmt::format("{}", fmt::join(mistakes, "\n")));
  noteOtherMakers(loaded.sources, notes);
  return loaded;
}

bool encoderKeysDiffer(const Scene& a, const Scene& b) {
  const std::vector<std::string> keys = differingKeys(std::array{&a, &b});
  return std::any_of(keys.begin(), keys.end(), [](const std::string& key) { return key.starts_with("video."); });
}

void checkComparable(const Clip& clip, std::vector<std::string>& notes) {
  const Scene& first = clip.scene();
  const std::string firstName = nameOf(clip.sources.front().variant);
  for (const ClipSource& source : clip.sources) {
    const Scene& scene = source.variant.scene;
    const std::string name = nameOf(source.variant);
    if (scene.time.fps != first.time.fps) {
      throw InputError(
          fmt::format("{} has time.fps = {} and {} has {}, but a comparison has one rate; set it with --set", firstName,
                      keyText(first, "time.fps"), name, keyText(scene, "time.fps")));
    }
    if (scene.output.width != first.output.width || scene.output.height != first.output.height) {
      notes.push_back(
          fmt::format("{} takes the size of the first scene, {} x {}", name, first.output.width, first.output.height));
    }
    if (encoderKeysDiffer(first, scene)) {
      notes.push_back(fmt::format("{} is encoded with the [video] of the first scene", name));
    }
    if (clip.layout != Layout::sequence && frameCount(scene) != frameCount(first)) {
      notes.push_back(fmt::format("{} runs for the {} frames of the first scene", name, frameCount(first)));
    }
  }
}

}  // namespace

std::vector<ClipSource> stampedSources(const Stamp& stamp, const std::string& file, const Overrides& overrides) {
  ClipSource common{.file = file, .stampedBy = stamp.maker, .stampedProgram = stamp.program};
  try {
    const FrameList held = FrameList::parse(stamp.frames);
    if (outputFormat(pathFromUtf8(file)).holdsOneFrame()) {
      common.stampedStill = held.front();
    } else if (held.size() != stamp.length) {
      common.stampedFrames = held;
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: its stamp is damaged: {}", file, error.what()));
  }

  std::vector<ClipSource> sources;
  for (const StampedScene& stamped : stamp.scenes) {
    const std::vector<Variant> variants = loadStampedScene(stamped.toml, pathFromUtf8(file), overrides);
    if (sources.size() + variants.size() > kMostVariants)
      throw InputError(file + ": past the limit of 10,000 variants");
    for (const Variant& variant : variants) {
      ClipSource& source = sources.emplace_back(common);
      source.hashes = stamped.hashes;
      const Provenance& asked = *variant.provenance;
      if (std::ranges::count(asked.setKeys, "output.still") + std::ranges::count(asked.sweptKeys, "output.still") > 0)
        source.stampedStill.reset();
      source.variant = variant;
      source.variant.sceneName = stamped.name;
      if (!variant.name.empty()) continue;
      source.variant.name = stamped.variant;
      source.variant.named = stamped.named;
    }
  }
  return sources;
}

Clip loadOneFile(const std::string& file, const Overrides& overrides, InputFiles& inputs) {
  LoadedSources loaded;
  loadFile(file, overrides, inputs, loaded);
  return {.sources = std::move(loaded.sources), .layout = loaded.stampedLayout};
}

std::vector<Clip> loadClips(const Request& request, InputFiles& inputs, std::vector<std::string>& notes) {
  LoadedSources loaded = loadSources(request, inputs, notes);
  if (loaded.stampedLayout) {
    throw InputError(fmt::format("{} is a comparison; 'sward compare' makes it again", loaded.comparisonFile));
  }
  std::vector<Clip> clips(loaded.sources.size());
  for (size_t index = 0; index < clips.size(); ++index) {
    clips[index].sources.push_back(std::move(loaded.sources[index]));
    clips[index].length = frameCount(clips[index].scene());
  }
  return clips;
}

Clip loadComparison(const Request& request, InputFiles& inputs, std::vector<std::string>& notes) {
  LoadedSources loaded = loadSources(request, inputs, notes);
  const Layout layout = request.layout ? layoutNamed(*request.layout) : loaded.stampedLayout.value_or(Layout::grid);
  Clip clip{.sources = std::move(loaded.sources), .layout = layout};
  checkPanelCount(layout, clip.sources.size());
  checkComparable(clip, notes);
  clip.length = frameCount(clip.scene());
  if (layout == Layout::sequence) {
    for (size_t index = 1; index < clip.sources.size(); ++index) {
      clip.length += frameCount(clip.sources[index].variant.scene);
    }
    if (clip.length > kMostFrames) throw InputError("the scenes together are past the limit of 10 million frames");
  }
  return clip;
}

}  // namespace sward
