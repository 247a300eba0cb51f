#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <vector>

namespace sward {

// Time summed over frames, which overlap, so the steps together may take longer than the job.
class StepTime {
 public:
  // Adds its own lifetime.
  class Lap {
   public:
    explicit Lap(StepTime& step) : step_(step) {}
    ~Lap() { step_.nanoseconds_ += std::chrono::nanoseconds(std::chrono::steady_clock::now() - start_).count(); }

   private:
    StepTime& step_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  };

  double seconds() const { return double(nanoseconds_) * 1e-9; }

 private:
  std::atomic<int64_t> nanoseconds_{0};
};

struct StepTimes {
  struct OfSource {
    StepTime compose;  // scene to draws, and handing them to the back end
    StepTime draw;     // drawing, or waiting for a GPU
  };

  explicit StepTimes(size_t sourceCount) : sources(sourceCount) {}

  std::vector<OfSource> sources;
  StepTime captions;  // with layout and alpha
  StepTime convert;   // colour conversion, and all the work of a PNG
  StepTime encode;    // video encoding and writing
};

}  // namespace sward
