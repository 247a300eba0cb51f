#pragma once

#include "job/plan/clip.h"

namespace sward {

// An empty back end or device in `maker` stands for any.
// Takes from each output the files that are whole and stamped with this very render, and returns lines that say
// what is kept and why the rest is made.
std::vector<std::string> skipFinished(std::vector<Clip>& clips, const Maker& maker);

}  // namespace sward
