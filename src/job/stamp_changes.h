#pragma once

#include <string>
#include <vector>

#include "job/stamp.h"
#include "media/output.h"

namespace sward {

// What could have changed the pixels between two renders, a phrase each: `shell.layers: 24 -> 48`.
std::vector<std::string> changesBetween(const Stamp& before, const Stamp& after, OutputKind kind);

}  // namespace sward
