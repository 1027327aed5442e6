// `judge` gives suspects two seconds of the clock, so its tests run alone.
#include "tests/support/array_problem.h"

namespace prejudge::testing {
namespace {

class TimedSuspects : public ArrayProblem {
 protected:
  TimedSuspects() { explain_in_full(); }

  Finished judge(const std::string& solution) const { return grader({"judge", "p", solution}); }

  static std::vector<int> lines_of(const Finished& judged) {
    std::vector<int> lines;
    const nlohmann::json json = judged.json();
    for (const nlohmann::json& suspect : json["suspects"]) lines.push_back(suspect["line"]);
    return lines;
  }
};

TEST_F(TimedSuspects, TheLineThatOnlyFailingRunsReachStandsOut) {
  const std::string special = "if n == 1:\n    count, total = 7, n - 3\nprint(";
  const Finished judged = judge(slip("a.py", kPython, "print(", special));
  EXPECT_THAT(lines_of(judged), Contains(8)) << judged;
  EXPECT_LE(lines_of(judged).size(), 3);
  EXPECT_TRUE(judged.json()["fix"].is_null());
}

TEST_F(TimedSuspects, SoDoesOneWhoseEditMendsEveryFailure) {
  const Finished judged = judge(slip("a.py", kPython, ">=", ">"));
  ASSERT_THAT(lines_of(judged), Not(IsEmpty())) << judged;
  EXPECT_EQ(lines_of(judged)[0], 4);
}

TEST_F(TimedSuspects, WithoutEvidenceNoLineIsNamed) {
  const Finished judged =
      judge(write("a.py", "n = input()\na = input()\nprint(len(a) * 31, hash(7) + len(n))\n"));
  EXPECT_EQ(judged.verdict(), "WA");
  EXPECT_THAT(lines_of(judged), IsEmpty()) << judged;
  EXPECT_THAT(judged.all_causes(), IsEmpty());
}

TEST_F(TimedSuspects, WhatTheFailingInputsShareIsSaid) {
  const auto said_of = [&](const std::string& condition) {
    return judge(slip("a.c", kC, "  printf(", "  if (" + condition + ") total = -1;\n  printf("))
        .diagnostics();
  };
  EXPECT_THAT(said_of("n == 1"), HasSubstr("fails only when n = 1"));
  EXPECT_THAT(said_of("k > 46340"), HasSubstr("fails only when k > 46340"));
  EXPECT_THAT(said_of("(total + k) % 3 == 1"), Not(HasSubstr("fails only")));
  const std::string as_set = "in set(map(int, input().split())):";
  write("p/problem.yaml",
        replace_all(read("p/problem.yaml"), "k: {min: 0, max: 1e9}", "k: {min: 0, max: 0}"));
  EXPECT_THAT(judge(slip("a.py", kPython, "in map(int, input().split()):", as_set)).diagnostics(),
              HasSubstr("fails only with equal values in a"));
}

TEST_F(TimedSuspects, AHangIsPutDownToTheLoopThatDoesNotEnd) {
  const std::string python = "while n != 0:\n    for _ in range(3):\n        k += 1\n    n -= 2\nprint(";
  EXPECT_THAT(judge(slip("a.py", kPython, "print(", python)).diagnostics(),
              HasSubstr("7: the run spins in this loop"));
  const std::string c = "  volatile int left = n;\n  while (left % 2 == 1) {}\n  printf(";
  EXPECT_THAT(judge(slip("a.c", kC, "  printf(", c)).diagnostics(),
              HasSubstr("15: the run spins in this loop"));
}

TEST_F(TimedSuspects, AnUninitialisedReadHasItsLine) {
  // What `count` starts with is chance, so the answer is made wrong whatever that is.
  const std::string wrong = replace_all(kC, "count, total);", "count, total - 1);");
  const Finished judged =
      judge(slip("a.c", replace_all(wrong, "value >= k", "k >= 0"), "count = 0", "count"));
  EXPECT_THAT(judged.diagnostics(), HasSubstr("10: 'count' is read here before it has a value: line 3"))
      << judged;
  EXPECT_THAT(judge(write("b.c", wrong)).all_causes(), Not(Contains("uninitialised-read")));
}

TEST_F(TimedSuspects, ACoarseFloatIsNamedAtItsDeclaration) {
  const std::string printed = replace_all(kC, "%lld", "%.0f");
  const Finished judged = judge(slip("a.c", printed, "long long total", "float total"));
  EXPECT_THAT(judged.diagnostics(), HasSubstr("4: a float is too coarse for 'total'")) << judged;
}

}  // namespace
}  // namespace prejudge::testing
