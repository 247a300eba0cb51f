#pragma once

#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "core/image.h"
#include "media/output.h"

namespace sward {

// The way of one clip through the pipeline. Once a step has thrown, its remaining steps are skipped.
class Passage {
 public:
  virtual ~Passage() = default;

  // These two run on any thread, for several frames at once. The future is deferred, and gives straight alpha.
  virtual std::future<Image> start(int64_t index) = 0;
  virtual std::vector<PreparedFrame> prepare(int64_t index, const Image& picture) = 0;

  // One frame at a time, in order, and then the end.
  virtual void write(const std::vector<PreparedFrame>& prepared) = 0;
  virtual void finish() = 0;
};

struct PipelineLimits {
  int framesAtWork = 1;
  int framesAhead = 0;          // started but not yet waited for, which keeps a GPU busy even with one thread
  bool finishTogether = false;  // whether memory allows several clips to finish at once
};

struct PipelineWork {
  std::vector<int64_t> frameCounts{};                           // of each clip
  std::function<std::unique_ptr<Passage>(size_t clip)> open{};  // just before its first frame
  std::function<void(int64_t frames)> advanced{};               // by frames written, or lost to a failure
};

// Runs all the clips through one bounded pipeline, so that the start of one overlaps the end of the last.
// Returns what each clip threw, or null. After an interrupt it winds down and throws Interrupted.
std::vector<std::exception_ptr> runPipeline(const PipelineWork& work, const PipelineLimits& limits);

// Runs `body` with at most this many threads for all of its parallel work.
void withThreads(int threads, const std::function<void()>& body);

}  // namespace sward
