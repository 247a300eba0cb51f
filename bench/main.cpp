#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "options.h"
#include "publish.h"
#include "tables.h"
#include "wording.h"

namespace sward::bench {
namespace {

bool isSelected(const Case& job, const Options& options) {
  return (options.operands.empty() || std::ranges::count(options.operands, job.group) > 0) &&
         job.name.find(options.filter) != std::string::npos;
}

void checkSelection(const std::vector<Case>& cases, const Options& options) {
  for (const std::string& group : options.operands) {
    if (std::ranges::count(cases, group, &Case::group) == 0) throw std::runtime_error("unknown group " + group);
  }
  if (std::ranges::none_of(cases, [&](const Case& job) { return isSelected(job, options); })) {
    throw std::runtime_error("no case's name holds '" + options.filter + "'");
  }
}

void printCommands(const Case& job) {
  fmt::print("{}: {}\n", job.group, job.name);
  for (const auto* steps : {&job.preparation, &job.ours.steps, &job.rival.steps}) {
    for (const Pipeline& step : *steps) {
      for (const Words& command : step)
        fmt::print("  {}{}\n", &command == step.data() ? "" : "| ", fmt::join(command, " "));
    }
  }
}

int runCases(const Options& options) {
  Results results{.backend = options.backend, .scale = options.scale, .seed = options.seed};
  const BackendChoice backend{options.backend, options.device};
  const Runner runner(options.programs, backend, results);
  const std::vector<Case> cases = allCases({.backend = backend,
                                            .cores = results.cores,
                                            .hasFfmpeg = runner.has("ffmpeg"),
                                            .scale = options.scale,
                                            .seed = options.seed});
  checkSelection(cases, options);
  fmt::print(stderr, "{}\n", machineLine(results));
  if (options.list) {
    for (const Case& job : cases) {
      if (isSelected(job, options)) printCommands(job);
    }
    return 0;
  }

  // Cases that are left out stay in the results, so that no target is judged on a part of its cases.
  for (const Case& job : cases) {
    results.rows.push_back({.group = job.group,
                            .name = job.name,
                            .tags = job.tags,
                            .frames = job.frames,
                            .selected = false,
                            .rivalName = job.rivalName});
  }
  for (size_t index = 0; index < cases.size(); ++index) {
    if (!isSelected(cases[index], options)) continue;
    Row& row = results.rows[index];
    row.selected = true;
    runner.measure(cases[index], row);
    fmt::print(stderr, "{}: {}: {} s{} {}\n", row.group, row.name, threeDigits(row.ours.seconds),
               row.ratio() > 0 ? ", ratio " + threeDigits(row.ratio()) : "", row.note);
    // After every case, so that a run that is cut short keeps what it has.
    if (!options.jsonFile.empty()) writeResults(results, options.jsonFile);
  }
  fmt::print("{}\n\n{}### targets\n\n{}", machineLine(results), caseTables(results), targetTable({results}));
  return std::ranges::any_of(results.rows, &Row::failed) ? 1 : 0;
}

int obey(const Options& options) {
  if (options.help) {
    fmt::print("{}", kUsage);
    return 0;
  }
  if (options.page.empty()) return runCases(options);
  if (options.operands.empty()) throw std::runtime_error("--publish needs a page, and then JSON results");
  std::vector<Results> runs(options.operands.size());
  std::ranges::transform(options.operands, runs.begin(), readResults);
  publish(runs, options.page);
  return 0;
}

}  // namespace
}  // namespace sward::bench

int main(int argc, char** argv) {
  using namespace sward::bench;
  try {
    catchInterrupts();
    return obey(parseOptions({argv + 1, argv + argc}));
  } catch (const Interrupted&) {
    return 130;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sward_bench: %s\n", error.what());
    return 2;
  }
}
