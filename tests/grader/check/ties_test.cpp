#include "grader/check/ties.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

bool passes_as_tie(const std::string& output, const std::string& answer, const std::string& precise) {
  return differs_by_rounding(answer, output) && round_ties_as_in(output, answer, precise, 1e-9) == output;
}

TEST(Ties, EitherRoundingPassesWithinTheMargin) {
  EXPECT_TRUE(passes_as_tie("oak 0.7813\n", "oak 0.7812\n", "oak 0.781250000000\n"));
  EXPECT_TRUE(passes_as_tie("10.00 1.0", "9.99 1.0", "9.994999999500 1.000000000000"));
  EXPECT_TRUE(passes_as_tie("x=-1.13.", "x=-1.12.", "x=-1.125000000000."));
  EXPECT_FALSE(passes_as_tie("10.00", "9.99", "9.994999990000"));
}

TEST(Ties, TruncationAndOtherSpellingsFail) {
  EXPECT_FALSE(passes_as_tie("0.66", "0.67", "0.666666666667"));
  EXPECT_FALSE(passes_as_tie("0.125", "0.12", "0.125000000000"));
  EXPECT_FALSE(passes_as_tie("00.13", "0.12", "0.125000000000"));
  EXPECT_FALSE(passes_as_tie("0.11", "0.12", "0.125000000000"));
  EXPECT_FALSE(passes_as_tie("elm 0.13", "oak 0.12", "oak 0.125000000000"));
}

TEST(Ties, AZeroMayLoseItsMinusAndHasOneOnlyIfItMayBeNegative) {
  EXPECT_TRUE(passes_as_tie("0.000", "-0.000", "-0.000400000000"));
  EXPECT_TRUE(passes_as_tie("-0.000", "0.000", "0.000000000000"));
  EXPECT_FALSE(passes_as_tie("-0.000", "0.000", "0.000400000000"));
}

TEST(Ties, AReferenceThatGivesNoMoreDecimalsIsTheJudgesFault) {
  EXPECT_THROW(round_ties_as_in("0.13", "0.12", "0.12", 1e-9), JudgeError);
  EXPECT_THROW(round_ties_as_in("0.13", "0.12", "", 1e-9), JudgeError);
}

}  // namespace
}  // namespace prejudge::testing
