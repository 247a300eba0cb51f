#pragma once

#include "job/file_ledger.h"
#include "job/outcome.h"
#include "job/request.h"

namespace sward {

// A job's records are its statistics and its report. A shard that finds another shard's at the path that it was
// given writes beside them, with its number in the name.

void claimRecords(FileLedger& ledger, const Request& request, const std::optional<Shard>& shard);

void writeRecords(const JobOutcome& job, const Request& request);

}  // namespace sward
