#pragma once

#include <memory>
#include <optional>
#include <string>

#include "media/common/reader.h"
#include "media/common/writer.h"
#include "platform/file_reader.h"

namespace sward {

std::unique_ptr<Writer> openWebpWriter(const OutputSpec& spec);

// Refuses a file that is cut short.
std::optional<std::string> readWebpStamp(FileReader& file);
std::unique_ptr<Reader> openWebpReader(FileReader& file);

}  // namespace sward
