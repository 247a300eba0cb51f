#include "media/frame_converter.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <tuple>

#include "core/error.h"
#include "core/recycled_memory.h"
#include "media/alpha.h"
#include "media/pixel_kernels.h"

namespace sward {
namespace {

using SharedMemory = std::shared_ptr<uint8_t>;

Image extendedTo(const Image& image, int width, int height) {
  if (image.width() == width && image.height() == height) return image;
  Image extended(width, height);
  for (int y = 0; y < height; ++y) {
    std::memcpy(extended.pixel(0, y), image.pixel(0, std::min(y, image.height() - 1)), image.rowBytes());
    for (int x = image.width(); x < width; ++x) std::memcpy(extended.pixel(x, y), extended.pixel(x - 1, y), 4);
  }
  return extended;
}

// The usual case, several times as fast as swscale.
void convertTo420(const Image& image, const AVFrame& frame) {
  for (int y = 0; y < frame.height; y += 2) {
    rgbaToYuv420(image.pixel(0, y), image.pixel(0, y + 1), frame.width,
                 {rowOf(frame, 0, y), rowOf(frame, 0, y + 1), rowOf(frame, 1, y / 2), rowOf(frame, 2, y / 2)});
  }
  for (int y = 0; y < frame.height && frame.data[3] != nullptr; ++y) {
    uint8_t* alpha = rowOf(frame, 3, y);
    const uint8_t* pixels = image.pixel(0, y);
    for (int x = 0, width = frame.width; x < width; ++x) alpha[x] = pixels[4 * x + 3];
  }
}

void convertWithScaler(const Image& image, const AVFrame& frame, const PixelLayout& layout) {
  const ScalerHandle scaler = makeScaler({.width = layout.width, .height = layout.height, .fullRange = true}, layout);
  const std::array<const uint8_t*, 4> planes{image.bytes().data()};
  const std::array<int, 4> strides{int(image.rowBytes())};
  if (!scaler || ffmpeg().sws_scale(scaler.get(), planes.data(), strides.data(), 0, layout.height, frame.data,
                                    frame.linesize) < 0) {
    throw RunError(fmt::format("cannot convert to {}", ffmpeg().av_pix_fmt_desc_get(layout.format)->name));
  }
}

}  // namespace

PreparedFrame blankFrame(const PixelLayout& layout) {
  const int size = ffmpeg().av_image_get_buffer_size(layout.format, layout.width, layout.height, kYuvRowMultiple);
  if (size < 0) throw RunError(fmt::format("cannot make a frame: {}", ffmpegFailure(size)));
  // Encoders may read a vector past the end.
  return {recycledMemory(size + AV_INPUT_BUFFER_PADDING_SIZE), size_t(size)};
}

AvFrameHandle asAvFrame(const PreparedFrame& frame, const PixelLayout& layout) {
  AvFrameHandle wrapped(allocated(ffmpeg().av_frame_alloc()));
  wrapped->format = layout.format;
  wrapped->width = layout.width;
  wrapped->height = layout.height;
  const int status = ffmpeg().av_image_fill_arrays(wrapped->data, wrapped->linesize, frame.memory.get(), layout.format,
                                                   layout.width, layout.height, kYuvRowMultiple);
  if (status < 0) throw RunError(fmt::format("cannot make a frame: {}", ffmpegFailure(status)));
  auto share = std::make_unique<SharedMemory>(frame.memory);
  const auto letGo = [](void* opaque, uint8_t* /*data*/) { delete static_cast<SharedMemory*>(opaque); };
  wrapped->buf[0] = allocated(ffmpeg().av_buffer_create(frame.memory.get(), frame.size, letGo, share.get(), 0));
  std::ignore = share.release();
  return wrapped;
}

PreparedFrame convertFrame(const Image& image, const PixelLayout& layout) {
  const bool lossyAlpha = hasAlpha(layout.format) && !isRgb(layout.format);
  const Image source = extendedTo(lossyAlpha ? withColorBled(image) : image, layout.width, layout.height);
  PreparedFrame frame = blankFrame(layout);
  const AvFrameHandle planes = asAvFrame(frame, layout);
  if (layout.format == AV_PIX_FMT_YUV420P || layout.format == AV_PIX_FMT_YUVA420P) {
    convertTo420(source, *planes);
  } else {
    convertWithScaler(source, *planes, layout);
  }
  return frame;
}

}  // namespace sward
