#pragma once

#include "media/common/writer.h"

namespace sward {

std::unique_ptr<Writer> openApngWriter(const OutputSpec& spec);

}  // namespace sward
