#include "media/common/frame_converter.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <glm/gtc/packing.hpp>
#include <tuple>

#include "core/error.h"
#include "core/recycled_memory.h"
#include "media/common/alpha.h"
#include "media/common/pixel_kernels.h"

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

void freeScaler(SwsContext* scaler) { ffmpeg().sws_freeContext(scaler); }

PixelLayout rgbaLayout(const AVFrame& frame) {
  return {AV_PIX_FMT_RGBA, frame.width, frame.height, AVCOL_SPC_RGB, true};
}

// swscale reads and writes whole vectors, so it gets padded rows and never an Image's own.
void scaleFrame(const AVFrame& from, const PixelLayout& fromLayout, const AVFrame& to, const PixelLayout& toLayout) {
  constexpr int kQuality = SWS_BILINEAR | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP;
  constexpr int kUnchanged = 1 << 16;
  const bool fromRgb = isRgb(fromLayout.format);
  // Asked to be bit-exact, swscale takes a lossy way through Y'CbCr where it need only move bytes.
  const int flags = fromRgb && isRgb(toLayout.format) ? kQuality : kQuality | SWS_BITEXACT;
  const int* matrix = ffmpeg().sws_getCoefficients(fromRgb ? toLayout.matrix : fromLayout.matrix);
  const Handle<SwsContext, freeScaler> scaler(ffmpeg().sws_getContext(from.width, from.height, fromLayout.format,
                                                                      to.width, to.height, toLayout.format, flags,
                                                                      nullptr, nullptr, nullptr));
  if (!scaler ||
      ffmpeg().sws_setColorspaceDetails(scaler.get(), matrix, fromLayout.fullRange, matrix, toLayout.fullRange, 0,
                                        kUnchanged, kUnchanged) < 0 ||
      ffmpeg().sws_scale(scaler.get(), from.data, from.linesize, 0, from.height, to.data, to.linesize) < 0) {
    throw RunError(fmt::format("cannot convert {} to {}", ffmpeg().av_pix_fmt_desc_get(fromLayout.format)->name,
                               ffmpeg().av_pix_fmt_desc_get(toLayout.format)->name));
  }
}

void convertWithScaler(const Image& image, const AVFrame& frame, const PixelLayout& layout) {
  const PixelLayout rgba = rgbaLayout(frame);
  const AvFrameHandle padded = asAvFrame(blankFrame(rgba), rgba);
  for (int y = 0; y < rgba.height; ++y) std::memcpy(rowOf(*padded, 0, y), image.pixel(0, y), image.rowBytes());
  scaleFrame(*padded, rgba, frame, layout);
}

// Not through swscale, which rounds floats to 16 bits and takes greys for limited range.
FloatImage floatsOf(const AVFrame& frame) {
  const AVPixFmtDescriptor& traits = *ffmpeg().av_pix_fmt_desc_get(AVPixelFormat(frame.format));
  // Floats come only from OpenEXR, whose colours are linear and premultiplied.
  const bool floats = (traits.flags & AV_PIX_FMT_FLAG_FLOAT) != 0;
  FloatImage image{frame.width, frame.height, traits.nb_components, floats, floats};
  image.values.resize(size_t(image.width) * image.height * image.channels);
  std::array<const uint8_t*, 4> planes{frame.data[0], frame.data[1], frame.data[2], frame.data[3]};
  std::vector<uint32_t> samples(image.width);
  for (int y = 0; y < image.height; ++y) {
    for (int channel = 0; channel < image.channels; ++channel) {
      ffmpeg().av_read_image_line2(samples.data(), planes.data(), frame.linesize, &traits, 0, y, channel, image.width,
                                   0, sizeof(uint32_t));
      const int bits = traits.comp[channel].depth;
      const auto white = float((uint64_t{1} << bits) - 1);
      for (int x = 0; x < image.width; ++x) {
        image.row(y)[x * image.channels + channel] = !floats      ? float(samples[x]) / white
                                                     : bits == 16 ? glm::unpackHalf1x16(uint16_t(samples[x]))
                                                                  : std::bit_cast<float>(samples[x]);
      }
    }
  }
  return image;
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

DecodedImage imageOf(const AVFrame& frame) {
  const auto format = AVPixelFormat(frame.format);
  const AVPixFmtDescriptor& traits = *ffmpeg().av_pix_fmt_desc_get(format);
  const bool deep = traits.comp[0].depth > 8;
  const bool grey = traits.nb_components <= 2 && traits.comp[0].depth >= 8 && !isRgb(format);
  if (grey || (deep && isRgb(format))) return floatsOf(frame);

  PixelLayout rgba = rgbaLayout(frame);
  if (deep) rgba.format = AV_PIX_FMT_RGBA64LE;
  const AvFrameHandle padded = asAvFrame(blankFrame(rgba), rgba);
  scaleFrame(frame, {format, frame.width, frame.height, frame.colorspace, frame.color_range == AVCOL_RANGE_JPEG},
             *padded, rgba);
  if (deep) return floatsOf(*padded);
  Image image(frame.width, frame.height);
  for (int y = 0; y < frame.height; ++y) std::memcpy(image.pixel(0, y), rowOf(*padded, 0, y), image.rowBytes());
  return image;
}

}  // namespace sward
