#include "grader/judge/budget.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Spending : public ::testing::TestWithParam<unsigned> {};

TEST_P(Spending, TakesEveryRunOfItsBudget) {
  std::atomic<uint64_t> sum = 0;
  const Spent spent = spend({.runs = 100}, GetParam(), [&](uint64_t index) {
    sum += index;
    return Next::kContinue;
  });
  EXPECT_EQ(spent.reason, StopReason::kRunsSpent);
  EXPECT_EQ(spent.runs, 100U);
  EXPECT_EQ(sum, 4950U);
}

TEST_P(Spending, CountsUpToTheFirstFinding) {
  const Spent spent =
      spend({}, GetParam(), [](uint64_t index) { return index >= 36 ? Next::kStop : Next::kContinue; });
  EXPECT_EQ(spent.reason, StopReason::kFound);
  EXPECT_EQ(spent.runs, 37U);
}

TEST_P(Spending, WithNoTimeTakesOneStepAndSaysWhy) {
  const Spent spent =
      spend({.runs = 1000, .time = 0s}, GetParam(), [](uint64_t /*index*/) { return Next::kContinue; });
  EXPECT_EQ(spent.reason, StopReason::kOutOfTime);
  EXPECT_EQ(spent.runs, 1U);
}

TEST_P(Spending, AFindingOutranksTheClock) {
  EXPECT_EQ(spend({.time = 0s}, GetParam(), [](uint64_t /*index*/) { return Next::kStop; }).reason,
            StopReason::kFound);
}

INSTANTIATE_TEST_SUITE_P(Jobs, Spending, ::testing::Values(1U, 8U));

}  // namespace
}  // namespace prejudge::testing
