#include "media/video/encoder_plan.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <mutex>
#include <set>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "media/video/encoder_options.h"

namespace sward {
namespace {

struct KnownEncoder {
  std::string_view name{};
  std::string_view codec{};
  QualityScale scale{};
  AVPixelFormat opaqueFormat = AV_PIX_FMT_YUV420P;
  AVPixelFormat alphaFormat = AV_PIX_FMT_NONE;

  // A codec's name never picks hardware, whose output differs from machine to machine.
  bool isSoftware() const { return !name.ends_with("_nvenc") && !name.ends_with("_qsv"); }
};

// The only encoders that a scene may name. For each codec, the best comes first.
constexpr std::array<KnownEncoder, 17> kEncoders{{
    {"libx264", "h264", {"crf", 51, 0.1}},
    {"libx264rgb", "h264", {"crf", 51, 0.1}, AV_PIX_FMT_BGR0},
    {"libx265", "hevc", {"crf", 51, 0.1}},
    {"libaom-av1", "av1", {"crf", 63}},
    {"libsvtav1", "av1", {"crf", 63, 1, 1}},
    {"libvpx-vp9", "vp9", {"crf", 63}, AV_PIX_FMT_YUV420P, AV_PIX_FMT_YUVA420P},
    {"prores_aw", "prores", {}, AV_PIX_FMT_YUV422P10LE, AV_PIX_FMT_YUVA444P10LE},
    {"prores_ks", "prores", {}, AV_PIX_FMT_YUV422P10LE, AV_PIX_FMT_YUVA444P10LE},
    {"ffv1", "ffv1", {}, AV_PIX_FMT_BGR0, AV_PIX_FMT_BGRA},
    {"qtrle", "qtrle", {}, AV_PIX_FMT_RGB24, AV_PIX_FMT_ARGB},
    {"mpeg4", "mpeg4"},
    {"h264_nvenc", "h264", {"cq", 51, 1, 1}},
    {"hevc_nvenc", "hevc", {"cq", 51, 1, 1}},
    {"av1_nvenc", "av1", {"cq", 51, 1, 1}},
    {"h264_qsv", "h264", {"global_quality", 51, 1, 1}, AV_PIX_FMT_NV12},
    {"hevc_qsv", "hevc", {"global_quality", 51, 1, 1}, AV_PIX_FMT_NV12},
    {"av1_qsv", "av1", {"global_quality", 51, 1, 1}, AV_PIX_FMT_NV12},
}};

const AVCodec* findEncoder(std::string_view name) {
  return ffmpeg().avcodec_find_encoder_by_name(std::string(name).c_str());
}

// Even where its pixel format has no need of it.
bool needsEvenWidth(const KnownEncoder& encoder) { return encoder.name == "prores_aw"; }

const KnownEncoder& chooseEncoder(std::string_view wanted, const OutputSpec& spec) {
  if (wanted == "prores" && spec.transparent && spec.width % 2 == 1) wanted = "prores_ks";
  bool known = false;
  std::vector<std::string_view> present;
  for (const KnownEncoder& encoder : kEncoders) {
    const bool matches = encoder.name == wanted || (encoder.codec == wanted && encoder.isSoftware());
    known |= matches;
    if (findEncoder(encoder.name) == nullptr) continue;
    if (matches) return encoder;
    if (encoder.isSoftware() && std::ranges::count(present, encoder.codec) == 0) present.push_back(encoder.codec);
    if (encoder.name != encoder.codec) present.push_back(encoder.name);
  }
  throw InputError(fmt::format("video.codec '{}' is {}; choose one of {}", wanted,
                               known ? "not in this build of FFmpeg" : "unknown", fmt::join(present, ", ")));
}

// 0 is the fastest.
int effortOf(const std::string& preset) {
  constexpr std::array<std::string_view, 10> kPresets{"ultrafast", "superfast", "veryfast", "faster",   "fast",
                                                      "medium",    "slow",      "slower",   "veryslow", "placebo"};
  const auto found = std::ranges::find(kPresets, preset);
  if (found != kPresets.end()) return int(found - kPresets.begin());
  throw InputError(fmt::format("video.preset is '{}', but must be one of {}", preset, fmt::join(kPresets, ", ")));
}

OptionList defaultOptions(const KnownEncoder& encoder, const OutputSpec& spec) {
  const int effort = effortOf(spec.encoder.preset);
  const std::string& preset = spec.encoder.preset;
  if (encoder.name.starts_with("libx264")) return {{"preset", preset}, {"x264-params", "cpu-independent=1"}};
  if (encoder.name == "libx265") return {{"preset", preset}, {"x265-params", "log-level=none:info=0"}};
  if (encoder.name == "libsvtav1") return {{"preset", fmt::to_string(12 - effort)}};
  if (encoder.name == "libaom-av1" || encoder.name == "libvpx-vp9") {
    const bool realtime = effort <= 2;
    return {{encoder.codec == "vp9" ? "deadline" : "usage", realtime ? "realtime" : "good"},
            {"cpu-used", fmt::to_string(std::max(0, 8 - effort))},
            {"lag-in-frames", realtime ? "0" : "25"},  // the real-time modes hold such frames and gain nothing
            {"row-mt", "1"},
            {"b", "0"}};
  }
  if (encoder.codec == "prores") return {{"profile", spec.transparent ? "4" : "3"}};  // 4444, or 422 HQ
  if (encoder.name == "mpeg4") return {{"qmin", "3"}, {"qmax", "3"}};
  if (encoder.name == "ffv1") return {{"g", "1"}};
  if (encoder.name.ends_with("_nvenc")) return {{"preset", fmt::format("p{}", std::min(effort + 1, 7))}, {"b", "0"}};
  if (encoder.name.ends_with("_qsv")) return {{"preset", fmt::to_string(7 - std::clamp(effort - 2, 0, 6))}};
  return {};
}

PixelLayout layoutOf(const KnownEncoder& encoder, const OutputSpec& spec) {
  AVPixelFormat format = spec.transparent ? encoder.alphaFormat : encoder.opaqueFormat;
  if (const auto option = spec.encoder.options.find("pix_fmt"); option != spec.encoder.options.end()) {
    format = ffmpeg().av_get_pix_fmt(option->second.c_str());
    if (format == AV_PIX_FMT_NONE) {
      throw InputError(fmt::format("video.options.pix_fmt '{}' is not a pixel format of FFmpeg", option->second));
    }
  }
  if (spec.transparent && !hasAlpha(format)) {
    throw InputError(
        "a transparent background needs a format with alpha: .png, .webm (vp9), .mov (prores), .mkv (ffv1), .webp, "
        ".apng or .gif");
  }
  const AVPixFmtDescriptor* traits = ffmpeg().av_pix_fmt_desc_get(format);
  const bool rgb = isRgb(format);
  return {.format = format,
          .width = FFALIGN(spec.width, std::max(1 << traits->log2_chroma_w, needsEvenWidth(encoder) ? 2 : 1)),
          .height = FFALIGN(spec.height, 1 << traits->log2_chroma_h),
          .matrix = rgb ? AVCOL_SPC_RGB : AVCOL_SPC_BT709,
          .fullRange = rgb};
}

double qualityOf(const KnownEncoder& encoder, const EncoderSettings& settings) {
  if (encoder.scale.option == nullptr) {
    if (settings.maxBytes == 0) return 0;
    throw InputError(
        fmt::format("video.max_size needs a codec that can trade quality for size; {} cannot", encoder.name));
  }
  if (settings.crf < 0 || settings.crf > encoder.scale.worst) {
    throw InputError(fmt::format("video.crf is {}, but must be between 0 and {} for {}", settings.crf,
                                 encoder.scale.worst, encoder.name));
  }
  return std::max(settings.crf, encoder.scale.best);
}

void setOption(AVCodecContext& codec, const std::string& name, const std::string& value) {
  const int status = ffmpeg().av_opt_set(&codec, name.c_str(), value.c_str(), AV_OPT_SEARCH_CHILDREN);
  if (status >= 0) return;
  throw InputError(fmt::format("{} refuses {} = '{}': {}", codec.codec->name, name, value, ffmpegFailure(status)));
}

}  // namespace

// What x264 writes depends on its thread count, so the count may depend on nothing but the scene.
// Each thread holds frames of its own.
int encoderThreads(const OutputSpec& spec) {
  const int64_t pixels = int64_t{spec.width} * spec.height;
  if (pixels <= 1920 * 1200) return 16;
  return pixels <= 4096 * 2304 ? 12 : 4;
}

void tryEncoder(EncoderPlan plan) {
  static std::mutex mutex;
  static std::set<std::string> opened;
  const std::string settings =
      fmt::format("{} {} {} {}x{} {} {} {}", plan.muxer, fmt::ptr(plan.encoder), int(plan.layout.format),
                  plan.layout.width, plan.layout.height, plan.fps.value(), plan.quality, plan.options);
  const std::lock_guard lock(mutex);
  if (opened.contains(settings)) return;
  plan.threads = 1;
  openEncoder(plan);
  opened.insert(settings);
}

EncoderPlan planEncoder(const OutputSpec& spec, const Container& container) {
  const std::string_view usual =
      spec.transparent && !container.alphaCodec.empty() ? container.alphaCodec : container.codecs.front();
  const KnownEncoder& encoder = chooseEncoder(spec.encoder.codec.empty() ? usual : spec.encoder.codec, spec);
  if (std::ranges::count(container.codecs, encoder.codec) == 0) {
    throw InputError(fmt::format("a {} file cannot hold {}; it takes {}", lowerCase(utf8(spec.path.extension())),
                                 encoder.codec,
                                 fmt::join(container.codecs.begin(), std::ranges::find(container.codecs, ""), ", ")));
  }
  if (spec.transparent && encoder.codec == "vp9" && container.isoMedia) {
    throw InputError("a transparent background needs a format with alpha; for vp9 that is .webm or .mkv");
  }
  EncoderPlan plan{.muxer = container.muxer,
                   .checksumHeader = container.checksumHeader,
                   .encoder = findEncoder(encoder.name),
                   .layout = layoutOf(encoder, spec),
                   .fps = spec.fps,
                   .scale = encoder.scale,
                   .quality = qualityOf(encoder, spec.encoder),
                   .threads = encoder.name == "libx265" ? 4 : encoderThreads(spec),
                   .options = defaultOptions(encoder, spec)};
  if (container.option[0] != nullptr) plan.muxerOptions.emplace_back(container.option[0], container.option[1]);
  if (container.isoMedia && encoder.codec == "hevc") plan.codecTag = MKTAG('h', 'v', 'c', '1');  // for Apple
  for (const auto& [name, value] : spec.encoder.options) {
    if (name == "pix_fmt") continue;
    checkEncoderOption(*plan.encoder, name, value);
    const auto ours = std::ranges::find(plan.options, name, &OptionList::value_type::first);
    const bool extends = ours != plan.options.end() && name.ends_with("-params");
    plan.options.emplace_back(name, extends ? ours->second + ":" + value : value);
  }
  return plan;
}

bool followsQuality(const EncoderPlan& plan) {
  const auto setsBitRate = [](const auto& option) { return option.first == "b" && option.second != "0"; };
  return plan.scale.option != nullptr && std::ranges::none_of(plan.options, setsBitRate);
}

void freeEncoder(AVCodecContext* codec) {
  // SVT-AV1 1.4 waits for ever if it is closed without having had a frame.
  if (ffmpeg().avcodec_is_open(codec) != 0 && std::string_view(codec->codec->name) == "libsvtav1") {
    if (const AvFrameHandle frame(ffmpeg().av_frame_alloc()); frame) {
      frame->format = codec->pix_fmt;
      frame->width = codec->width;
      frame->height = codec->height;
      frame->pts = INT_MAX;
      if (ffmpeg().av_frame_get_buffer(frame.get(), 0) == 0) ffmpeg().avcodec_send_frame(codec, frame.get());
    }
  }
  freeCodec(codec);
}

EncoderHandle openEncoder(const EncoderPlan& plan) {
  const AVOutputFormat* muxer = ffmpeg().av_guess_format(plan.muxer, nullptr, nullptr);
  if (muxer == nullptr || plan.encoder == nullptr) {
    throw InputError(fmt::format("this build of FFmpeg cannot write {}", plan.muxer));
  }
  EncoderHandle codec(allocated(ffmpeg().avcodec_alloc_context3(plan.encoder)));
  codec->width = plan.layout.width;
  codec->height = plan.layout.height;
  codec->pix_fmt = plan.layout.format;
  codec->sample_aspect_ratio = {1, 1};
  ffmpeg().av_reduce(&codec->framerate.num, &codec->framerate.den, plan.fps.numerator, plan.fps.denominator, INT_MAX);
  codec->time_base = av_inv_q(codec->framerate);
  codec->colorspace = plan.layout.matrix;
  codec->color_range = plan.layout.fullRange ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
  codec->color_primaries = AVCOL_PRI_BT709;
  codec->color_trc = AVCOL_TRC_IEC61966_2_1;
  if (!plan.layout.fullRange) codec->chroma_sample_location = AVCHROMA_LOC_CENTER;
  codec->thread_count = plan.threads;
  codec->flags |= AV_CODEC_FLAG_BITEXACT;
  if ((muxer->flags & AVFMT_GLOBALHEADER) != 0) codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;

  takeFfmpegLog();
  if (followsQuality(plan)) {
    const double quality = std::round(plan.quality / plan.scale.step) * plan.scale.step;
    setOption(*codec, plan.scale.option, fmt::format("{:g}", quality));
  }
  for (const auto& [name, value] : plan.options) setOption(*codec, name, value);
  if (const int status = ffmpeg().avcodec_open2(codec.get(), plan.encoder, nullptr); status < 0) {
    throw InputError(fmt::format("{} cannot start at {} x {} with these settings: {}", plan.encoder->name, codec->width,
                                 codec->height, ffmpegFailure(status)));
  }
  // FFmpeg only warns when an encoder cannot make sense of an entry in its own list of parameters.
  const std::string log = takeFfmpegLog();
  for (const char* complaint : {"Error parsing option", "Unknown option", "Invalid value for"}) {
    if (log.find(complaint) != std::string::npos) throw InputError(fmt::format("{}: {}", plan.encoder->name, log));
  }
  return codec;
}

}  // namespace sward
