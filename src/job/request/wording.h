#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "job/request/frame_list.h"

namespace sward {

// "frame 3", "frames 0-9,12"; a long list is cut short.
std::string framesPhrase(const FrameList& frames);
// "4.2 MB"
std::string bytesPhrase(double bytes);
// "30 ms", "0.4 s", "2:05", "1:02:05"
std::string durationPhrase(double seconds);

}  // namespace sward
