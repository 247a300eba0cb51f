#include "targets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "wording.h"

namespace sward::bench {
namespace {

enum class Machine { any, cpu, twoCores, gpu };
enum class Bound {
  atLeast,
  atMost,
  meanAtLeast
};  // the first two hold for every case, the last for their geometric mean

struct Figure {
  double (*of)(const Row&) = nullptr;  // zero, infinite or NaN where a side was not measured
  const char* unit = "";
};

double apart(double ratio) { return std::max(ratio, 1 / ratio); }

constexpr Figure kTimesAsFast{[](const Row& row) { return row.ratio(); }, "×"};
constexpr Figure kTimesAsLong{[](const Row& row) { return 1 / row.ratio(); }, "×"};
constexpr Figure kTimesTheMemory{[](const Row& row) { return row.ours.peakBytes / row.rival.peakBytes; }, "×"};
constexpr Figure kTimesTheSize{[](const Row& row) { return row.ours.fileBytes / row.rival.fileBytes; }, "×"};
constexpr Figure kTimeApart{[](const Row& row) { return apart(row.ratio()); }, "×"};
constexpr Figure kMemoryApart{[](const Row& row) { return apart(kTimesTheMemory.of(row)); }, "×"};
constexpr Figure kMegabytes{[](const Row& row) { return row.ours.peakBytes / 1e6; }, " MB"};
constexpr Figure kFrameTime{[](const Row& row) { return row.millisecondsPerFrame(row.ours); }, " ms"};
constexpr Figure kInstances{[](const Row& row) { return row.instances; }};

struct Target {
  const char* text = nullptr;
  const char* tag = nullptr;
  Machine machine = Machine::any;
  Figure figure{};
  Bound bound = Bound::atLeast;
  double limit = 0;
};

using enum Machine;
using enum Bound;

const std::vector<Target> kTargets{
    {"CPU speed, mean of the five classics", "classic", cpu, kTimesAsFast, meanAtLeast, 10},
    {"CPU speed, each classic but terrain", "grass", cpu, kTimesAsFast, atLeast, 4},
    {"CPU speed, terrain", "terrain", cpu, kTimesAsFast, atLeast, 2},
    {"CPU speed, worst camera, size or count", "worst", cpu, kTimesAsFast, atLeast, 4},
    {"CPU speed, worst random case", "random", cpu, kTimesAsFast, atLeast, 4},
    {"CPU speed, 1,000,000 blades", "million", cpu, kTimesAsFast, atLeast, 20},
    {"GPU speed, mean of the five classics", "classic", gpu, kTimesAsFast, meanAtLeast, 3},
    {"GPU speed, each classic", "classic", gpu, kTimesAsFast, atLeast, 2},
    {"GPU speed, 1,000,000 blades", "million", gpu, kTimesAsFast, atLeast, 3},
    {"Meadow, time over the baseline's 40,000 blades", "meadow", cpu, kTimesAsLong, atMost, 1.5},
    {"Meadow, time a frame on a GPU", "meadow", gpu, kFrameTime, atMost, 10},
    {"Meadow, memory", "meadow", cpu, kMegabytes, atMost, 1500},
    {"Meadow, instances drawn", "meadow", any, kInstances, atLeast, 200'000},
    {"MP4, speed against the baseline into ffmpeg", "mp4", cpu, kTimesAsFast, atLeast, 2},
    {"MP4, time over its encoding on 2 cores", "encoding", twoCores, kTimesAsLong, atMost, 1.75},
    {"MP4, time over its encoding on a GPU", "encoding", gpu, kTimesAsLong, atMost, 1.25},
    {"MP4, memory at 1080p", "long-mp4", cpu, kMegabytes, atMost, 1000},
    {"MP4, memory of ten times the length", "long-mp4", cpu, kTimesTheMemory, atMost, 1.1},
    {"Other formats, memory of ten times the length", "long", cpu, kTimesTheMemory, atMost, 1.1},
    {"PNGs, speed against the baseline into ffmpeg", "png", cpu, kTimesAsFast, atLeast, 3},
    {"PNGs, size against ffmpeg's", "png", cpu, kTimesTheSize, atMost, 1.15},
    {"One small still, speed from start to exit", "still", cpu, kTimesAsFast, atLeast, 4},
    {"200 small stills, speed against 200 runs", "stills", cpu, kTimesAsFast, atLeast, 3},
    {"diff, speed against ffmpeg's psnr", "diff", any, kTimesAsFast, atLeast, 2},
    {"16 threads, speed against one", "threads-16", cpu, kTimesAsFast, atLeast, 10},
    {"Ten times the work, time", "tenfold", any, kTimesAsLong, atMost, 11},
    {"lod at 10 km and at the origin, time apart", "far", any, kTimeApart, atMost, 1.2},
    {"lod at 10 km and at the origin, memory apart", "far", any, kMemoryApart, atMost, 1.2},
};

bool isOn(Machine machine, const Results& results) {
  if (machine == any) return true;
  return (machine == gpu) == results.onGpu() && (machine != twoCores || results.cores == 2);
}

Verdict verdictOn(const Target& target, const Results& results) {
  const bool smallIsGood = target.bound == atMost;
  Verdict verdict{.target = target.text,
                  .goal = fmt::format("{} {}{}", smallIsGood ? "≤" : "≥", grouped(fmt::format("{:g}", target.limit)),
                                      target.figure.unit),
                  .applies = isOn(target.machine, results),
                  .outcome = "not run"};
  int cases = 0;
  double product = 1;
  std::vector<std::pair<double, std::string>> figures;
  for (const Row& row : results.rows) {
    if (std::ranges::count(row.tags, target.tag) == 0) continue;
    ++cases;
    const double figure = target.figure.of(row);
    if (!std::isnormal(figure)) continue;
    figures.emplace_back(figure, row.name);
    product *= figure;
  }
  if (figures.empty()) return verdict;

  const auto& worst = *(smallIsGood ? std::ranges::max_element(figures) : std::ranges::min_element(figures));
  const double value = target.bound == meanAtLeast ? std::pow(product, 1.0 / double(figures.size())) : worst.first;
  verdict.measured = threeDigits(value) + target.figure.unit;
  if (target.bound != meanAtLeast && cases > 1) verdict.worstCase = worst.second;
  if (int(figures.size()) < cases) {
    verdict.outcome = fmt::format("only {} of {} cases", figures.size(), cases);
  } else {
    verdict.outcome = (smallIsGood ? value <= target.limit : value >= target.limit) ? "met" : "missed";
  }
  return verdict;
}

}  // namespace

std::vector<Verdict> judge(const Results& results) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(kTargets.size());
  for (const Target& target : kTargets) verdicts.push_back(verdictOn(target, results));
  return verdicts;
}

}  // namespace sward::bench
