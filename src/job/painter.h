#pragma once

#include <future>

#include "grass/composer.h"
#include "job/input_files.h"
#include "job/overlays.h"
#include "job/stage_times.h"
#include "render/backend.h"

namespace sward {

// What every clip of a job draws with.
struct Studio {
  Backend& backend;
  const Composer& composer;
  InputFiles& inputs;
};

// Makes the finished pictures of one clip. Any thread may call it.
class Painter {
 public:
  Painter(const Clip& clip, Studio studio, StageTimes& times);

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
  const Studio studio_;
  StageTimes& times_;
  const std::vector<Panel> panels_;
  const Overlays overlays_;
  Pictures pictures_;
};

}  // namespace sward
