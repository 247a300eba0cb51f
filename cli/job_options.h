#pragma once

#include "command.h"
#include "job/request/request.h"

namespace sward::cli {

// Those that `render`, `compare` and `assemble` share.
std::vector<Option> encodingOptions(Request& request);
// Those, with the scenes and the rest of what `render` and `compare` share.
std::vector<Option> renderingOptions(Request& request);

}  // namespace sward::cli
