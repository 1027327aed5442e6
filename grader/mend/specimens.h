#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"
#include "grader/mend/trace.h"

namespace prejudge {

/// An input with its answer, and what the solution does on it.
struct Specimen {
  Challenge challenge;
  /// Empty where there is no format, or the input is large.
  std::vector<Case> cases;
  /// What an edited solution may take.
  Duration time{};
  std::optional<Trace> trace;
};

struct Specimens {
  /// The counterexample comes first.
  std::vector<Specimen> failing;
  std::vector<Specimen> passing;
};

/// From a run of the solution as it is.
Specimen specimen_of(const Problem& problem, const Failure& run);

struct Gathering {
  Clock::time_point deadline;
  size_t most_inputs;
  unsigned jobs;
  /// Each expedition makes other inputs.
  uint64_t expedition = 0;
};

/// The problem's small tests, inputs near the failing ones, and fresh small ones. They are added to `found`,
/// which holds at least the counterexample.
void gather_specimens(Session& session, Program& solution, const Counterexample& smallest,
                      const Gathering& plan, Specimens& found);

}  // namespace prejudge
