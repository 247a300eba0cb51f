#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "core/image.h"

namespace sward {

// Writes a whole file (see WholeFile) and returns its size in bytes. The image has straight alpha, which is left out
// when every pixel is opaque. Safe from any number of threads.
int64_t writePng(const std::filesystem::path& path, const Image& image, std::string_view stamp = {});

}  // namespace sward
