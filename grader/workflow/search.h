#pragma once

#include "grader/workflow/assess.h"
#include "grader/workflow/judge_input.h"

namespace prejudge {

/// Of the test that the runs of a search make together.
inline constexpr const char* kSearchName = "stress";

struct SearchBudget {
  std::optional<Duration> time;
  uint64_t runs = kUnbounded;
  /// Whether a reference that cannot answer even the first input is an error.
  bool needs_first_answer = true;
};

struct SearchResult {
  TestOutcome tally;
  StressOutcome figures;
  std::optional<Failure> failure;
  Caveats caveats;
  /// See DistinctCases.
  uint64_t distinct_cases = 0;
};

/// Judges fresh inputs, small first, until one fails or the budget is spent. Run i of a seed is the
/// same input whatever the number of jobs.
SearchResult search_for_failure(Session& session, const Build& build, const SearchBudget& budget,
                                TimeOut time_out);

}  // namespace prejudge
