#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "job/budget.h"
#include "job/clip_writer.h"
#include "job/dry_run.h"
#include "job/file_ledger.h"
#include "job/outcome.h"
#include "job/plan.h"
#include "job/records.h"
#include "job/resume.h"
#include "job/sources.h"
#include "job/unread_keys.h"
#include "job/wording.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"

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

// `render` or `compare`, from the arguments to the exit code.
class Job {
 public:
  explicit Job(const Request& request) : request_(request) {
    watchForInterrupts();
    outcome_.threads = threadCount(request.threads);
    if (request.shard) outcome_.shard = Shard::parse(*request.shard);
  }

  void loadBatch() { clips_ = loadClips(request_, inputs_, notes_); }
  void loadPanels() { clips_.push_back(loadComparison(request_, inputs_, notes_)); }

  void run() {
    withThreads(outcome_.threads, [this] {
      validate();
      chooseWork();
      for (const std::string& note : notes_) say(note);
      if (request_.dryRun) {
        printPlan(clips_, request_);
        return;
      }
      draw();
      for (const ClipOutcome& outcome : outcome_.clips) seeToLeftovers(outcome);
      conclude();
    });
  }

 private:
  // The whole job, not only this shard, so that every shard refuses the same mistakes.
  void validate() {
    planOutputs(clips_, request_);
    checkFiles();
    for (const Clip& clip : clips_) {
      throwIfInterrupted();
      const std::vector<Panel> panels = panelsOf(clip);
      Overlays(clip, panels).check();
      for (const Panel& panel : panels) inputs_.picturesOf(panel.scene);
    }
    try {
      limits_ = limitsFor(clips_, outcome_.threads, inputs_.keptBytes());
    } catch (const InputError& tooLarge) {
      // A job may be planned on a smaller machine than those that will run it.
      if (!request_.dryRun) throw;
      notes_.emplace_back(tooLarge.what());
    }
    checkOutputs(clips_, notes_);
    refuseUnreadKeys(clips_);
  }

  void checkFiles() {
    FileLedger ledger;
    for (const std::string& path : inputs_.paths()) ledger.read(pathFromUtf8(path));
    claimRecords(ledger, request_, outcome_.shard);
    for (const Clip& clip : clips_) ledger.writeOutputs(clip);
    ledger.check();
    for (Clip& clip : clips_) clip.leftovers = ledger.leftoversOf(clip);
  }

  void chooseWork() {
    keepShard(clips_, outcome_.shard.value_or(Shard()));
    dropEmptyOutputs(clips_);
    for (const Clip& clip : clips_) outcome_.clips.emplace_back(clip);
    if (!request_.resume) return;
    Maker wanted;
    if (request_.backend.name != "auto") wanted.backend = request_.backend.name;
    if (!request_.backend.device.empty()) wanted = openedMaker();
    const std::vector<std::string> lines = skipFinished(clips_, wanted, !request_.dryRun);
    notes_.insert(notes_.end(), lines.begin(), lines.end());
    dropEmptyOutputs(clips_);
  }

  // A GPU would only come close to the stamped frames.
  bool repeatsCpuRender() const {
    return request_.backend.name == "auto" && request_.backend.device.empty() && request_.overrides.set.empty() &&
           request_.overrides.vary.empty() && std::all_of(clips_.begin(), clips_.end(), [](const Clip& clip) {
             return clip.sources.front().stampedBy.value_or(Maker()).backend == "cpu";
           });
  }

  Maker openedMaker() {
    if (!backend_) backend_ = openBackend(repeatsCpuRender() ? BackendChoice{.name = "cpu"} : request_.backend);
    outcome_.backend = backend_->name();
    outcome_.device = backend_->device();
    return {.backend = outcome_.backend, .device = outcome_.backend == "cpu" ? "" : outcome_.device};
  }

  Studio studio() { return {.backend = *backend_, .composer = composer_, .inputs = inputs_}; }

  void draw() {
    PipelineWork work;
    int64_t total = 0;
    for (const Clip& clip : clips_) total += work.frameCounts.emplace_back(clip.frames().size());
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
      StageTimes& times = outcome_.clips[index].times;
      const auto painter = std::make_shared<Painter>(clips_[index], studio(), times);
      const auto start = [painter](int64_t frame) { return painter->start(frame); };
      return std::make_unique<ClipWriter>(clips_[index], start, maker, times, progress);
    };
    const std::vector<std::exception_ptr> errors = runPipeline(work, limits_);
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

  void seeToLeftovers(const ClipOutcome& outcome) const {
    const std::vector<std::string>& files = outcome.clip.leftovers;
    if (files.empty() || outcome.error) return;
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
    if (request_.stats || tabled) outcome.costs = costsOf(outcome.clip, frames, studio());
    if (tabled) outcome.likenesses = likenessesOf(outcome.clip, frames, studio());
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
    if (!lines.empty() && clips_.size() > 1) {
      lines.push_back(fmt::format("{} of {} variants failed", lines.size(), clips_.size()));
    }
    try {
      writeRecords(outcome_, request_);
    } catch (const std::exception&) {
      lines.push_back(currentErrorText());
    }
    if (!lines.empty()) throw RunError(fmt::format("{}", fmt::join(lines, "\n")));
  }

  const Request& request_;
  InputFiles inputs_;
  std::vector<Clip> clips_;
  std::vector<std::string> notes_;
  PipelineLimits limits_;
  std::unique_ptr<Backend> backend_;
  const Composer composer_;
  JobOutcome outcome_;
};

}  // namespace

void render(const Request& request) {
  Job job(request);
  job.loadBatch();
  job.run();
}

void compare(const Request& request) {
  Job job(request);
  job.loadPanels();
  job.run();
}

}  // namespace sward
