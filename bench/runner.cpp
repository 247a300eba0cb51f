#include "runner.h"

#include <nlohmann/json.hpp>

#include "commands.h"
#include "files.h"

namespace sward::bench {
namespace {

namespace fs = std::filesystem;

constexpr double kRepeatSeconds = 0.6;
constexpr int kMostRuns = 10;

// A scratch folder with the scene that every command starts from.
struct Workplace {
  Workplace() { writeText(kSceneFile, "technique = \"shell\"\n"); }
  ScratchFolder folder;
};

struct BaselineLine {
  double millisecondsPerFrame = 0;
  std::string renderer{};
};

// From "shell: 5.40 ms a frame on llvmpipe", if the messages have such a line.
BaselineLine baselineLineIn(const std::string& messages) {
  constexpr std::string_view kMiddle = " ms a frame on ";
  const size_t middle = messages.find(kMiddle);
  if (middle == std::string::npos) return {};
  const size_t renderer = middle + kMiddle.size();
  return {std::stod(messages.substr(messages.rfind(' ', middle - 1))),
          messages.substr(renderer, messages.find('\n', renderer) - renderer)};
}

nlohmann::json readStats() { return nlohmann::json::parse(readText(kStatsFile)); }

// Other work on the machine can only add time. Memory is the most that any run took.
void keepBest(Measurement& best, const Measurement& latest) {
  const double peakBytes = std::max(best.peakBytes, latest.peakBytes);
  if (best.seconds == 0 || latest.seconds < best.seconds) best = latest;
  best.peakBytes = peakBytes;
}

}  // namespace

Runner::Runner(Programs programs, const BackendChoice& backend, Results& results)
    : programs_(std::move(programs)), repeatSeconds_(kRepeatSeconds * results.scale) {
  for (auto& [name, path] : programs_) {
    if (path.find('/') != std::string::npos) path = fs::absolute(path);
  }
  const Workplace workplace;
  run({swardCommand("render", backend, {"shell", 1, sizeKeys(64, 36)}, "-") + Words{"--stats", kStatsFile}});
  const nlohmann::json stats = readStats();
  results.program = stats.at("program");
  results.device = stats.at("device");
  results.processor = processorName();
  results.cores = coreCount();
  try {
    run({{"ffmpeg", "-version"}});
  } catch (const std::runtime_error&) {
    whyAbsent_["ffmpeg"] = "no ffmpeg";
  }
  warmUpBaseline(results);
}

// The driver keeps compiled shaders on disk, and the baseline is timed with them there.
void Runner::warmUpBaseline(Results& results) {
  for (const char* technique : {"shell", "billboard", "terrain", "hybrid", "blades"}) {
    for (const char* samples : {"output.samples=1", "output.samples=4"}) {
      const Usage usage = run({baselineCommand({technique, 1, sizeKeys(64, 36) + Words{samples, "blades.count=100"}})});
      results.baselineRenderer = baselineLineIn(usage.messages).renderer;
      const bool onGpu = !results.baselineRenderer.starts_with("llvmpipe");
      if (onGpu == results.onGpu()) continue;
      whyAbsent_["baseline"] = onGpu ? "the baseline draws on a GPU" : "the baseline draws on the CPU";
      return;
    }
  }
}

Usage Runner::run(Pipeline pipeline, int exitCode) const {
  for (Words& command : pipeline) command[0] = programs_.at(command[0]);
  return runPipeline(pipeline, exitCode);
}

std::string Runner::whyNotRun(const Side& side) const {
  for (const Pipeline& step : side.steps) {
    for (const Words& command : step) {
      if (!has(command[0])) return "not run: " + whyAbsent_.at(command[0]);
    }
  }
  return "";
}

Measurement Runner::measureOnce(const Side& side) const {
  fs::remove_all(kOutputFolder);
  fs::create_directory(kOutputFolder);
  Measurement total;
  for (const Pipeline& step : side.steps) {
    const Usage usage = run(step, side.exitCode);
    total.seconds += usage.seconds;
    total.cpuSeconds += usage.cpuSeconds;
    total.peakBytes = std::max(total.peakBytes, usage.peakBytes);
    total.ownMillisecondsPerFrame += baselineLineIn(usage.messages).millisecondsPerFrame / double(side.steps.size());
  }
  if (side.encoderShareOnly) return {.seconds = readStats().at("variants").at(0).at("seconds").at("encode")};
  for (const auto& file : fs::directory_iterator(kOutputFolder)) total.fileBytes += double(file.file_size());
  return total;
}

void Runner::measure(const Case& job, Row& row) const try {
  const Workplace workplace;
  for (const Pipeline& step : job.preparation) run(step);
  if (fs::exists(kStatsFile)) row.instances = readStats().at("variants").at(0).at("instances");
  row.note = whyNotRun(job.rival);
  double spentSeconds = 0;
  for (; row.runs < kMostRuns && spentSeconds < repeatSeconds_; ++row.runs) {
    const Measurement ours = measureOnce(job.ours);
    const Measurement rival = row.note.empty() ? measureOnce(job.rival) : Measurement{};
    keepBest(row.ours, ours);
    keepBest(row.rival, rival);
    spentSeconds += ours.seconds + rival.seconds;
  }
} catch (const std::runtime_error& error) {
  row.ours = row.rival = {};
  row.failed = true;
  row.note = std::string("failed: ") + error.what();
}

}  // namespace sward::bench
