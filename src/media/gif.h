#pragma once

#include <optional>
#include <string>

#include "media/file_reader.h"

namespace sward {

bool isGif(FileReader& file);
// Refuses a file that is cut short.
std::optional<std::string> readGifStamp(FileReader& file);

}  // namespace sward
