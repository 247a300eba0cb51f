#pragma once

#include <filesystem>

#include "diff/diff.h"

namespace sward {

// index.html, report.json, summary.md and junit.xml. It reads the worst frames again, so write it before updating.
void writeReport(const Diff& diff, const std::filesystem::path& folder);

}  // namespace sward
