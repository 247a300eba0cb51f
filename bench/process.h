#pragma once

#include <string>
#include <vector>

namespace sward::bench {

using Words = std::vector<std::string>;
using Pipeline = std::vector<Words>;  // each command feeds the next; the last one's output goes to /dev/null

struct Usage {
  double seconds = 0;
  double cpuSeconds = 0;
  double peakBytes = 0;    // summed over the processes
  std::string messages{};  // their standard error
};

struct Interrupted {};

// From now on a signal lets the running programs end and then throws Interrupted, so that scratch files are removed.
void catchInterrupts();

// Runs whole processes in the working directory. Throws unless every one ends with this exit code.
Usage runPipeline(const Pipeline& pipeline, int exitCode = 0);

// How many processors this process may run on, and what they are called.
int coreCount();
std::string processorName();

}  // namespace sward::bench
