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

/// How much room the clock leaves a run.
struct Margins {
  /// A run may take this long, plus a few times what the solution took on the counterexample.
  Duration least_time;
  Duration for_reference;
  /// Of the eight sizes of fresh inputs.
  size_t levels;
  /// Where there are only test files to observe.
  uint64_t largest_file;
};

inline constexpr Margins kNarrowMargins{.least_time = 15ms,
                                        .for_reference = budgets::kReferenceNearFailure,
                                        .levels = 8,
                                        .largest_file = 256 * kKiB};
/// With small inputs and long waits, a run ends either at once or never, however busy the machine is.
inline constexpr Margins kWideMargins{.least_time = 60ms,
                                      .for_reference = budgets::kReferenceInSearch,
                                      .levels = 5,
                                      .largest_file = kLargestObservedInput};

struct ObservedRuns {
  Margins margins;
  /// The counterexample comes first.
  std::vector<ObservedRun> failing;
  std::vector<ObservedRun> passing;
};

/// From a run of the solution as it is.
ObservedRun observed_run(const JudgePlan& plan, const Margins& margins, const Failure& run);

/// The problem's small tests, inputs near the failing ones, and fresh small ones. They are added to `found`,
/// which holds at least the counterexample. Each `expedition` makes other inputs.
void observe_runs(const Session& session, Program& solution, const Counterexample& smallest,
                  const Budget& budget, uint64_t expedition, ObservedRuns& found);

}  // namespace prejudge
