#include "stamp/stamp.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/json.h"
#include "core/path.h"
#include "media/input.h"
#include "scene/keys/scene.h"

namespace sward {

std::string stampText(const Stamp& stamp) {
  Json text = {{"version", Stamp::kVersion},   {"program", stamp.program}, {"backend", stamp.maker.backend},
               {"device", stamp.maker.device}, {"layout", stamp.layout},   {"length", stamp.length},
               {"frames", stamp.frames}};
  for (const StampedScene& scene : stamp.scenes) {
    text["scenes"].push_back({{"name", scene.name},
                              {"variant", scene.variant},
                              {"named", scene.named},
                              {"toml", scene.toml},
                              {"hashes", scene.hashes}});
  }
  for (const Maker::Part& part : stamp.maker.parts) {
    text["drawn_by"].push_back({{"backend", part.backend}, {"device", part.device}, {"frames", part.frames}});
  }
  return jsonString(text);
}

Stamp parseStamp(std::string_view text) {
  // Not the ordered kind, whose look-ups a stranger's stamp could make quadratic.
  using Parsed = nlohmann::json;
  static const Parsed kNone = Parsed::array();
  try {
    const Parsed root = Parsed::parse(text);
    const Parsed& version = root.at("version");
    if (!version.is_number_integer() || !root.at("length").is_number_integer()) {
      throw InputError("its stamp is damaged");
    }
    if (version != Stamp::kVersion) {
      throw InputError(fmt::format("its stamp has version {}, but this sward reads version {}", version.get<int64_t>(),
                                   Stamp::kVersion));
    }
    Stamp stamp;
    root.at("program").get_to(stamp.program);
    root.at("backend").get_to(stamp.maker.backend);
    root.at("device").get_to(stamp.maker.device);
    root.at("layout").get_to(stamp.layout);
    root.at("length").get_to(stamp.length);
    root.at("frames").get_to(stamp.frames);
    for (const Parsed& entry : root.at("scenes")) {
      StampedScene& scene = stamp.scenes.emplace_back();
      entry.at("name").get_to(scene.name);
      entry.at("variant").get_to(scene.variant);
      entry.at("named").get_to(scene.named);
      entry.at("toml").get_to(scene.toml);
      entry.at("hashes").get_to(scene.hashes);
    }
    for (const Parsed& entry : root.contains("drawn_by") ? root.at("drawn_by") : kNone) {
      stamp.maker.parts.push_back({entry.at("backend"), entry.at("device"), entry.at("frames")});
    }
    const bool rightCount = stamp.layout.empty() ? stamp.scenes.size() == 1 : stamp.scenes.size() > 1;
    if (!rightCount || stamp.length < 1 || stamp.length > kMostFrames) throw InputError("its stamp is damaged");
    return stamp;
  } catch (const Parsed::exception&) {
    throw InputError("its stamp is damaged");
  }
}

std::optional<Stamp> stampIn(const std::filesystem::path& file) {
  const std::optional<std::string> text = readStamp(file);
  if (!text) return std::nullopt;
  try {
    return parseStamp(*text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", utf8(file), error.what()));
  }
}

std::optional<Stamp> readableStampIn(const std::filesystem::path& file) {
  try {
    return stampIn(file);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<std::string> whyAnotherRender(const Stamp& found, const Stamp& wanted) {
  if (found.program != wanted.program) return fmt::format("made by sward {}, not {}", found.program, wanted.program);
  if (found.layout != wanted.layout || found.scenes.size() != wanted.scenes.size()) return "the layout differs";
  for (size_t index = 0; index < found.scenes.size(); ++index) {
    const StampedScene& was = found.scenes[index];
    const StampedScene& now = wanted.scenes[index];
    if (was.toml != now.toml) return "the scene differs";
    for (const auto& [key, hash] : now.hashes) {
      const auto old = was.hashes.find(key);
      if (old == was.hashes.end() || old->second != hash) return fmt::format("the file of {} differs", key);
    }
    if (was != now) return "the name of the scene or variant differs";
  }
  return std::nullopt;
}

}  // namespace sward
