#include "job/plan/budget.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/whole_number.h"
#include "job/plan/panels.h"
#include "job/request/wording.h"
#include "platform/machine.h"
#include "world/frame/memory.h"

namespace sward {
namespace {

constexpr int kMostThreads = 1024;
constexpr int kFramesStartedAhead = 2;
constexpr double kProgramBytes = 40e6;
// More pictures than this in flight gain nothing, since a large one spreads over all threads by itself.
constexpr double kMostPictureBytes = 320e6;
// Each panel in flight holds an allocation of a Vulkan device, which need allow only 4,096.
constexpr double kMostPanelsInFlight = 2048;
constexpr double kMostBytesOfFinishingEncoders = 1e9;

double pixelsOf(const Clip& clip) { return double(clip.scene().output.width) * clip.scene().output.height; }

// The picture, and what each output makes of it.
double pictureBytes(const Clip& clip) {
  double bytesPerPixel = Image::kChannels;
  for (const Output& output : clip.outputs) {
    if (output.format->isFile()) bytesPerPixel += output.format->isVideo() ? 1.5 : Image::kChannels;
  }
  return pixelsOf(clip) * bytesPerPixel;
}

double drawingBytes(const Clip& clip) {
  double bytes = 0;
  for (const Panel& panel : panelsOf(clip)) {
    const auto own = double(bytesToDraw(panel.scene));
    bytes = clip.layout == Layout::sequence ? std::max(bytes, own) : bytes + own;
  }
  return bytes;
}

double encoderBytes(const Clip& clip) {
  double bytes = 0;
  for (const Output& output : clip.outputs) {
    if (output.format->holdsClip()) bytes += double(encoderMemoryBytes(specFor(clip, output)));
  }
  return bytes;
}

// Addresses that hold next to nothing: stacks, and FFmpeg's libraries.
double mappedBytes(const Clip& clip, int threads) {
  constexpr double kStack = 4.5e6, kLibraries = 220e6, kEncoderStacks = 280e6;
  double bytes = kStack * threads;
  bool libraries = false;
  for (const Output& output : clip.outputs) {
    if (output.format->isVideo()) bytes += kEncoderStacks;
    libraries = libraries || output.format->usesFfmpeg();
  }
  return bytes + (libraries ? kLibraries : 0);
}

}  // namespace

int threadCount(const std::optional<std::string>& asked) {
  if (!asked) return usableProcessors();
  const std::optional<int64_t> threads = parseWholeNumber(*asked);
  if (!threads || *threads < 1 || *threads > kMostThreads) {
    throw InputError(fmt::format("--threads is '{}', but must be a whole number from 1 to {}", *asked, kMostThreads));
  }
  return int(*threads);
}

PipelineLimits limitsFor(const std::vector<Clip>& clips, int threads, size_t heldBytes, bool drawing) {
  const MemoryLimit memory = memoryLimit();
  double frames = threads + std::max(threads / 4, 1) + kFramesStartedAhead;
  double largestEncoders = 0;
  for (const Clip& clip : clips) {
    if (clip.outputs.empty()) continue;
    const double encoders = encoderBytes(clip);
    const double perFrame = pictureBytes(clip) + (drawing ? drawingBytes(clip) : 0);
    const double needed =
        kProgramBytes + double(heldBytes) + encoders + perFrame + (memory.ofAddresses ? mappedBytes(clip, threads) : 0);
    if (needed > double(memory.bytes)) {
      throw InputError(fmt::format("{} needs about {} of memory, but {} {}; lower its size or its counts", clip.name(),
                                   bytesPhrase(needed), memory.setBy, bytesPhrase(double(memory.bytes))));
    }
    // The frames in flight may belong to several short clips, each with its encoders.
    const double perFurtherFrame = perFrame + encoders / double(clip.frames().size());
    // Half of what is spare, since the figures are estimates and other programs run too.
    frames = std::min({frames, 1 + (double(memory.bytes) - needed) / 2 / perFurtherFrame,
                       std::max(kMostPictureBytes / pictureBytes(clip), 2.0)});
    if (clip.layout == Layout::grid) frames = std::min(frames, kMostPanelsInFlight / double(clip.sources.size()));
    largestEncoders = std::max(largestEncoders, encoders);
  }
  const int ahead = std::min(kFramesStartedAhead, (int(frames) - 1) / 2);
  return {
      .framesAtWork = int(frames) - ahead,
      .framesAhead = ahead,
      .finishTogether = largestEncoders * frames <= std::min(kMostBytesOfFinishingEncoders, double(memory.bytes) / 4)};
}

}  // namespace sward
