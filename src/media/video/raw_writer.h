#pragma once

#include "media/common/writer.h"

namespace sward {

// Bare RGBA frames on standard output.
std::unique_ptr<Writer> openRawWriter(const OutputSpec& spec);

}  // namespace sward
