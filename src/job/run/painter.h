#pragma once

#include <future>

#include "job/plan/input_files.h"
#include "job/plan/overlays.h"
#include "job/run/step_times.h"
#include "render/backend.h"
#include "world/frame/composer.h"

namespace sward {

// What every clip of a job draws with.
struct Renderer {
  Backend& backend;
  const Composer& composer;
  InputFiles& inputs;
};

// Makes the finished pictures of one clip. Any thread may call it.
class Painter {
 public:
  Painter(const Clip& clip, Renderer renderer, StepTimes& times);

  // Hands the frame to the back end. The deferred future gives it with its captions, in straight alpha.
  std::future<Image> start(int64_t frame) const;

 private:
  struct Started {
    size_t panel = 0;
    int64_t frame = 0;
    std::future<Image> picture{};
  };

  Image finish(std::vector<Started> started, int64_t frame) const;
  Image joined(std::vector<Image> pictures, int64_t frame) const;

  const Clip& clip_;
  const Renderer renderer_;
  StepTimes& times_;
  const std::vector<Panel> panels_;
  const Overlays overlays_;
  Pictures pictures_;
};

}  // namespace sward
