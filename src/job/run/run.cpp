#include "job/run/run.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "job/request/wording.h"
#include "job/run/clip_writer.h"
#include "job/run/outcome.h"
#include "job/run/records.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"
#include "platform/whole_file.h"

namespace sward {
namespace {

// Call it while handling an exception.
std::string currentErrorText() {
  try {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::bad_alloc&) {
    return "out of memory";
  } catch (const std::exception& error) {
    return error.what();
  }
}

// Turns one plan into files.
class PlanRunner {
 public:
  PlanRunner(const Plan& plan, const Request& request, const PlanOptions& options, InputFiles& inputs,
             std::unique_ptr<Backend> backend)
      : plan_(plan),
        request_(request),
        inputs_(inputs),
        backend_(std::move(backend)),
        outcome_{.shard = options.shard, .threads = options.threads} {
    for (const PlannedClip& planned : plan.clips) outcome_.clips.emplace_back(planned);
  }

  void run() {
    if (request_.resume) clearWhatKilledRunsLeft();
    draw();
    for (size_t index = 0; index < plan_.clips.size(); ++index) {
      if (!outcome_.clips[index].error) seeToLeftovers(plan_.clips[index].leftovers);
    }
    conclude();
  }

 private:
  // Writing a file does this too, but --resume does not write them all.
  void clearWhatKilledRunsLeft() const {
    for (const PlannedClip& planned : plan_.clips) {
      for (const Output& output : planned.share) {
        tbb::parallel_for(int64_t{0}, output.fileCount(), [&](int64_t index) {
          throwIfInterrupted();
          clearTemporaries(pathFromUtf8(output.fileOf(output.frames[index])));
        });
      }
    }
  }

  // A GPU would only come close to the stamped frames.
  bool repeatsCpuRender() const {
    return request_.backend.name == "auto" && request_.backend.device.empty() && request_.overrides.set.empty() &&
           request_.overrides.vary.empty() && std::ranges::all_of(plan_.clips, [](const PlannedClip& planned) {
             return planned.clip.sources.front().stampedBy.value_or(Maker()).backend == "cpu";
           });
  }

  Maker openedMaker() {
    if (!backend_) backend_ = openBackend(repeatsCpuRender() ? BackendChoice{.name = "cpu"} : request_.backend);
    outcome_.backend = backend_->name();
    outcome_.device = backend_->device();
    return makerOf(*backend_);
  }

  Renderer renderer() { return {.backend = *backend_, .composer = composer_, .inputs = inputs_}; }

  void draw() {
    PipelineWork work;
    int64_t total = 0;
    for (const PlannedClip& planned : plan_.clips) total += work.frameCounts.emplace_back(planned.clip.frames().size());
    if (total == 0 && request_.shard && !request_.resume) say("nothing falls to this shard");
    if (total == 0 && !request_.stats && !request_.report) return;

    Maker maker;
    try {
      maker = openedMaker();
    } catch (const RunError& error) {
      for (ClipOutcome& outcome : outcome_.clips) outcome.error = error.what();
      writeRecords(outcome_, request_);
      throw;
    }
    if (request_.backend.name == "auto") say(fmt::format("back end: {} ({})", outcome_.backend, outcome_.device));

    Progress progress(request_.progress, total);
    work.advanced = [&](int64_t frames) { progress.advance(frames); };
    work.open = [&](size_t index) {
      StepTimes& times = outcome_.clips[index].times;
      const auto painter = std::make_shared<Painter>(plan_.clips[index].clip, renderer(), times);
      const auto start = [painter](int64_t frame) { return painter->start(frame); };
      return std::make_unique<ClipWriter>(plan_.clips[index].clip, start, maker, times, progress);
    };
    const std::vector<std::exception_ptr> errors = runPipeline(work, plan_.limits);
    outcome_.seconds = progress.elapsedSeconds();
    for (size_t index = 0; index < errors.size(); ++index) {
      attempt(outcome_.clips[index], [&] {
        if (errors[index]) std::rethrow_exception(errors[index]);
      });
    }
    if (total > 0 && failures().empty()) progress.finished();
  }

  template <typename Step>
  static void attempt(ClipOutcome& outcome, const Step& step) {
    try {
      if (!outcome.error) step();
    } catch (const std::exception&) {
      outcome.error = currentErrorText();
    }
  }

  void seeToLeftovers(const std::vector<std::string>& files) const {
    if (files.empty()) return;
    const std::string what =
        fmt::format("{} of an older, longer render, from {} on", counted(std::ssize(files), "frame"), files.front());
    if (!request_.prune) {
      say(fmt::format("left {}; --prune removes such frames", what));
      return;
    }
    for (const std::string& file : files) {
      std::error_code error;
      std::filesystem::remove(pathFromUtf8(file), error);
      if (error) throw RunError(fmt::format("cannot remove {}: {}", file, error.message()));
    }
    say("removed " + what);
  }

  void measure(ClipOutcome& outcome) {
    const bool tabled = request_.report && outcome.clip.layout;
    const FrameList frames = framesOf(outcome.outputs);
    if (frames.empty()) return;
    if (request_.stats || tabled) outcome.costs = costsOf(outcome.clip, frames, renderer());
    if (tabled) outcome.qualityMetrics = qualityMetricsOf(outcome.clip, frames, renderer());
  }

  std::vector<std::string> failures() const {
    std::vector<std::string> lines;
    for (const ClipOutcome& outcome : outcome_.clips) {
      if (outcome.error) lines.push_back(fmt::format("{} failed: {}", outcome.clip.name(), *outcome.error));
    }
    return lines;
  }

  void conclude() {
    for (ClipOutcome& outcome : outcome_.clips) attempt(outcome, [&] { measure(outcome); });
    std::vector<std::string> lines = failures();
    if (!lines.empty() && plan_.clips.size() > 1) {
      lines.push_back(fmt::format("{} of {} variants failed", lines.size(), plan_.clips.size()));
    }
    try {
      writeRecords(outcome_, request_);
    } catch (const std::exception&) {
      lines.push_back(currentErrorText());
    }
    if (!lines.empty()) throw RunError(fmt::format("{}", fmt::join(lines, "\n")));
  }

  const Plan& plan_;
  const Request& request_;
  InputFiles& inputs_;
  std::unique_ptr<Backend> backend_;
  const Composer composer_;
  JobOutcome outcome_;
};

}  // namespace

Maker makerOf(const Backend& backend) {
  // Every instruction set gives the same pixels.
  return {.backend = backend.name(), .device = backend.name() == "cpu" ? "" : backend.device()};
}

void runPlan(const Plan& plan, const Request& request, const PlanOptions& options, InputFiles& inputs,
             std::unique_ptr<Backend> backend) {
  PlanRunner(plan, request, options, inputs, std::move(backend)).run();
}

}  // namespace sward
