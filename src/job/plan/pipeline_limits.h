#pragma once

namespace sward {

struct PipelineLimits {
  int framesAtWork = 1;
  int framesAhead = 0;          // started but not yet waited for, which keeps a GPU busy even with one thread
  bool finishTogether = false;  // whether memory allows several clips to finish at once
};

}  // namespace sward
