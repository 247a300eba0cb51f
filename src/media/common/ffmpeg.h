#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/handle.h"
#include "core/path.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

namespace sward {

// clang-format off
#define SWARD_FFMPEG_FUNCTIONS(F) \
  F(av_buffer_create) F(av_dict_free) F(av_dict_get) F(av_dict_set) F(av_frame_alloc) \
  F(av_frame_free) F(av_frame_get_buffer) F(av_get_pix_fmt) F(av_guess_format) F(av_image_fill_arrays) \
  F(av_image_get_buffer_size) F(av_interleaved_write_frame) F(av_log_set_callback) F(av_new_packet) F(av_read_image_line2) \
  F(av_opt_find) F(av_opt_set) \
  F(av_packet_alloc) F(av_packet_free) F(av_packet_rescale_ts) F(av_packet_unref) F(av_pix_fmt_desc_get) \
  F(av_read_frame) F(av_reduce) F(av_strerror) F(av_write_trailer) F(avcodec_alloc_context3) F(avcodec_find_decoder) \
  F(avcodec_find_decoder_by_name) F(avcodec_find_encoder_by_name) F(avcodec_free_context) F(avcodec_is_open) \
  F(avcodec_open2) F(avcodec_parameters_from_context) F(avcodec_parameters_to_context) F(avcodec_receive_frame) \
  F(avcodec_receive_packet) F(avcodec_send_frame) F(avcodec_send_packet) F(avformat_alloc_output_context2) \
  F(avformat_close_input) F(avformat_free_context) F(avformat_new_stream) F(avformat_open_input) \
  F(avformat_write_header) F(avio_closep) F(avio_open) F(sws_freeContext) F(sws_getCoefficients) F(sws_getContext) \
  F(sws_scale) F(sws_setColorspaceDetails)
// clang-format on

struct FfmpegFunctions {
#define SWARD_DECLARE(name) decltype(&::name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  SWARD_FFMPEG_FUNCTIONS(SWARD_DECLARE)
#undef SWARD_DECLARE
};

// A distribution's FFmpeg takes longer to load than a small still takes to render, so it is loaded by the first call.
const FfmpegFunctions& ffmpeg();

// What FFmpeg has warned of on this thread since the last call. It prints nothing itself.
std::string takeFfmpegLog();
// The meaning of a negative status, with the log.
std::string ffmpegFailure(int status);

// Without the prefix, a path with a colon would name a protocol.
inline std::string ffmpegUrl(const std::filesystem::path& path) { return "file:" + utf8(path); }

inline constexpr const char* kStampTag = "sward";

inline void freeCodec(AVCodecContext* codec) { ffmpeg().avcodec_free_context(&codec); }
inline void freeAvFrame(AVFrame* frame) { ffmpeg().av_frame_free(&frame); }
inline void freePacket(AVPacket* packet) { ffmpeg().av_packet_free(&packet); }

using CodecHandle = Handle<AVCodecContext, freeCodec>;
using AvFrameHandle = Handle<AVFrame, freeAvFrame>;
using PacketHandle = Handle<AVPacket, freePacket>;

inline bool formatHas(AVPixelFormat format, uint64_t flags) {
  const AVPixFmtDescriptor* traits = ffmpeg().av_pix_fmt_desc_get(format);
  return traits != nullptr && (traits->flags & flags) != 0;
}

inline bool isRgb(AVPixelFormat format) { return formatHas(format, AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL); }
inline bool hasAlpha(AVPixelFormat format) { return formatHas(format, AV_PIX_FMT_FLAG_ALPHA); }

struct PixelLayout {
  AVPixelFormat format = AV_PIX_FMT_RGBA;
  int width = 0;
  int height = 0;
  AVColorSpace matrix = AVCOL_SPC_BT709;
  bool fullRange = false;
};

class FfmpegOptions {
 public:
  FfmpegOptions() = default;
  ~FfmpegOptions() { ffmpeg().av_dict_free(&dictionary_); }
  FfmpegOptions(const FfmpegOptions&) = delete;
  FfmpegOptions& operator=(const FfmpegOptions&) = delete;

  void set(const char* name, const char* value) {
    if (ffmpeg().av_dict_set(&dictionary_, name, value, 0) < 0) throw std::bad_alloc();
  }
  AVDictionary** address() { return &dictionary_; }

 private:
  AVDictionary* dictionary_ = nullptr;
};

}  // namespace sward
