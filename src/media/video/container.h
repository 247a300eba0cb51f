#pragma once

#include <array>
#include <string_view>

namespace sward {

// A kind of file that FFmpeg writes, and the codecs that it holds.
struct Container {
  const char* muxer = nullptr;
  std::array<std::string_view, 8> codecs{};  // the default first
  std::string_view alphaCodec{};             // the default for a transparent background
  std::array<const char*, 2> option{};       // of the muxer: a name and a value
  std::string_view checksumHeader{};         // of an element that players skip, and that holds kChecksumBytes
  bool isoMedia = false;                     // ISO 14496-12, which has no place for VP9's alpha
};

inline constexpr std::array<const char*, 2> kFastStart{"movflags", "+faststart+use_metadata_tags+write_colr"};
// A `free` box of ISO 14496-12, and a Void element of RFC 8794.
inline constexpr std::string_view kFreeBox{
    "\0\0\0\x24"
    "free",
    8};
inline constexpr std::string_view kVoidElement = "\xec\x9c";

inline constexpr Container kMp4{.muxer = "mp4",
                                .codecs = {"h264", "hevc", "av1", "vp9", "mpeg4"},
                                .option = kFastStart,
                                .checksumHeader = kFreeBox,
                                .isoMedia = true};
inline constexpr Container kQuickTime{.muxer = "mov",
                                      .codecs = {"h264", "hevc", "prores", "mpeg4", "qtrle"},
                                      .alphaCodec = "prores",
                                      .option = kFastStart,
                                      .checksumHeader = kFreeBox,
                                      .isoMedia = true};
// With no CRCs, since H.264's level is corrected afterwards.
inline constexpr Container kMatroska{.muxer = "matroska",
                                     .codecs = {"h264", "hevc", "av1", "vp9", "prores", "ffv1", "mpeg4"},
                                     .alphaCodec = "ffv1",
                                     .option = {"write_crc32", "0"},
                                     .checksumHeader = kVoidElement};
inline constexpr Container kWebm{
    .muxer = "webm", .codecs = {"vp9", "av1"}, .alphaCodec = "vp9", .checksumHeader = kVoidElement};

}  // namespace sward
