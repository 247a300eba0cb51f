#include "media/video/raw_writer.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/error.h"

#ifdef __linux__
#include <fcntl.h>
#endif

namespace sward {
namespace {

class RawWriter : public Writer {
 public:
  RawWriter() {
#ifdef __linux__
    // A wider pipe wakes its reader a sixteenth as often. It does not matter if this is no pipe.
    fcntl(fileno(stdout), F_SETPIPE_SZ, 1 << 20);
#endif
  }

  PreparedFrame prepare(const Image& image) const override { return frameOfPixels(image); }

  void write(const PreparedFrame& frame) override {
    if (std::fwrite(frame.memory.get(), 1, frame.size, stdout) != frame.size || std::fflush(stdout) != 0) {
      throw RunError(fmt::format("cannot write to standard output: {}", std::generic_category().message(errno)));
    }
    size_ += int64_t(frame.size);
  }

  int64_t finish(const Poll& /*poll*/) override { return size_; }

 private:
  int64_t size_ = 0;
};

}  // namespace

std::unique_ptr<Writer> openRawWriter(const OutputSpec& /*spec*/) { return std::make_unique<RawWriter>(); }

}  // namespace sward
