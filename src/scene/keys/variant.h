#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "scene/keys/scene.h"

namespace sward {

constexpr size_t kMostVariants = 10'000;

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

}  // namespace sward
