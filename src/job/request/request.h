#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/choice/backends.h"
#include "scene/load/load.h"

namespace sward {

// What the user asked of `render`, `compare` or `assemble`, as typed.
struct Request {
  std::vector<std::string> inputs{};
  std::vector<std::string> outputs{};
  Overrides overrides{};
  std::optional<std::string> frames{};
  std::optional<std::string> shard{};
  bool resume = false;
  bool prune = false;
  bool dryRun = false;
  BackendChoice backend{};
  std::optional<std::string> threads{};
  std::string progress = "auto";
  std::optional<std::string> stats{};
  std::optional<std::string> report{};
  std::optional<std::string> layout{};
};

// Each throws an InputError before anything is written, a RunError that lists what failed, or Interrupted.
void render(const Request& request);
void compare(const Request& request);
void assemble(const Request& request);

// Validates a scene file, or the scene in a file that sward wrote. Returns TOML that draws the same, under any name and
// from any folder.
std::string checkedScene(const std::string& file, const Overrides& overrides);

}  // namespace sward
