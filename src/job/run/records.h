#pragma once

#include "job/request/request.h"
#include "job/run/outcome.h"

namespace sward {

// The statistics and the report, at the places that claimRecords() has checked.
void writeRecords(const JobOutcome& job, const Request& request);

}  // namespace sward
