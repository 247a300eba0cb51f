#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/image.h"
#include "support/shell.h"

// Reads results back with programs that share no code with sward's own readers.

namespace sward::test {

// What ffprobe says of the video stream, with its frames counted in "nb_read_frames".
std::map<std::string, std::string> probeVideo(const Folder& folder, const std::string& file);

// Every frame, with straight alpha. `inputOptions` go before ffmpeg's -i.
std::vector<Image> decodeWithFfmpeg(const Folder& folder, const std::string& file,
                                    const std::string& inputOptions = "");

// Over the red, green and blue of two images of one size.
double meanColorError(const Image& a, const Image& b);
double channelMean(const Image& image, int channel);

}  // namespace sward::test
