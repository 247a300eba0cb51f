#include "scene/load/load.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/path.h"
#include "scene/keys/animation.h"
#include "scene/keys/convert.h"
#include "scene/keys/walk.h"
#include "scene/load/apply.h"
#include "scene/load/document.h"
#include "scene/load/validate.h"

namespace sward {
namespace {

// Each variant holds its own copy of the scene's lists, so their product with the variants needs a bound.
constexpr size_t kMostValuesInAllVariants = 20'000'000;

size_t valueCount(const Value& value) {
  size_t count = 1 + value.text.size() / sizeof(double);
  for (const Value& item : value.items) count += valueCount(item);
  for (const Assignment& member : value.members) count += valueCount(member.value);
  return count;
}

// The key's own assignment, also inside the entry of a list.
const Assignment* findWritten(const Assignments& assignments, std::string_view key) {
  if (const Assignment* direct = findAssignment(assignments, key)) return direct;
  for (const Assignment& list : assignments) {
    const std::optional<std::string_view> rest = below(list.key, key);
    for (size_t index = 0; rest && index < list.value.items.size(); ++index) {
      const std::optional<std::string_view> name = below(fmt::to_string(index), *rest);
      if (const Assignment* inner = name ? findWritten(list.value.items[index].members, *name) : nullptr) return inner;
    }
  }
  return nullptr;
}

// `key=value` pairs, sorted by key. Values are spelt the one way, except a file's, whose path stays as written.
std::string nameOfPairs(const Scene& scene, const Assignments& own) {
  std::map<std::string_view, std::string> pairs;
  for (const Assignment& each : own) {
    std::string& text = pairs[each.key] = plainText(each.value);
    if (each.key == "animate" || below("animate", each.key) || each.value.kind == Value::Kind::table) continue;
    readKey(scene, each.key, {.key = [&](const Key& key, std::string_view option) {
              if (option.empty() && !std::holds_alternative<Key::File>(key.member)) text = plainText(valueOf(key));
            }});
  }
  std::string name;
  for (const auto& [key, text] : pairs) name += fmt::format("{}{}={}", name.empty() ? "" : "_", key, text);
  return name;
}

std::shared_ptr<const Provenance> provenanceOf(const Document& document) {
  Provenance provenance{.files = document.paths, .stamped = document.kind == DocumentKind::stamp};
  for (const Assignment& each : document.set) {
    const bool endsATrack = below("animate", each.key) && each.value.items.empty();
    if (!endsATrack) provenance.setKeys.push_back(each.key);
  }
  for (const Assignment& axis : document.axes) provenance.sweptKeys.push_back(axis.key);
  return std::make_shared<Provenance>(std::move(provenance));
}

bool namesTable(const Assignments& assignments, std::string_view table) {
  return std::ranges::any_of(assignments, [&](const Assignment& each) {
    const std::string_view key = below("animate", each.key).value_or(each.key);
    return key == table || below(table, key);
  });
}

// Makes every variant of a document.
class Expander {
 public:
  Expander(const Document& document, std::string sceneName, Problems& problems)
      : document_(document),
        sceneName_(std::move(sceneName)),
        provenance_(provenanceOf(document)),
        problems_(problems) {}

  std::vector<Variant> expand() {
    const size_t combinations = countCombinations();
    tryEachAxisValue();
    const bool mistaken = !problems_.empty();
    const std::vector<Document::ListedVariant> unlisted(1);
    const auto& listed = document_.variants.empty() ? unlisted : document_.variants;
    std::vector<Variant> variants;
    variants.reserve(listed.size() * combinations);
    for (size_t index = 0; index < listed.size() && !problems_.full(); ++index) {
      for (size_t combination = 0; combination < (mistaken ? 1 : combinations); ++combination) {
        variants.push_back(makeVariant(listed[index], axisValues(combination)));
        if (variants.back().name.empty() && listed.size() > 1) variants.back().name = "default";
      }
    }
    problems_.throwIfAny();
    return variants;
  }

 private:
  size_t countCombinations() {
    double combinations = 1, values = 0;
    for (const Assignment& axis : document_.axes) {
      combinations *= double(axis.value.items.size());
      values += double(valueCount(axis.value)) / double(axis.value.items.size());
    }
    for (const Assignments& file : document_.files) {
      for (const Assignment& each : file) values += double(valueCount(each.value));
    }
    const double variants = combinations * double(std::max<size_t>(document_.variants.size(), 1));
    if (variants > kMostVariants) {
      problems_.add(document_.origin,
                    fmt::format("there are {} variants, but the limit is {}", variants, kMostVariants));
    } else if (variants * values > kMostValuesInAllVariants) {
      problems_.add(document_.origin,
                    fmt::format("{} variants of {:.0f} values each pass the limit of {} values in all", variants,
                                values, kMostValuesInAllVariants));
    } else {
      return size_t(combinations);
    }
    problems_.throwIfAny();
    return 0;
  }

  // One mistaken value would otherwise be met again in every combination.
  void tryEachAxisValue() {
    for (const Assignment& axis : document_.axes) {
      Scene scratch = baseScene(techniqueOf(document_.set));
      Problems repeated;
      applyAssignments(scratch, document_.set, repeated);
      for (const Value& value : axis.value.items)
        applyAssignments(scratch, {{axis.key, value, axis.origin}}, problems_);
    }
  }

