#pragma once

#include <cstdint>
#include <filesystem>

#include "media/common/writer.h"
#include "platform/whole_file.h"

namespace sward {

// Frames of one size, kept in a temporary file beside an output that needs them twice.
class Spool {
 public:
  explicit Spool(const std::filesystem::path& output) : file_(output) {}

  int64_t count() const { return count_; }

  void add(const PreparedFrame& frame) {
    file_.write(frame.bytes());
    ++count_;
  }

  void read(int64_t index, std::span<uint8_t> frame) {
    file_.seek(index * std::ssize(frame));
    file_.read(frame);
  }

 private:
  WholeFile file_;  // never committed
  int64_t count_ = 0;
};

}  // namespace sward
