#include "job/run/pipeline.h"

#include <tbb/global_control.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <deque>
#include <utility>

#include "platform/interrupt.h"
#include "platform/machine.h"

namespace sward {
namespace {

struct ClipState {
  std::unique_ptr<ClipSteps> steps{};
  std::atomic<bool> failed{false};
  std::exception_ptr error{};

  // Nothing may be thrown through TBB, which would cancel the loops of other frames and leave them half drawn.
  // Isolation stops a thread that waits inside one frame from taking up another, and holding both back.
  template <typename Step>
  void attempt(const Step& step) {
    if (failed) return;
    tbb::this_task_arena::isolate([&] {
      try {
        throwIfInterrupted();
        step();
      } catch (...) {
        if (!failed.exchange(true)) error = std::current_exception();
      }
    });
  }
};

struct Token {
  ClipState* clip = nullptr;  // null while the line of started frames fills or drains
  int64_t index = 0;
  int64_t frames = 1;  // more when it stands for the rest of a failed clip
  bool last = false;
  std::future<Image> picture{};
  std::vector<PreparedFrame> prepared{};
};

class Pipeline {
 public:
  Pipeline(const PipelineWork& work, const PipelineLimits& limits)
      : work_(work), limits_(limits), clips_(work.frameCounts.size()), line_(limits.framesAhead) {}

  std::vector<std::exception_ptr> run() {
    using Mode = tbb::filter_mode;
    const auto filter = [this](Mode mode, void (Pipeline::*step)(Token&)) {
      return tbb::make_filter<Token, Token>(mode, [this, step](Token token) {
        (this->*step)(token);
        return token;
      });
    };
    tbb::parallel_pipeline(
        limits_.framesAtWork,
        tbb::make_filter<void, Token>(Mode::serial_in_order, [this](tbb::flow_control& flow) { return next(flow); }) &
            filter(Mode::parallel, &Pipeline::start) & filter(Mode::serial_in_order, &Pipeline::delay) &
            filter(Mode::parallel, &Pipeline::prepare) & filter(Mode::serial_in_order, &Pipeline::write) &
            tbb::make_filter<Token, void>(limits_.finishTogether ? Mode::parallel : Mode::serial_in_order,
                                          &Pipeline::finish));

    std::vector<std::exception_ptr> errors;
    errors.reserve(clips_.size());
    for (const ClipState& clip : clips_) errors.push_back(clip.error);
    return errors;
  }

 private:
  Token next(tbb::flow_control& flow) {
    while (nextClip_ < clips_.size() && nextIndex_ == work_.frameCounts[nextClip_]) {
      ++nextClip_;
      nextIndex_ = 0;
    }
    if (nextClip_ == clips_.size() || (nextIndex_ == 0 && interrupted())) {
      if (drained_++ == limits_.framesAhead) flow.stop();
      return {};
    }
    ClipState& clip = clips_[nextClip_];
    if (nextIndex_ == 0) clip.attempt([&] { clip.steps = work_.open(nextClip_); });
    const int64_t remaining = work_.frameCounts[nextClip_] - nextIndex_;
    const int64_t frames = clip.failed ? remaining : 1;
    return {.clip = &clip,
            .index = std::exchange(nextIndex_, nextIndex_ + frames),
            .frames = frames,
            .last = frames == remaining};
  }

  void start(Token& token) {
    if (token.clip != nullptr) token.clip->attempt([&] { token.picture = token.clip->steps->start(token.index); });
  }

  void delay(Token& token) {
    line_.push_back(std::move(token));
    token = std::move(line_.front());
    line_.pop_front();
  }

  void prepare(Token& token) {
    if (token.clip == nullptr) return;
    token.clip->attempt([&] { token.prepared = token.clip->steps->prepare(token.index, token.picture.get()); });
    token.picture = {};
  }

  void write(Token& token) {
    if (token.clip == nullptr) return;
    token.clip->attempt([&] { token.clip->steps->write(token.prepared); });
    token.prepared.clear();
    if (!interrupted()) work_.advanced(token.frames);
  }

  static void finish(const Token& token) {
    if (!token.last) return;
    token.clip->attempt([&] { token.clip->steps->finish(); });
    token.clip->steps.reset();
  }

  const PipelineWork& work_;
  const PipelineLimits limits_;
  std::vector<ClipState> clips_;
  std::deque<Token> line_;
  size_t nextClip_ = 0;
  int64_t nextIndex_ = 0;
  int drained_ = 0;
};

}  // namespace

std::vector<std::exception_ptr> runPipeline(const PipelineWork& work, const PipelineLimits& limits) {
  std::vector<std::exception_ptr> errors = Pipeline(work, limits).run();
  throwIfInterrupted();
  return errors;
}

void withThreads(int threads, const std::function<void()>& body) {
  spareAddresses();
  const tbb::global_control workers(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(body);
}

}  // namespace sward
