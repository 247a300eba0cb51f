#pragma once

#include "media/common/writer.h"
#include "media/video/container.h"

namespace sward {

std::unique_ptr<Writer> openVideoWriter(const OutputSpec& spec, const Container& container);

}  // namespace sward
