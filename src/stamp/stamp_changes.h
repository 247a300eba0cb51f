#pragma once

#include <string>
#include <vector>

#include "media/output.h"
#include "stamp/stamp.h"

namespace sward {

// What could have changed the pixels between two renders, a phrase each: `shell.layers: 24 -> 48`.
// With no format, all of [video] counts.
std::vector<std::string> changesBetween(const Stamp& before, const Stamp& after, const OutputFormat* format);

}  // namespace sward
