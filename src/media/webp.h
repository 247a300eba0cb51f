#pragma once

#include <memory>
#include <optional>
#include <string>

#include "media/input.h"
#include "platform/file_reader.h"

namespace sward {

// Refuses a file that is cut short.
std::optional<std::string> readWebpStamp(FileReader& file);
std::unique_ptr<Reader> openWebpReader(FileReader& file);

}  // namespace sward
