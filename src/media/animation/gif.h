#pragma once

#include <optional>
#include <string>

#include "media/common/writer.h"
#include "platform/file_reader.h"

namespace sward {

std::unique_ptr<Writer> openGifWriter(const OutputSpec& spec);
// An InputError if this FFmpeg cannot write the file.
void checkGifEncoder(const OutputSpec& spec);

// Refuses a file that is cut short.
std::optional<std::string> readGifStamp(FileReader& file);

}  // namespace sward
