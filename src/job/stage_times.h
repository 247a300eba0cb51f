#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <vector>

namespace sward {

// Time summed over frames, which overlap, so the stages together may take longer than the job.
class StageTime {
 public:
  // Adds its own lifetime.
  class Lap {
   public:
    explicit Lap(StageTime& stage) : stage_(stage) {}
    ~Lap() { stage_.nanoseconds_ += std::chrono::nanoseconds(std::chrono::steady_clock::now() - start_).count(); }

   private:
    StageTime& stage_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  };

  double seconds() const { return double(nanoseconds_) * 1e-9; }

 private:
  std::atomic<int64_t> nanoseconds_{0};
};

struct StageTimes {
  struct OfSource {
    StageTime compose;  // scene to draws, and handing them to the back end
    StageTime draw;     // drawing, or waiting for a GPU
  };

  explicit StageTimes(size_t sourceCount) : sources(sourceCount) {}

  std::vector<OfSource> sources;
  StageTime captions;  // with layout and alpha
  StageTime convert;   // colour conversion, and all the work of a PNG
  StageTime encode;    // video encoding and writing
};

}  // namespace sward
