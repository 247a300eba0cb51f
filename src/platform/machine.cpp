#include "platform/machine.h"

#include <tbb/info.h>

#include <algorithm>
#include <fstream>
#include <limits>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/path.h"

namespace sward {
namespace {

// Nothing for "max", -1 or a missing file, which all mean no limit.
std::optional<int64_t> limitIn(const std::filesystem::path& file, int word = 0) {
  std::ifstream stream(file);
  int64_t number = 0;
  for (int index = 0; index <= word; ++index) stream >> number;
  return stream && number > 0 ? std::optional(number) : std::nullopt;
}

template <typename Number>
void tighten(std::optional<Number>& limit, std::optional<int64_t> other) {
  if (other && (!limit || *other < *limit)) limit = Number(*other);
}

std::optional<int64_t> processorsFor(std::optional<int64_t> quota, std::optional<int64_t> period) {
  return quota && period ? std::optional((*quota + *period - 1) / *period) : std::nullopt;
}

const ControlGroupLimits& ownControlGroupLimits() {
  static const ControlGroupLimits limits = controlGroupLimits();
  return limits;
}

}  // namespace

ControlGroupLimits controlGroupLimits(const std::filesystem::path& root) {
  ControlGroupLimits limits;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string id, controllers, group;
       std::getline(groups, id, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);) {
    for (std::filesystem::path path = pathFromUtf8(group);; path = path.parent_path()) {
      const std::filesystem::path folder = root / "sys/fs/cgroup" / pathFromUtf8(controllers) / path.relative_path();
      if (controllers.empty()) {
        tighten(limits.bytes, limitIn(folder / "memory.max"));
        tighten(limits.processors, processorsFor(limitIn(folder / "cpu.max"), limitIn(folder / "cpu.max", 1)));
      } else if (controllers == "memory") {
        tighten(limits.bytes, limitIn(folder / "memory.limit_in_bytes"));
      } else if (controllers == "cpu" || controllers == "cpu,cpuacct") {
        tighten(limits.processors,
                processorsFor(limitIn(folder / "cpu.cfs_quota_us"), limitIn(folder / "cpu.cfs_period_us")));
      }
      if (!path.has_relative_path()) break;
    }
  }
  return limits;
}

MemoryLimit memoryLimit() {
  MemoryLimit limit{.bytes = std::numeric_limits<int64_t>::max()};
  const auto consider = [&](uint64_t bytes, const char* setBy, bool ofAddresses = false) {
    if (bytes < uint64_t(limit.bytes)) limit = {.bytes = int64_t(bytes), .setBy = setBy, .ofAddresses = ofAddresses};
  };
#ifdef _WIN32
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof(status);
  if (GlobalMemoryStatusEx(&status) != 0) consider(status.ullTotalPhys, "this machine has");
#else
  consider(uint64_t(sysconf(_SC_PHYS_PAGES)) * uint64_t(sysconf(_SC_PAGESIZE)), "this machine has");
  rlimit process{};
  if (getrlimit(RLIMIT_AS, &process) == 0) consider(process.rlim_cur, "'ulimit -v' allows", true);
  if (getrlimit(RLIMIT_DATA, &process) == 0) consider(process.rlim_cur, "'ulimit -d' allows");
#endif
  if (const auto bytes = ownControlGroupLimits().bytes) consider(*bytes, "this container allows");
  return limit;
}

void spareAddresses() {
#ifdef __GLIBC__
  if (memoryLimit().ofAddresses) mallopt(M_ARENA_MAX, 1);
#endif
}

int usableProcessors() {
  const int allowed = tbb::info::default_concurrency();
  return std::min(allowed, ownControlGroupLimits().processors.value_or(allowed));
}

}  // namespace sward
