#include "job/plan/budget.h"
#include "job/plan/sources.h"
#include "job/run/dry_run.h"
#include "job/run/pipeline.h"
#include "job/run/run.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"

namespace sward {
namespace {

using LoadClips = std::vector<Clip> (*)(const Request& request, InputFiles& inputs, std::vector<std::string>& notes);

void planAndRun(const Request& request, LoadClips load) {
  watchForInterrupts();
  PlanOptions options{.threads = threadCount(request.threads)};
  if (request.shard) options.shard = Shard::parse(*request.shard);
  InputFiles inputs;
  std::vector<std::string> notes;
  std::vector<Clip> clips = load(request, inputs, notes);
  std::unique_ptr<Backend> backend;
  if (request.backend.name != "auto") options.resumedMaker.backend = request.backend.name;
  if (request.resume && !request.backend.device.empty()) {
    backend = openBackend(request.backend);
    options.resumedMaker = makerOf(*backend);
  }
  withThreads(options.threads, [&] {
    const Plan plan = planJob(std::move(clips), request, options, inputs);
    notes.insert(notes.end(), plan.notes.begin(), plan.notes.end());
    for (const std::string& note : notes) say(note);
    if (request.dryRun) return printPlan(plan, request);
    runPlan(plan, request, options, inputs, std::move(backend));
  });
}

}  // namespace

void render(const Request& request) { planAndRun(request, loadClips); }

void compare(const Request& request) {
  planAndRun(request, [](const Request& asked, InputFiles& inputs, std::vector<std::string>& notes) {
    return std::vector<Clip>{loadComparison(asked, inputs, notes)};
  });
}

}  // namespace sward
