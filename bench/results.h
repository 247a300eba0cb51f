#pragma once

#include <filesystem>

#include "process.h"

namespace sward::bench {

// Zero stands for a figure that was not measured.
struct Measurement {
  double seconds = 0;
  double cpuSeconds = 0;
  double peakBytes = 0;
  double fileBytes = 0;
  double ownMillisecondsPerFrame = 0;  // as the baseline reports it, without its start-up
};

struct Row {
  std::string group{};
  std::string name{};
  Words tags{};
  int frames = 1;
  bool selected = true;
  int runs = 0;
  double instances = 0;
  Measurement ours{};
  std::string rivalName{};
  Measurement rival{};
  std::string note{};  // why a side was not run, or how it failed
  bool failed = false;

  double millisecondsPerFrame(const Measurement& side) const { return side.seconds * 1000 / frames; }
  double ratio() const { return ours.seconds > 0 ? rival.seconds / ours.seconds : 0; }
};

struct Results {
  std::string program{};
  std::string backend{};
  std::string device{};
  std::string processor{};
  int cores = 0;
  std::string baselineRenderer{};
  double scale = 1;
  unsigned seed = 0;
  std::vector<Row> rows{};

  bool onGpu() const { return backend != "cpu"; }
  std::string title() const;
};

void writeResults(const Results& results, const std::filesystem::path& file);
Results readResults(const std::filesystem::path& file);

}  // namespace sward::bench
