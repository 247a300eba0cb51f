#pragma once

#include "job/plan/clip.h"
#include "job/plan/input_files.h"
#include "job/plan/pipeline_limits.h"
#include "job/request/request.h"
#include "job/request/shard.h"

namespace sward {

struct PlannedClip {
  Clip clip{};                           // with the outputs and frames that are still to be made
  std::vector<Output> share{};           // all that fall to this shard, with what --resume keeps
  std::vector<std::string> leftovers{};  // stamped frames past the end of its sequences
};

// All that `render` or `compare` will do. Running it changes none of it.
struct Plan {
  std::vector<PlannedClip> clips{};
  PipelineLimits limits{};
  std::vector<std::string> notes{};  // for the user
};

struct PlanOptions {
  int threads = 1;
  std::optional<Shard> shard{};
  Maker resumedMaker{};  // what must have drawn a file for --resume to keep it; an empty field stands for any
};

// It reads files, and changes none. Every mistake in the whole job is an InputError, so that all shards refuse alike.
Plan planJob(std::vector<Clip> clips, const Request& request, const PlanOptions& options, InputFiles& inputs);

}  // namespace sward
