#pragma once

#include "commands.h"
#include "process.h"

namespace sward::bench {

// Where a case's commands write. The size of a side's files is that of kOutputFolder, which is emptied for each run.
constexpr const char* kOutputFolder = "out";
constexpr const char* kStatsFile = "stats.json";

struct Side {
  std::vector<Pipeline> steps{};  // run in turn
  int exitCode = 0;
  bool encoderShareOnly = false;  // its time is that of the encoder in kStatsFile
};

struct Case {
  std::string group{};
  std::string name{};
  Words tags{};  // the targets that it counts toward
  int frames = 1;
  Side ours{};
  std::string rivalName{};
  Side rival{};
  std::vector<Pipeline> preparation{};  // not timed; the instances in any kStatsFile that it writes are recorded
};

struct Conditions {
  BackendChoice backend{};
  int cores = 1;
  bool hasFfmpeg = true;
  double scale = 1;
  unsigned seed = 0;
};

std::vector<Case> allCases(const Conditions& conditions);

}  // namespace sward::bench
