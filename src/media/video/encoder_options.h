#pragma once

#include <string>

#include "media/common/ffmpeg.h"

namespace sward {

// Scenes come from strangers, and some options make an encoder read or write a file or load a library.
// An InputError unless the encoder has this option and it is known to do nothing but tune the picture.
void checkEncoderOption(const AVCodec& encoder, const std::string& name, const std::string& value);

}  // namespace sward
