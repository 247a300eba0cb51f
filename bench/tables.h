// Results as Markdown, padded so that it reads in a terminal too.
#pragma once

#include "results.h"

namespace sward::bench {

// What was run, and on what.
std::string machineLine(const Results& results);

// A table for each group that ran.
std::string caseTables(const Results& results);

// The targets that apply, with a column for each run.
std::string targetTable(const std::vector<Results>& runs);

}  // namespace sward::bench
