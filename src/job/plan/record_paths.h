#pragma once

#include "job/plan/file_ledger.h"
#include "job/request/request.h"
#include "job/request/shard.h"

namespace sward {

// A job's records are its statistics and its report. A shard that finds another shard's at the path that it was
// given writes beside them, with its number in the name.

void claimRecords(FileLedger& ledger, const Request& request, const std::optional<Shard>& shard);

std::filesystem::path statsBeside(std::filesystem::path file, const Shard& shard);
std::filesystem::path reportBeside(std::filesystem::path folder, const Shard& shard);

// Whether these statistics, or this report's JSON, were written by another shard.
bool isOfAnotherShard(const std::filesystem::path& file, const Shard& shard);

bool goesToStandardOutput(const std::string& path);

}  // namespace sward
