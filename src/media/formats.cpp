#include "media/formats.h"

#include <fmt/format.h>

#include <array>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "media/animation/apng_writer.h"
#include "media/animation/gif.h"
#include "media/animation/webp.h"
#include "media/picture/png.h"
#include "media/video/raw_writer.h"

namespace sward {
namespace {

using Form = OutputFormat::Form;

// Browsers stretch a delay of 10 ms or less to 100 ms, which bounds an animation's rate.
constexpr std::array kFileFormats{
    OutputFormat{.ending = ".mp4", .form = Form::video, .container = &kMp4, .playsInBrowsers = true},
    OutputFormat{.ending = ".mkv", .form = Form::video, .container = &kMatroska},
    OutputFormat{.ending = ".mov", .form = Form::video, .container = &kQuickTime},
    OutputFormat{.ending = ".webm", .form = Form::video, .container = &kWebm, .playsInBrowsers = true},
    OutputFormat{.ending = ".gif",
                 .form = Form::animation,
                 .open = openGifWriter,
                 .checkEncoder = checkGifEncoder,
                 .mostFps = 50,
                 .playsInBrowsers = true},
    OutputFormat{.ending = ".webp",
                 .form = Form::animation,
                 .open = openWebpWriter,
                 .mostPixelsASide = 16383,
                 .mostFps = 90,
                 .readsCrf = true,
                 .playsInBrowsers = true},
    OutputFormat{
        .ending = ".apng", .form = Form::animation, .open = openApngWriter, .mostFps = 90, .playsInBrowsers = true},
    OutputFormat{.ending = ".png", .form = Form::frame, .writeFrame = writePng},
};

constexpr OutputFormat kRawFormat{.form = Form::raw, .open = openRawWriter};

}  // namespace

const OutputFormat* findFileFormat(const std::filesystem::path& path) {
  const std::string name = lowerCase(utf8(path.filename()));
  for (const OutputFormat& format : kFileFormats) {
    if (name.ends_with(format.ending)) return &format;
  }
  return nullptr;
}

const OutputFormat& outputFormat(const std::filesystem::path& path) {
  if (path == "-") return kRawFormat;
  if (const OutputFormat* format = findFileFormat(path)) return *format;
  std::string endings;
  for (const OutputFormat& format : kFileFormats) endings += fmt::format(" {}", format.ending);
  throw InputError(fmt::format("cannot tell what to write to '{}': an output ends in one of{}, or is - for raw frames",
                               utf8(path), endings));
}

}  // namespace sward
