#pragma once

#include <stdexcept>

namespace sward {

struct Interrupted : std::runtime_error {
  explicit Interrupted(int signal);
  int exitCode;
};

// From now on, Ctrl-C and termination make throwIfInterrupted() throw, so that the job unwinds and leaves no
// temporary file. A job that does not get there in time is ended by force, with its temporaries removed.
// A closed pipe and a file-size limit become write errors. Call it once, before any thread starts.
void watchForInterrupts();

bool interrupted();
void throwIfInterrupted();

}  // namespace sward
