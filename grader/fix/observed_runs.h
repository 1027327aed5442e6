#pragma once

#include "grader/explain/explanation.h"
#include "grader/fix/trace.h"
#include "grader/judge/session.h"

namespace prejudge {

inline constexpr uint64_t kLargestObservedInput = 8 * kKiB;

/// An input with its answer, and what the solution does on it.
struct ObservedRun {
  TestCase test_case;
  /// Empty where there is no format, or the input is large.
  std::vector<Case> cases;
  /// What an edited solution may take.
  Duration time{};
  std::optional<Trace> trace;
};

struct ObservedRuns {
  /// The counterexample comes first.
  std::vector<ObservedRun> failing;
  std::vector<ObservedRun> passing;
};

/// From a run of the solution as it is.
ObservedRun observed_run(const JudgePlan& plan, const Failure& run);

/// The problem's small tests, inputs near the failing ones, and fresh small ones. They are added to `found`,
/// which holds at least the counterexample. Each `expedition` makes other inputs.
void observe_runs(const Session& session, Program& solution, const Counterexample& smallest,
                  const Budget& budget, uint64_t expedition, ObservedRuns& found);

}  // namespace prejudge
