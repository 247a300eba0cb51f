#pragma once

#include <string>
#include <vector>

#include "diff/diff.h"
#include "report/report_folder.h"

namespace sward {

// The HTML, whose pictures it adds to the folder.
std::string diffPage(const Diff& diff, const std::vector<DiffItem>& items, const ReportFolder& folder);

}  // namespace sward
