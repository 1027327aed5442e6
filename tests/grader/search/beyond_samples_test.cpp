// The search that goes beyond what the samples show.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// Its samples say that x is odd and in 13..45, and that y is in 20..60.
class BeyondSamples : public Scratch {
 protected:
  BeyondSamples() {
    add_test("1", "13 60\n", "73\n");
    add_test("2", "45 20\n", "65\n");
    add_test("3", "27 33\n", "60\n");
    write_sum("brute.c", "");
  }

  std::string write_sum(const std::string& name, const std::string& quirk) const {
    return write(name,
                 "#include <assert.h>\n#include <stdio.h>\nint main(void) {\n  volatile int x, y;\n"
                 "  scanf(\"%d %d\", (int*)&x, (int*)&y);\n  " +
                     quirk + "\n  printf(\"%d\\n\", x + y);\n}\n");
  }

  Finished judge_with(const std::string& quirk, const Strings& more = {}) const {
    Strings words{"judge", write_sum("a.c", quirk)};
    extend(words, more);
    return grader(words);
  }
};

TEST_F(BeyondSamples, AFailureThereIsUnconfirmedAndNamesTheBrokenRule) {
  const Finished judged = judge_with("if (x < y / 20) x = 0;");
  EXPECT_EQ(std::tuple(judged.verdict(), judged.example("verdict")), std::tuple("UC", "WA")) << judged;
  EXPECT_THAT(judged.codes(), Contains("beyond-samples"));
  EXPECT_THAT(judged.diagnostics(), HasSubstr("x = "));
}

TEST_F(BeyondSamples, AFailureWithinTheSamplesComesFirstAndStaysThere) {
  const Finished judged = judge_with("if (x + y < 50) x = 0;");
  EXPECT_EQ(judged.example("input"), "13 20\n") << judged;
  EXPECT_THAT(judged.codes(), Not(Contains("beyond-samples")));
}

TEST_F(BeyondSamples, ValuesAreNotShrunkPastRulesThatTheyKept) {
  EXPECT_EQ(judge_with("if (x % 2 == 0) x = -1;").example("input"), "14 20\n");
}

TEST_F(BeyondSamples, ReachesZero) {
  EXPECT_EQ(judge_with("assert(y != 0);").example("verdict"), "RE");
}

TEST_F(BeyondSamples, ReachesANumberInTheSource) {
  EXPECT_THAT(judge_with("if (y == 777) x = -1;").example("input"), HasSubstr(" 777\n"));
}

TEST_F(BeyondSamples, ACrashAtALimitInTheSourceBlamesNobody) {
  const Finished judged = judge_with("assert(y < 505);");
  EXPECT_EQ(judged.verdict(), "AC") << judged;
}

TEST_F(BeyondSamples, AnInputOnWhichTheBruteForceCrashesOrHangsIsDiscarded) {
  for (const char* guard : {"assert(y > 0);", "while (y == 0) {}"}) {
    write_sum("brute.c", guard);
    const Finished judged = judge_with("assert(y != 0);");
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_GT(judged.json()["discarded"], 0);
  }
}

TEST_F(BeyondSamples, TheUsersBoundIsNotPassed) {
  const Finished judged = judge_with("assert(y != 0);", {"--where", "y=1..100"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
}

TEST_F(BeyondSamples, TheOtherVariablesStillGoBeyond) {
  const Finished judged = judge_with("assert(x != 0);", {"--where", "y=5..100"});
  EXPECT_EQ(judged.example("input"), "0 5\n") << judged;
  EXPECT_THAT(judged.codes(), Contains("beyond-samples"));
}

TEST_F(BeyondSamples, ALastFailureOutsideTheUsersBoundIsForgotten) {
  ASSERT_EQ(judge_with("assert(y != 0);").verdict(), "UC");
  EXPECT_EQ(judge_with("assert(y != 0);", {"--where", "y=1..100"}).verdict(), "AC");
}

TEST_F(BeyondSamples, ASavedGuessGoesBeyondUntilItIsEdited) {
  const std::string saved = run({"grader", "infer", "."}).out;
  write("problem.yaml", saved);
  EXPECT_EQ(judge_with("assert(y != 0);").verdict(), "UC");
  write("problem.yaml", replace_all(saved, "min: 20", "min: 1"));
  EXPECT_EQ(judge_with("assert(y != 0);").verdict(), "AC");
}

TEST_F(BeyondSamples, StressReplaysItBySeedAndRuns) {
  write_sum("a.c", "assert(y != 0);");
  const Finished first = grader({"stress", "a.c", "--seed", "7", "--runs", "3000", "--no-shrink"});
  ASSERT_EQ(first.verdict(), "UC") << first;
  const std::string failed_test = first.json()["failed_test"];
  const std::string runs = split_words(failed_test).at(1);
  const Finished again = grader({"stress", "a.c", "--seed", "7", "--runs", runs, "--no-shrink", "-j", "1"});
  EXPECT_EQ(again.example("input"), first.example("input"));
}

TEST_F(BeyondSamples, FixMendsAFaultThatOnlyShowsThere) {
  explain_in_full();
  const Finished fixed = grader({"fix", write_sum("a.c", "if (x <= 0) ++y;")});
  EXPECT_FALSE(fixed.json()["fix"].is_null()) << fixed;
}

}  // namespace
}  // namespace prejudge::testing
