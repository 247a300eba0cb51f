#pragma once

#include "job/plan/plan.h"
#include "render/backend.h"

namespace sward {

// As a stamp names it.
Maker makerOf(const Backend& backend);

// Writes every output, then the statistics and the report. The clips that failed are listed in one RunError at the end.
// With no `backend`, it opens the request's when it first needs one.
void runPlan(const Plan& plan, const Request& request, const PlanOptions& options, InputFiles& inputs,
             std::unique_ptr<Backend> backend);

}  // namespace sward
