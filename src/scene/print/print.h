#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/keys/variant.h"

namespace sward {

struct PrintOptions {
  bool outputPath = true;
  // The folder that the paths of input files start from. Without it they are absolute.
  std::optional<std::filesystem::path> relativeTo{};
};

// TOML that loads as exactly this scene. Equal scenes give equal text.
std::string printScene(const Scene& scene, const PrintOptions& options = {});

// TOML that loads as exactly these variants of one scene file.
std::string printVariants(std::span<const Variant> variants);

// The keys whose values are not the same in all the scenes, in the table's order, as keyText() takes them.
// A list, such as `caption`, counts as one key, and an animated one is `animate.KEY`. output.path is left out.
std::vector<std::string> differingKeys(std::span<const Scene* const> scenes);

}  // namespace sward
