#pragma once

#include "job/plan/plan.h"
#include "render/backend.h"

namespace sward {

// As a stamp names it.
Maker makerOf(const Backend& backend);

// Writes every output, then the statistics and the report. The clips that failed are listed in one RunError at the end.
void runPlan(const Plan& plan, const Request& request, const PlanOptions& options, InputFiles& inputs);

}  // namespace sward
