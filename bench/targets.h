#pragma once

#include "results.h"

namespace sward::bench {

struct Verdict {
  std::string target{};
  std::string goal{};
  bool applies = true;     // to this back end and number of cores
  std::string measured{};  // empty if none of its cases ran
  std::string outcome{};   // met, missed, not run, or how few of its cases ran
  std::string worstCase{};
};

// One verdict for each of the project's targets, always in the same order.
std::vector<Verdict> judge(const Results& results);

}  // namespace sward::bench
