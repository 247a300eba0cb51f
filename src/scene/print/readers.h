#pragma once

#include <optional>
#include <string>

#include "scene/keys/scene.h"

namespace sward {

// What the scene or its outputs lack for this key, list or table to be read, to follow "it needs"; nothing if it is
// read. A key that a caption shows is read, and `animate.KEY` is read where KEY is.
std::optional<std::string> unmetNeed(const Scene& scene, std::string_view path, const OutputUse& use = {});

inline bool reads(const Scene& scene, std::string_view path, const OutputUse& use = {}) {
  return !unmetNeed(scene, path, use);
}

}  // namespace sward
