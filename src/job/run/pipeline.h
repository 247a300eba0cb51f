#pragma once

#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "core/image.h"
#include "job/plan/pipeline_limits.h"
#include "media/common/writer.h"

namespace sward {

// What the pipeline does to each frame of one clip: draw or read it, convert it, write it. Once a step has thrown, its
// remaining steps are skipped.
class ClipSteps {
 public:
  virtual ~ClipSteps() = default;

  // These two run on any thread, for several frames at once. The future is deferred, and gives straight alpha.
  virtual std::future<Image> start(int64_t index) = 0;
  virtual std::vector<PreparedFrame> prepare(int64_t index, const Image& picture) = 0;

  // One frame at a time, in order, and then the end.
  virtual void write(const std::vector<PreparedFrame>& prepared) = 0;
  virtual void finish() = 0;
};

struct PipelineWork {
  std::vector<int64_t> frameCounts{};                             // of each clip
  std::function<std::unique_ptr<ClipSteps>(size_t clip)> open{};  // just before its first frame
  std::function<void(int64_t frames)> advanced{};                 // by frames written, or lost to a failure
};

// Runs all the clips through one bounded pipeline, so that the start of one overlaps the end of the last.
// Returns what each clip threw, or null. After an interrupt it winds down and throws Interrupted.
std::vector<std::exception_ptr> runPipeline(const PipelineWork& work, const PipelineLimits& limits);

// Runs `body` with at most this many threads for all of its parallel work.
void withThreads(int threads, const std::function<void()>& body);

}  // namespace sward
