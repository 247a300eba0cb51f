#include "results.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "files.h"

namespace sward::bench {

constexpr int kResultsVersion = 1;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Measurement, seconds, cpuSeconds, peakBytes, fileBytes,
                                                ownMillisecondsPerFrame)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Row, group, name, tags, frames, selected, runs, instances, ours,
                                                rivalName, rival, note, failed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Results, program, backend, device, processor, cores, baselineRenderer, scale, seed,
                                   rows)

std::string Results::title() const {
  return onGpu() ? fmt::format("{} on {}", backend, device) : fmt::format("{} on {} cores", device, cores);
}

void writeResults(const Results& results, const std::filesystem::path& file) {
  nlohmann::json json = results;
  json["version"] = kResultsVersion;
  writeText(file, json.dump(1) + '\n');
}

Results readResults(const std::filesystem::path& file) {
  try {
    const nlohmann::json json = nlohmann::json::parse(readText(file));
    if (json.at("version") == kResultsVersion) return json;
    throw std::runtime_error(fmt::format("{} is not of version {}", file.string(), kResultsVersion));
  } catch (const nlohmann::json::exception& error) {
    throw std::runtime_error(fmt::format("{} holds no benchmark results: {}", file.string(), error.what()));
  }
}

}  // namespace sward::bench
