#pragma once

#include <future>
#include <string>

#include "core/image.h"
#include "render/frame.h"
#include "render/validation.h"

namespace sward {

// Runs Frames. Failures are RunErrors.
class Backend {
 public:
  virtual ~Backend() = default;

  virtual std::string name() const = 0;
  virtual std::string device() const = 0;

  // Starts a frame without waiting for it. The future is deferred: its get() does the waiting, or on the CPU the
  // drawing. Any thread may submit or get, in any order; the caller bounds how many frames are outstanding, and
  // lets go of futures and images before the back end. The picture's alpha is premultiplied.
  std::future<Image> submit(Frame frame) {
    validate(frame);
    return start(std::move(frame));
  }

 private:
  virtual std::future<Image> start(Frame frame) = 0;
};

}  // namespace sward
