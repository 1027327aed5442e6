#pragma once

#include "grader/report/style.h"
#include "grader/results/json.h"
#include "grader/verify/checks.h"

namespace prejudge {

// The reports of verify and doctor.

std::string checks_text(const std::vector<Check>& checks, const Palette& palette);
std::string verification_text(const Verification& result, const Palette& palette);
Json checks_json(const std::vector<Check>& checks);

}  // namespace prejudge
