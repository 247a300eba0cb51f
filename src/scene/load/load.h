#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "scene/keys/variant.h"

namespace sward {

struct Overrides {
  std::vector<std::string> set{};   // KEY=VALUE
  std::vector<std::string> vary{};  // KEY=A,B,C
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
