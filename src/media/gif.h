#pragma once

#include <optional>
#include <string>

#include "platform/file_reader.h"

namespace sward {

// Refuses a file that is cut short.
std::optional<std::string> readGifStamp(FileReader& file);

}  // namespace sward
