#pragma once

#include <deque>

#include "job/plan/plan.h"
#include "job/request/shard.h"
#include "job/run/cost.h"
#include "job/run/step_times.h"
#include "report/render_report.h"

namespace sward {

// What became of one clip.
struct ClipOutcome {
  explicit ClipOutcome(const PlannedClip& planned)
      : clip(planned.clip), outputs(planned.share), times(clip.sources.size()) {}

  const Clip& clip;
  const std::vector<Output>& outputs;  // this shard's, including what --resume kept
  StepTimes times;
  std::optional<std::string> error{};
  std::vector<Cost> costs{};  // for each source, where they were measured
  std::vector<QualityMetrics> qualityMetrics{};

  ReportedVariant::Status status() const {
    if (error) return ReportedVariant::Status::failed;
    return clip.outputs.empty() ? ReportedVariant::Status::kept : ReportedVariant::Status::rendered;
  }
};

struct JobOutcome {
  std::string backend{};
  std::string device{};
  std::optional<Shard> shard{};
  int threads = 1;
  double seconds = 0;
  std::deque<ClipOutcome> clips{};
};

std::string statisticsText(const JobOutcome& job);
RenderReport reportOf(const JobOutcome& job);

}  // namespace sward
