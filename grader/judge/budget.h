// Work is bounded by counts. The clock is a safety net, and a result says whenever it has fired.
#pragma once

#include "common/parallel.h"

namespace prejudge {

struct Budget {
  uint64_t runs = kUnbounded;
  std::optional<Duration> time;
};

enum class StopReason { kFound, kRunsSpent, kOutOfTime };

struct Spent {
  StopReason reason;
  /// The steps that were taken, up to the one that found something.
  uint64_t runs;
  Duration elapsed;
};

/// Takes steps as run_in_order() does, until one returns kStop or the budget is spent. The first step is
/// always taken, and one that has begun is finished.
Spent spend(const Budget& budget, unsigned jobs, const std::function<Next(uint64_t)>& step);

/// Every wait that a user may notice.
namespace budgets {

/// The defaults of --for and --shrink-for.
inline constexpr Duration kStress = 10s;
inline constexpr Duration kFix = 30s;
inline constexpr Duration kShrinking = 10s;

/// The search after the tests. Where no spec gives a suite, it takes so many fresh inputs.
inline constexpr Budget kSearch{.runs = 1000, .time = 10s};
/// For each sweep beyond its core, and for all sweeps of a solution that steps its way to each answer.
inline constexpr Duration kOneSweep = 2s;
inline constexpr Duration kAllSweeps = 2600ms;
/// Where there is a grade, everybody gets so many cases of the sweeps that a spec lists. Large numbers cost a
/// solution that steps its way to each answer far more than small ones.
inline constexpr uint64_t kGradedSmallCases = 100'000;
inline constexpr uint64_t kGradedLargeCases = 10'000;
/// The net under those sweeps, and under that search. It leaves the grade open.
inline constexpr Duration kGraded = 20min;

/// For the causes: whether all wrong numbers are wrong alike, and the suspect lines.
inline constexpr Budget kSurvey{.runs = 32, .time = 2s};
inline constexpr Duration kSuspects = 2800ms;
/// The net under that search where there is a grade, and counts bound it. If it fires, no suspect is named.
inline constexpr Duration kGradedSuspects = 2min;
/// To learn the format of what a generator prints.
inline constexpr Budget kGeneratorExamples{.runs = 300, .time = 1s};

// The wait for a reference on one input.

/// It may run for ever on an input that turns out illegal.
inline constexpr Duration kReferenceInSearch = 1s;
/// It is small, and an ordinary input can take its place.
inline constexpr Duration kReferenceOnGuidedInput = 250ms;
/// Where its time on other inputs shows that the usual wait would be in vain.
inline constexpr Duration kReferenceBeyondTimeOut = 100ms;
/// Hundreds of small inputs near a failure are answered for one explanation.
inline constexpr Duration kReferenceNearFailure = 100ms;

constexpr Duration reference_on_test(Duration time_limit) {
  return std::max<Duration>(2 * time_limit, 2s);
}

constexpr Duration reference_on_graded_test(Duration time_limit) {
  return std::max<Duration>(30 * time_limit, 10s);
}

}  // namespace budgets

}  // namespace prejudge
