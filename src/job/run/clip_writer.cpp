#include "job/run/clip_writer.h"

#include <fmt/format.h>

#include "core/path.h"
#include "core/text.h"
#include "job/request/wording.h"
#include "platform/interrupt.h"

namespace sward {

ClipWriter::ClipWriter(const Clip& clip, StartPicture startPicture, Maker maker, StepTimes& times, Progress& progress)
    : clip_(clip),
      frames_(clip.frames()),
      startPicture_(std::move(startPicture)),
      maker_(std::move(maker)),
      times_(times),
      progress_(progress),
      sinks_(clip.outputs.size()) {}

std::future<Image> ClipWriter::start(int64_t index) { return startPicture_(frames_[index]); }

// Not in the constructor, which runs for one clip at a time: the stills of a batch get their stamps in parallel.
void ClipWriter::openSinks() {
  const std::lock_guard lock(opening_);
  if (open_) return;
  for (size_t index = 0; index < sinks_.size(); ++index) {
    const Output& output = clip_.outputs[index];
    Sink& sink = sinks_[index];
    sink.stamp = stampFor(clip_, output);
    sink.stamp.maker = maker_;
    sink.stamp.frames = output.frames.text();
    if (output.format->holdsOneFrame() || sink.writer) continue;
    OutputSpec spec = specFor(clip_, output);
    spec.stamp = stampText(sink.stamp);
    sink.writer = openWriter(spec);
  }
  open_ = true;
}

std::vector<PreparedFrame> ClipWriter::prepare(int64_t index, const Image& picture) {
  const StepTime::Lap lap(times_.convert);
  openSinks();
  const int64_t frame = frames_[index];
  std::vector<PreparedFrame> prepared(sinks_.size());
  for (size_t each = 0; each < sinks_.size(); ++each) {
    const Output& output = clip_.outputs[each];
    Sink& sink = sinks_[each];
    // A stream has every frame of its clip, since it is made whole or not at all.
    if (sink.writer) {
      prepared[each] = sink.writer->prepare(picture);
    } else if (output.frames.contains(frame)) {
      Stamp stamp = sink.stamp;
      stamp.frames = std::to_string(frame);
      sink.bytes += output.format->writeFrame(pathFromUtf8(output.fileOf(frame)), picture, stampText(stamp));
    }
  }
  return prepared;
}

void ClipWriter::write(const std::vector<PreparedFrame>& prepared) {
  const StepTime::Lap lap(times_.encode);
  for (size_t index = 0; index < sinks_.size(); ++index) {
    if (sinks_[index].writer) sinks_[index].writer->write(prepared[index]);
  }
}

void ClipWriter::finish() {
  const StepTime::Lap lap(times_.encode);
  for (size_t index = 0; index < sinks_.size(); ++index) {
    const Output& output = clip_.outputs[index];
    Sink& sink = sinks_[index];
    if (sink.writer) {
      sink.bytes = sink.writer->finish([this] {
        throwIfInterrupted();
        progress_.stillEncoding();
      });
    }
    const std::string line = fmt::format("wrote {}: {}, {}", output.path, counted(output.frames.size(), "frame"),
                                         bytesPhrase(double(sink.bytes)));
    if (output.format->holdsOneFrame()) {
      progress_.minorNote(line);
    } else if (output.format->isFile()) {
      progress_.note(line);
    }
  }
}

}  // namespace sward
