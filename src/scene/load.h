#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.h"

namespace sward {

constexpr size_t kMostVariants = 10'000;

struct Overrides {
  std::vector<std::string> set{};   // KEY=VALUE
  std::vector<std::string> vary{};  // KEY=A,B,C
};

// How a scene came to be, for the checks that only the whole job can make. Its variants share it.
struct Provenance {
  std::vector<std::filesystem::path> files{};  // the scene's own, and those that it extends
  std::vector<std::string> setKeys{};          // by --set; one that starts a track is `animate.KEY`
  std::vector<std::string> sweptKeys{};
  bool stamped = false;
};

struct Variant {
  std::string sceneName{};  // {name}: the scene file's stem
  std::string name{};       // {variant}; empty for a scene with no sweep or variants
  bool named = false;       // by its [[variant]], not after its keys
  Scene scene{};
  std::shared_ptr<const Provenance> provenance = std::make_shared<Provenance>();
};

// These give at least one variant, each of them valid, or throw an InputError that lists every mistake.
// They do not open the pictures and fonts that a scene names.
std::vector<Variant> loadScene(const std::filesystem::path& file, const Overrides& overrides = {});

// Reads `toml` as if `file` held it: messages name that file, and relative paths start from its folder.
std::vector<Variant> loadSceneText(std::string_view toml, const std::filesystem::path& file,
                                   const Overrides& overrides = {});

// The same for the scene in the stamp of `file`, which may not extend, sweep or name outputs. `overrides` may.
std::vector<Variant> loadStampedScene(std::string_view toml, const std::filesystem::path& file,
                                      const Overrides& overrides = {});

}  // namespace sward
