#include "grader/suite/sweep_budget.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using Run = SweepBudget::Run;

constexpr size_t kSweeps = 10;
constexpr uint64_t kCore = 400;

/// Gives each sweep its core, and then parts that double until one is refused. Returns the time of all that.
Duration spend(SweepBudget& budget, std::chrono::nanoseconds per_case) {
  const auto run = [&](uint64_t cases) {
    return Run{cases, 1ms + std::chrono::duration_cast<Duration>(per_case * cases)};
  };
  Duration spent{};
  for (size_t sweep = 0; sweep < kSweeps; ++sweep) {
    SweepBudget::History history{run(kCore)};
    budget.record_part(history[0], {});
    while (const std::optional<Duration> granted = budget.grant(history, 2 * history.back().cases)) {
      history.push_back(run(2 * history.back().cases));
      budget.record_part(history.back(), *granted);
    }
    for (const Run part : history) spent += part.cpu;
  }
  return spent;
}

TEST(SweepBudget, ASolutionWhoseCasesAllCostAlikeHasTimeOfItsOwnInEachSweep) {
  SweepBudget budget(kSweeps);
  budget.record_timed_test({1000, 11ms});
  EXPECT_FALSE(budget.thins_core(kCore));
  EXPECT_THAT(spend(budget, 10us), AllOf(::testing::Gt(kSweeps * 1s), ::testing::Le(kSweeps * 2010ms)));
}

TEST(SweepBudget, ForASolutionThatStepsTheSweepsShareOneTime) {
  SweepBudget budget(kSweeps);
  budget.record_timed_test({1000, 2ms});
  budget.record_timed_test({1000, 101ms});
  EXPECT_FALSE(budget.thins_core(kCore));
  EXPECT_THAT(spend(budget, 100us), AllOf(::testing::Gt(2s), ::testing::Lt(3100ms)));
}

TEST(SweepBudget, CoresAreThinnedWhereTheyAloneWouldTakeThatTime) {
  SweepBudget budget(kSweeps);
  budget.record_timed_test({1000, 2ms});
  budget.record_timed_test({100, 50ms});
  EXPECT_FALSE(budget.thins_core(kCore));
  budget.record_timed_test({15, 120ms});
  EXPECT_TRUE(budget.thins_core(kCore));
  EXPECT_FALSE(budget.grant({{100, 200ms}}, 300));
  EXPECT_TRUE(budget.grant({{100, 3ms}}, 5000)) << "cheap cases are still granted";
}

TEST(SweepBudget, ASlowStartIsNotTakenForStepping) {
  SweepBudget budget(kSweeps);
  budget.record_timed_test({100'000, 300ms});
  budget.record_timed_test({3, 250ms});
  EXPECT_FALSE(budget.thins_core(kCore));
}

}  // namespace
}  // namespace prejudge::testing
