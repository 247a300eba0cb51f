#pragma once

#include <filesystem>
#include <optional>

namespace sward {

struct DiffRequest {
  std::filesystem::path expected{};
  std::filesystem::path actual{};
  bool gpuTolerance = false;
  bool update = false;
  std::optional<std::filesystem::path> report{};
};

// Compares, says what differs on standard output, reports and updates. Returns whether nothing is left that fails.
bool runDiff(const DiffRequest& request);

}  // namespace sward
