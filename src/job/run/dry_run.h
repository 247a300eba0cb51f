#pragma once

#include "job/plan/plan.h"
#include "job/request/request.h"

namespace sward {

// Prints, as JSON on standard output, every file that the job would write or remove.
void printPlan(const Plan& plan, const Request& request);

}  // namespace sward
