#pragma once

#include <map>

#include "cases.h"
#include "results.h"

namespace sward::bench {

// From a program's plain name in a command to the file that is run.
using Programs = std::map<std::string, std::string>;

class Runner {
 public:
  // Tries each program, and fills in what the results say of them and of the machine.
  Runner(Programs programs, const BackendChoice& backend, Results& results);

  bool has(const std::string& program) const { return !whyAbsent_.contains(program); }

  // Measures both sides in turn, again and again while that is quick, and keeps each one's best run.
  void measure(const Case& job, Row& row) const;

 private:
  Usage run(Pipeline pipeline, int exitCode = 0) const;
  Measurement measureOnce(const Side& side) const;
  std::string whyNotRun(const Side& side) const;
  void warmUpBaseline(Results& results);

  Programs programs_;
  std::map<std::string, std::string> whyAbsent_;
  double repeatSeconds_;
};

}  // namespace sward::bench