  // The last axis changes fastest.
  Assignments axisValues(size_t combination) const {
    Assignments values(document_.axes.size());
    for (size_t index = values.size(); index-- > 0;) {
      const Assignment& axis = document_.axes[index];
      values[index] = {axis.key, axis.value.items[combination % axis.value.items.size()], axis.origin};
      combination /= axis.value.items.size();
    }
    return values;
  }

  // The assignment that decides a key, or null if it keeps its default.
  const Assignment* decider(std::string_view key, const Assignments& overrides) const {
    const Assignment* found = findWritten(overrides, key);
    for (auto file = document_.files.rbegin(); !found && file != document_.files.rend(); ++file) {
      found = findWritten(*file, key);
    }
    return found;
  }

  Technique techniqueOf(const Assignments& overrides) {
    if (const Assignment* technique = decider("technique", overrides)) {
      applyAssignments(techniqueProbe_, {*technique}, problems_);
      return techniqueProbe_.technique;
    }
    return Scene().technique;
  }

  // The files over the defaults, which depend on the technique.
  const Scene& baseScene(Technique technique) {
    if (!bases_.contains(technique)) {
      Scene& base = bases_[technique] = defaultScene(technique);
      for (const Assignments& file : document_.files) applyAssignments(base, file, problems_);
    }
    return bases_.at(technique);
  }

  Variant makeVariant(const Document::ListedVariant& listed, const Assignments& swept) {
    Assignments own = listed.overrides;
    own.insert(own.end(), swept.begin(), swept.end());
    Assignments overrides = document_.set;
    overrides.insert(overrides.end(), own.begin(), own.end());

    Variant variant{.sceneName = sceneName_, .scene = baseScene(techniqueOf(overrides)), .provenance = provenance_};
    Scene& scene = variant.scene;
    applyAssignments(scene, overrides, problems_);
    fillIn(scene, overrides);
    if (problems_.empty()) {
      const std::string pairs = nameOfPairs(scene, own);
      variant.name = listed.name.empty() ? pairs : listed.name;
      if (!listed.name.empty() && !swept.empty()) variant.name += '_' + nameOfPairs(scene, swept);
      variant.named = variant.name != pairs;
    }
    check(variant, overrides);
    return variant;
  }

  // Defaults that follow from other keys, and the one spelling of names.
  void fillIn(Scene& scene, const Assignments& overrides) const {
    if (scene.output.paths.empty()) {
      const bool several = !document_.axes.empty() || !document_.variants.empty();
      scene.output.paths = {several ? "out/{name}/{variant}.mp4" : "out/{name}.mp4"};
    }
    if (!scene.camera.keys.empty() && !decider("camera.path", overrides)) scene.camera.path = CameraPath::keys;
    const auto namesSky = [](const Assignments& assignments) { return namesTable(assignments, "sky"); };
    if (!decider("sky.visible", overrides) && (namesSky(overrides) || std::ranges::any_of(document_.files, namesSky))) {
      scene.surroundings.sky.visible = SkyVisibility::on;
    }
    if (document_.kind == DocumentKind::stamp && scene.technique == Technique::hybrid &&
        !namesTable(overrides, "hybrid"))
      migrateStampedHybrid(scene.plants);
    scene.video.codec = canonicalName(scene.video.codec);
    scene.video.preset = canonicalName(scene.video.preset);
    for (CaptionSettings& caption : scene.captions) caption.slider = canonicalName(caption.slider);
    animate(scene, scene.animation, scene.time.start);
  }

  void check(const Variant& variant, const Assignments& overrides) {
    for (const Assignment& each : overrides) {
      if (!variant.scene.animation.contains(each.key)) continue;
      problems_.add(
          each.origin,
          fmt::format("{0} is animated, so it cannot be set or swept; animate.{0} = [] ends its animation", each.key));
    }
    for (const Conflict& conflict : conflictsIn(variant)) {
      if (problems_.full()) return;
      const Assignment* blamed = nullptr;
      for (const std::string& key : conflict.keys) blamed = blamed ? blamed : decider(key, overrides);
      problems_.add(blamed ? blamed->value.origin : document_.origin, conflict.message);
    }
  }

  const Document& document_;
  std::string sceneName_;
  std::shared_ptr<const Provenance> provenance_;
  Problems& problems_;
  std::map<Technique, Scene> bases_;
  Scene techniqueProbe_;
};

std::vector<Variant> loadDocument(std::string_view toml, const std::filesystem::path& file, DocumentKind kind,
                                  const Overrides& overrides) {
  Problems problems;
  const Document document = readDocument(toml, file, kind, overrides, problems);
  return Expander(document, utf8(file.stem()), problems).expand();
}

}  // namespace

std::vector<Variant> loadScene(const std::filesystem::path& file, const Overrides& overrides) {
  return loadSceneText(readSceneFile(file), file, overrides);
}

std::vector<Variant> loadSceneText(std::string_view toml, const std::filesystem::path& file,
                                   const Overrides& overrides) {
  return loadDocument(toml, file, DocumentKind::file, overrides);
}

std::vector<Variant> loadStampedScene(std::string_view toml, const std::filesystem::path& file,
                                      const Overrides& overrides) {
  return loadDocument(toml, file, DocumentKind::stamp, overrides);
}

}  // namespace sward
