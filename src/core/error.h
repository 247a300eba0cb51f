#pragma once

#include <stdexcept>

namespace sward {

// Bad arguments or input, found before anything is written. The message may hold several lines.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A device, an encoder or the disk failed while a job ran.
struct RunError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace sward
