#pragma once

#include <string>
#include <vector>

#include "core/error.h"
#include "scene/load/load.h"

namespace sward::test {

inline Scene sceneOf(const std::string& toml, const std::vector<std::string>& set = {}) {
  return loadSceneText(toml, "a.toml", {.set = set}).at(0).scene;
}

template <typename Attempt>
std::string errorOf(const Attempt& attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(no error)";
}

inline std::string mistakesIn(const std::string& toml, const Overrides& overrides = {}) {
  return errorOf([&] { loadSceneText(toml, "a.toml", overrides); });
}

}  // namespace sward::test
