#pragma once

#include "job/clip.h"

namespace sward {

// Looks at the places where a job will write. An InputError if two outputs share a file, if one is also among
// `inputs`, or if one is not a regular file. `otherFiles` are outputs that belong to no clip.
// Fills in each clip's leftovers.
void checkPlaces(std::vector<Clip>& clips, const std::vector<std::string>& inputs,
                 const std::vector<std::string>& otherFiles);

}  // namespace sward
