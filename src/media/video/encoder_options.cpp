#include "media/video/encoder_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <string_view>

#include "core/error.h"

namespace sward {
namespace {

// Each list has a space before and after every word.

// Of the options that all encoders share. Not `flags`, with which x264 writes a log of its first pass.
constexpr std::string_view kSharedOptions =
    " b bf bufsize compression_level g global_quality keyint_min level maxrate me_range minrate profile qcomp qdiff"
    " qmax qmin refs slices threads trellis ";

// Of an encoder's own options that take text. Those that take a number or a choice cannot name a file.
constexpr std::string_view kTextOptions = " preset tune profile level deblock partitions psy-rd ";

constexpr std::string_view kParameterLists = " x264-params x264opts x265-params svtav1-params aom-params ";

// Inside those lists, where each also has a form with "no-" before it.
constexpr std::string_view kListParameters =
    " 8x8dct amp aq-mode aq-strength arnr-maxframes arnr-strength aud b-adapt b-pyramid bframes bitrate cabac cbqpoffs"
    " chroma-qp-offset crf crf-max crqpoffs ctu cutree dct-decimate deadzone-inter deadzone-intra deblock"
    " deltaq-mode direct early-skip enable-cdef enable-overlays enable-qm enable-restoration enable-tf fast-decode"
    " fast-pskip film-grain film-grain-denoise high-tier intra-refresh ipratio irefresh-type keyint level level-idc"
    " limit-sao lookahead lossless mbr mbtree me merange min-keyint mixed-refs nal-hrd nr open-gop partitions pbratio"
    " psy psy-rd psy-rdoq qcomp qm-max qm-min qp qpmax qpmin qpstep rc-lookahead rd rdoq-level rect ref sao scd"
    " scenecut scm sharpness slices strong-intra-smoothing subme tile-columns tile-rows trellis tu-inter-depth"
    " tu-intra-depth tune vbv-bufsize vbv-init vbv-maxrate weightb weightp ";

bool isListed(std::string_view list, std::string_view word) {
  return word.find(' ') == std::string_view::npos && list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

bool isPlainValue(std::string_view value, std::string_view punctuation) {
  return std::ranges::all_of(value, [&](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           punctuation.find(c) != std::string_view::npos;
  });
}

[[noreturn]] void refuseOption(std::string_view name, std::string_view cause) {
  throw InputError(fmt::format("video.options.{}: {}", name, cause));
}

void checkParameterList(const std::string& name, const std::string& list) {
  // Quotes and backslashes are refused, so FFmpeg splits the list exactly as this does.
  if (!isPlainValue(list, ".,+-_=:")) refuseOption(name, "must have the form 'name=value:name=value'");
  std::istringstream entries(list);
  for (std::string entry; std::getline(entries, entry, ':');) {
    std::string parameter = entry.substr(0, entry.find('='));
    std::ranges::replace(parameter, '_', '-');
    if (!isListed(kListParameters, parameter.starts_with("no-") ? parameter.substr(3) : parameter)) {
      refuseOption(name, fmt::format("'{}' is unknown or not allowed; the parameters allowed are{}", parameter,
                                     kListParameters.substr(0, kListParameters.size() - 1)));
    }
    if (std::ranges::count(entry, '=') != 1) refuseOption(name, fmt::format("'{}' needs one value", parameter));
  }
}

const AVOption* ownOption(const AVCodec& encoder, const std::string& name) {
  const AVClass* options = encoder.priv_class;
  if (options == nullptr) return nullptr;
  return ffmpeg().av_opt_find(static_cast<void*>(&options), name.c_str(), nullptr, 0, AV_OPT_SEARCH_FAKE_OBJ);
}

bool takesNumberOrChoice(const AVOption& option) {
  constexpr std::array kTypes{AV_OPT_TYPE_INT,    AV_OPT_TYPE_INT64, AV_OPT_TYPE_FLOAT,
                              AV_OPT_TYPE_DOUBLE, AV_OPT_TYPE_BOOL,  AV_OPT_TYPE_FLAGS};
  return std::ranges::count(kTypes, option.type) > 0;
}

}  // namespace

void checkEncoderOption(const AVCodec& encoder, const std::string& name, const std::string& value) {
  const AVOption* own = ownOption(encoder, name);
  if (own != nullptr && isListed(kParameterLists, name)) return checkParameterList(name, value);
  if (own == nullptr && !isListed(kSharedOptions, name)) {
    refuseOption(name, fmt::format("{0} has no such option; 'ffmpeg -h encoder={0}' lists its own, and it also takes{1}"
                                   "and pix_fmt",
                                   encoder.name, kSharedOptions));
  }
  if (own != nullptr && !takesNumberOrChoice(*own) && !isListed(kTextOptions, name)) {
    refuseOption(name, "not allowed, because it could make the encoder read or write other files");
  }
  if (!isPlainValue(value, ".,+-_: ")) refuseOption(name, fmt::format("'{}' is not a number or a name", value));
}

}  // namespace sward
