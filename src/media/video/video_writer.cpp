#include "media/video/video_writer.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/path.h"
#include "media/common/frame_converter.h"
#include "media/common/spool.h"
#include "media/video/encoding.h"
#include "media/video/quality_search.h"

namespace sward {
namespace {

class VideoWriter : public Writer {
 public:
  VideoWriter(const OutputSpec& spec, EncoderPlan plan) : plan_(std::move(plan)), encoding_(spec, plan_) {}

  PreparedFrame prepare(const Image& image) const override { return convertFrame(image, plan_.layout); }
  void write(const PreparedFrame& frame) override { encoding_.add(frame); }

  int64_t finish(const Poll& /*poll*/) override {
    encoding_.close();
    return encoding_.file().commit();
  }

 private:
  EncoderPlan plan_;
  Encoding encoding_;
};

// Keeps the frames, then looks for the constant quality that just fits. Unlike an encoder's own two passes, this works
// for every codec, cannot overshoot, and gives the same bytes on every machine.
class SizeLimitedWriter : public Writer {
 public:
  SizeLimitedWriter(const OutputSpec& spec, EncoderPlan plan)
      : spec_(spec), plan_(std::move(plan)), spool_(spec.path) {}

  PreparedFrame prepare(const Image& image) const override { return convertFrame(image, plan_.layout); }
  void write(const PreparedFrame& frame) override { spool_.add(frame); }

  int64_t finish(const Poll& poll) override {
    constexpr double kBestQuality = 10;  // better cannot be seen, and 0 leaves the profiles that browsers play
    QualitySearch search{.first = plan_.scale.worst / 2,
                         .best = kBestQuality,
                         .worst = plan_.scale.worst,
                         .step = plan_.scale.step,
                         .maxBytes = spec_.encoder.maxBytes};
    search.first = estimateQuality(search, poll);
    std::unique_ptr<Encoding> fitting;
    int64_t bytes = 0;
    searchQuality(search, [&](double quality) {
      auto encoding = encode(spec_, quality, 0, spool_.count(), poll);
      bytes = encoding->file().size();
      if (bytes <= search.maxBytes) fitting = std::move(encoding);
      return bytes;
    });
    if (fitting) return fitting->file().commit();
    throw RunError(
        fmt::format("cannot fit '{}' in video.max_size, {} bytes: the lowest quality takes {}; "
                    "make it smaller or shorter",
                    utf8(spec_.path), search.maxBytes, bytes));
  }

 private:
  // Searches on a piece from the middle of a long clip, to save passes over all of it.
  double estimateQuality(QualitySearch search, const Poll& poll) {
    constexpr int64_t kPieceFrames = 60;
    if (spool_.count() < 4 * kPieceFrames) return search.first;
    OutputSpec unstamped = spec_;
    unstamped.stamp.clear();
    search.maxBytes = std::max<int64_t>(1, search.maxBytes / spool_.count() * kPieceFrames);
    const auto bytesAt = [&](double quality) {
      return encode(unstamped, quality, (spool_.count() - kPieceFrames) / 2, kPieceFrames, poll)->file().size();
    };
    return searchQuality(search, bytesAt).value_or(search.worst);
  }

  std::unique_ptr<Encoding> encode(const OutputSpec& spec, double quality, int64_t first, int64_t count,
                                   const Poll& poll) {
    plan_.quality = quality;
    auto encoding = std::make_unique<Encoding>(spec, plan_);
    for (int64_t index = first; index < first + count; ++index) {
      poll();
      const PreparedFrame frame = blankFrame(plan_.layout);
      spool_.read(index, {frame.memory.get(), frame.size});
      encoding->add(frame);
    }
    encoding->close();
    return encoding;
  }

  OutputSpec spec_;
  EncoderPlan plan_;
  Spool spool_;
};

}  // namespace

std::unique_ptr<Writer> openVideoWriter(const OutputSpec& spec, const Container& container) {
  if (spec.encoder.maxBytes > 0) return std::make_unique<SizeLimitedWriter>(spec, planEncoder(spec, container));
  return std::make_unique<VideoWriter>(spec, planEncoder(spec, container));
}

}  // namespace sward
