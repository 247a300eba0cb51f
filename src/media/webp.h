#pragma once

#include <memory>
#include <optional>
#include <string>

#include "media/file_reader.h"
#include "media/input.h"

namespace sward {

bool isWebp(FileReader& file);
// Refuses a file that is cut short.
std::optional<std::string> readWebpStamp(FileReader& file);
std::unique_ptr<Reader> openWebpReader(FileReader& file);

}  // namespace sward
