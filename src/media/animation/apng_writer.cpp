#include "media/animation/apng_writer.h"

#include <algorithm>

#include "media/picture/png_format.h"

namespace sward {
namespace {

class ApngWriter : public Writer {
 public:
  explicit ApngWriter(const OutputSpec& spec) : spec_(spec), file_(spec.path) {
    writePngHead(file_, spec.width, spec.height, spec.transparent);
    controlOffset_ = file_.size();
    writeAnimationControl();
  }

  PreparedFrame prepare(const Image& image) const override { return compressPngPixels(image, spec_.transparent); }

  void write(const PreparedFrame& frame) override {
    writeFrameControl();
    if (frames_++ == 0) return writePngChunk(file_, "IDAT", {frame.bytes()});
    writePngChunk(file_, "fdAT", {nextSequenceNumber(), frame.bytes()});
  }

  int64_t finish(const Poll& /*poll*/) override {
    // Last, because FFmpeg takes the file for a still unless its pixels start within 2 KB.
    writePngStamp(file_, spec_.stamp);
    writePngChunk(file_, "IEND", {});
    file_.seek(controlOffset_);
    writeAnimationControl();
    return file_.commit();
  }

 private:
  Bytes nextSequenceNumber() {
    Bytes number;
    appendBigEndian(number, sequence_++, 4);
    return number;
  }

  void writeAnimationControl() {
    Bytes control;
    appendBigEndian(control, frames_, 4);
    appendBigEndian(control, 0, 4);  // loop for ever
    writePngChunk(file_, "acTL", {control});
  }

  void writeFrameControl() {
    // A delay is a fraction of two 16-bit numbers, which holds every usual rate exactly.
    constexpr int64_t kMostTicks = 65535;
    const bool exact = std::max(spec_.fps.numerator, spec_.fps.denominator) <= kMostTicks;
    const int64_t ticksPerSecond =
        exact ? spec_.fps.numerator : std::clamp(int64_t(spec_.fps.value() * (kMostTicks - 1)), int64_t{1}, kMostTicks);
    Bytes control = nextSequenceNumber();
    appendBigEndian(control, spec_.width, 4);
    appendBigEndian(control, spec_.height, 4);
    appendBigEndian(control, 0, 8);  // at the top left
    appendBigEndian(control, ticksOfFrame(frames_, spec_.fps, ticksPerSecond), 2);
    appendBigEndian(control, ticksPerSecond, 2);
    appendBigEndian(control, 0, 2);  // it replaces the frame before
    writePngChunk(file_, "fcTL", {control});
  }

  OutputSpec spec_;
  WholeFile file_;
  int64_t controlOffset_ = 0;
  int64_t frames_ = 0;
  uint32_t sequence_ = 0;
};

}  // namespace

std::unique_ptr<Writer> openApngWriter(const OutputSpec& spec) { return std::make_unique<ApngWriter>(spec); }

}  // namespace sward
