#pragma once

#include "job/plan/clip.h"

namespace sward {

// One source's part in a clip's pictures.
struct Panel {
  const Variant* variant = nullptr;
  Scene scene{};  // the variant's, at the size of its cell
  Cell cell{};
  int64_t firstFrame = 0;  // where it starts, when the panels play in turn
};

// An InputError if the grid does not fit.
std::vector<Panel> panelsOf(const Clip& clip);

std::vector<std::string> labelsOf(const Clip& clip);

}  // namespace sward
