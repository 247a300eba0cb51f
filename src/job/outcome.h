#pragma once

#include <deque>

#include "compare/render_report.h"
#include "job/clip.h"
#include "job/cost.h"
#include "job/shard.h"
#include "job/stage_times.h"

namespace sward {

// What became of one clip.
struct ClipOutcome {
  explicit ClipOutcome(const Clip& planned) : clip(planned), outputs(planned.outputs), times(planned.sources.size()) {}

  const Clip& clip;
  std::vector<Output> outputs;  // this shard's, including what --resume kept
  StageTimes times;
  std::optional<std::string> error{};
  std::vector<Cost> costs{};  // for each source, where they were measured
  std::vector<Likeness> likenesses{};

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
