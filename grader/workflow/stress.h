#pragma once

#include "grader/workflow/search.h"

namespace prejudge {

/// Searches for a failing input, and investigates it.
Outcome stress_solution(Session& session, const fs::path& solution, const SearchBudget& budget);

}  // namespace prejudge
