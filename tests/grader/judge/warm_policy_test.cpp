#include "grader/judge/oracle.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

Judgement warm_run(Verdict verdict, uint64_t memory) {
  return {.verdict = verdict, .run = {.was_warm = true, .memory = memory}};
}

TEST(WarmPolicy, ARunGetsAQuarterOfTheLimitAndNoMoreThanAQuarterOfASecond) {
  EXPECT_EQ(warm_limits({.time = 400ms}).time, 100ms);
  EXPECT_EQ(warm_limits({.time = 10s}).time, 250ms);
}

TEST(WarmPolicy, APassIsClearOnlyWithHalfOfTheMemoryToSpare) {
  const Limits limits{.memory = 64 * kMiB};
  EXPECT_TRUE(is_clear_pass(warm_run(Verdict::kAC, 32 * kMiB), limits));
  EXPECT_FALSE(is_clear_pass(warm_run(Verdict::kAC, 33 * kMiB), limits));
  EXPECT_FALSE(is_clear_pass(warm_run(Verdict::kWA, 0), limits));
}

TEST(WarmPolicy, AFreshProcessNeedsNoMemoryToSpare) {
  EXPECT_TRUE(is_clear_pass({.run = {.memory = 60 * kMiB}}, {.memory = 64 * kMiB}));
}

TEST(WarmPolicy, TheCulpritIsWhoeverDiffersWhenCold) {
  const ProblemSpec spec;
  const JudgePlan plan{.spec = spec,
                       .checker = {.program = Helper{.path = "check.cpp"}},
                       .reference = {.program = "brute.py"}};
  const OutputDigest warm{.answer = "a", .output = "o"};
  EXPECT_EQ(find_culprit(warm, {.answer = "a", .output = "other"}, plan), Culprit::kSolution);
  EXPECT_EQ(find_culprit(warm, {.answer = "other", .output = "o"}, plan), Culprit::kReference);
  EXPECT_EQ(find_culprit(warm, warm, plan), Culprit::kChecker);
}

TEST(WarmPolicy, AHintCannotBecomeAFailure) {
  EXPECT_FALSE((std::is_constructible_v<Failure, TestCase, Hint>));
  EXPECT_FALSE((std::is_constructible_v<Referee, const JudgePlan&, Helpers&, Start>));
  EXPECT_TRUE((std::is_constructible_v<Referee, const JudgePlan&, Helpers&>));
}

}  // namespace
}  // namespace prejudge::testing
