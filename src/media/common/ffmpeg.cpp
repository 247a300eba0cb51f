#include "media/common/ffmpeg.h"

#include <fmt/format.h>

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/error.h"

#ifndef SWARD_LINK_FFMPEG
#include <dlfcn.h>
#endif

namespace sward {
namespace {

// Not a std::string: FFmpeg logs from threads of its own, and from frames that no exception may cross.
thread_local std::array<char, 512> ffmpegLog{};

void recordFfmpegLog(void* /*source*/, int level, const char* format, va_list arguments) {
  if (level > AV_LOG_WARNING) return;
  const size_t used = std::string_view(ffmpegLog.data()).size();
  std::vsnprintf(ffmpegLog.data() + used, ffmpegLog.size() - used, format, arguments);
}

#ifdef SWARD_LINK_FFMPEG

#define SWARD_FIND(name) functions.name = &::name;

#else

void* openFfmpegLibrary(const char* name) {
  if (void* library = dlopen(name, RTLD_LAZY)) return library;
  throw RunError(fmt::format("videos and GIFs need FFmpeg's libraries, libavformat{} and libswscale{}: {}",
                             LIBAVFORMAT_VERSION_MAJOR, LIBSWSCALE_VERSION_MAJOR, dlerror()));
}

void* findFfmpegFunction(const char* name) {
  // libavformat brings libavcodec and libavutil with it. They stay loaded until the program ends.
  static const std::array libraries{openFfmpegLibrary("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR)),
                                    openFfmpegLibrary("libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR))};
  for (void* library : libraries) {
    if (void* function = dlsym(library, name)) return function;
  }
  throw RunError(fmt::format("FFmpeg's libraries lack the function {}", name));
}

#define SWARD_FIND(name) functions.name = reinterpret_cast<decltype(functions.name)>(findFfmpegFunction(#name));

#endif

FfmpegFunctions loadFfmpeg() {
  FfmpegFunctions functions;
  SWARD_FFMPEG_FUNCTIONS(SWARD_FIND)
  functions.av_log_set_callback(recordFfmpegLog);
#ifndef _WIN32
  setenv("SVT_LOG", "0", 0);  // SVT-AV1 prints by itself, and has no other switch
#endif
  return functions;
}

#undef SWARD_FIND

}  // namespace

const FfmpegFunctions& ffmpeg() {
  static const FfmpegFunctions functions = loadFfmpeg();
  return functions;
}

std::string takeFfmpegLog() {
  std::string log = ffmpegLog.data();
  ffmpegLog[0] = '\0';
  while (log.ends_with('\n')) log.pop_back();
  for (size_t end = 0; (end = log.find('\n')) != std::string::npos;) log.replace(end, 1, "; ");
  return log;
}

std::string ffmpegFailure(int status) {
  std::array<char, AV_ERROR_MAX_STRING_SIZE> meaning{};
  ffmpeg().av_strerror(status, meaning.data(), meaning.size());
  const std::string log = takeFfmpegLog();
  return log.empty() ? meaning.data() : fmt::format("{} ({})", meaning.data(), log);
}

}  // namespace sward
