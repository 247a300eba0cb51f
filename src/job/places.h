#pragma once

#include "job/clip.h"
#include "job/request.h"

namespace sward {

// An InputError if a report in this folder would clear away one of these files or folders, as identityOf() names them.
void checkSparedByReport(const std::filesystem::path& report, const std::vector<std::string>& identities);

// Looks at the places where a job will write, its statistics and report included. An InputError if two outputs share
// a file, if one is also among `inputs`, if one is not a regular file, or if the report would remove one.
// Fills in each clip's leftovers.
void checkPlaces(std::vector<Clip>& clips, const std::vector<std::string>& inputs, const Request& request);

}  // namespace sward
