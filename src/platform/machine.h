#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace sward {

struct MemoryLimit {
  int64_t bytes = 0;
  std::string setBy{};       // "this machine has", to go before the size
  bool ofAddresses = false;  // it counts what is only mapped, such as libraries and stacks
};

// The tightest of the machine's memory, a container's and the process's limits.
MemoryLimit memoryLimit();

// Under a limit on addresses, stops the allocator from reserving 64 MB for each thread. Call it before they start.
void spareAddresses();

// The processors that this process may run on, but no more than a container's quota pays for.
int usableProcessors();

struct ControlGroupLimits {
  std::optional<int64_t> bytes{};
  std::optional<int> processors{};
};

// The tightest limits of this process's control groups and their ancestors, of version 1 or 2.
ControlGroupLimits controlGroupLimits(const std::filesystem::path& root = "/");

}  // namespace sward
