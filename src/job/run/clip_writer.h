#pragma once

#include <atomic>
#include <mutex>

#include "job/plan/clip.h"
#include "job/run/pipeline.h"
#include "job/run/progress.h"
#include "job/run/step_times.h"

namespace sward {

// Sends a clip's pictures, wherever they come from, to its outputs.
class ClipWriter final : public ClipSteps {
 public:
  using StartPicture = std::function<std::future<Image>(int64_t frame)>;

  ClipWriter(const Clip& clip, StartPicture startPicture, Maker maker, StepTimes& times, Progress& progress);

  std::future<Image> start(int64_t index) override;
  std::vector<PreparedFrame> prepare(int64_t index, const Image& picture) override;
  void write(const std::vector<PreparedFrame>& prepared) override;
  void finish() override;

 private:
  struct Sink {
    Stamp stamp{};
    std::unique_ptr<Writer> writer{};
    std::atomic<int64_t> bytes{0};
  };

  void openSinks();

  const Clip& clip_;
  const FrameList frames_;
  const StartPicture startPicture_;
  const Maker maker_;
  StepTimes& times_;
  Progress& progress_;
  std::mutex opening_;
  bool open_ = false;
  std::vector<Sink> sinks_;  // one for each output
};

}  // namespace sward
