#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Shrink : public Scratch {
 protected:
  /// The budget is generous so that a busy machine changes no result.
  Finished judge(const std::string& problem, const std::string& solution) const {
    return grader({"judge", problem, solution, "--shrink-for", "3m", "--time-limit", "1s"});
  }
  std::string ant_with(const std::string& statement) const {
    return mutate("a.cpp", "10161/solutions/ac/ant.cpp", "long long row = shell;",
                  "long long row = shell; " + statement);
  }
};

using TimedShrink = Shrink;

TEST_F(Shrink, FindsTheSmallestInputAndTheCauseOfEachFiledMistake) {
  explain_in_full();
  struct Mistake {
    std::string solution;
    std::string input;
    Strings causes;
  };
  const std::vector<Mistake> mistakes{
      {"10920/solutions/wa/int_p.cpp",
       "46341 2147483648\n0 0\n",
       {"value-does-not-fit", "undefined-behaviour"}},
      {"10920/solutions/wa/overflow.cpp", "46341 2147302922\n0 0\n", {"signed-overflow"}},
      {"10920/solutions/wa/float_root.cpp", "6147 37761027\n0 0\n", {"constant-offset"}},
      {"10920/solutions/wa/swapped.cpp", "3 2\n0 0\n", {"swapped-fields"}},
      {"10920/solutions/wa/one_corner.cpp", "3 5\n0 0\n", {}},
      {"10920/solutions/wa/no_full_stop.cpp", "1 1\n0 0\n", {"punctuation"}},
      {"10920/solutions/wa/terminator.cpp", "0 0\n", {"extra-lines"}},
      {"10161/solutions/wa/float_root.cpp", "16777217\n0\n", {"value-does-not-fit"}},
      {"10161/solutions/wa/stale_shell.cpp", "2\n1\n0\n", {"fails-after-another-case"}},
      {"10161/solutions/re/small_table.cpp", "998002\n0\n", {"uncaught-exception"}},
      {"examples/max-subarray/solutions/wa/empty_allowed.cpp", "1\n-1\n", {}},
      {"examples/spanning-tree/solutions/wa/any_edges.cpp", "4 4\n1 2\n1 3\n2 3\n1 4\n", {"checker-message"}},
  };
  for (const auto& [solution, input, causes] : mistakes) {
    const Finished judged =
        judge(shipped(solution.substr(0, solution.find("/solutions"))), shipped(solution));
    EXPECT_EQ(judged.example("input"), input) << solution;
    EXPECT_EQ(judged.causes(), causes) << solution << "\n" << judged.diagnostics();
    EXPECT_LE(judged.json()["tests"].back()["cases"], 400) << solution << " gets past the core of a sweep";
  }
}

TEST_F(TimedShrink, CrossesFromOneVerdictToAnotherAndIgnoresLostOutput) {
  const Finished judged =
      judge("10161", ant_with("if (n > 9999999) ++row; else if (n >= 7654321) *(volatile int*)0 = 0;"));
  EXPECT_EQ(judged.example("input"), "7654321\n0\n");
  EXPECT_EQ(judged.example("verdict"), "RE");
  const Finished hanging = judge("10161", ant_with("for (volatile bool stuck = n >= 1234567; stuck;) {}"));
  EXPECT_EQ(hanging.example("input"), "1234567\n0\n");
  EXPECT_EQ(hanging.example("verdict"), "TLE");
}

TEST_F(TimedShrink, LeavesASlowSolutionAloneAndShowsItsGrowth) {
  const Finished judged = judge("10161", shipped("10161/solutions/tle/walk.cpp"));
  EXPECT_EQ(judged.verdict(), "TLE");
  EXPECT_EQ(judged.example("shrinking"), "none") << judged;
  EXPECT_GE(judged.json()["growth"].size(), 3U);
  EXPECT_THAT(judged.causes(), Not(Contains("time-grows-with-cases")));
}

class TimedOnce : public Shrink {
 protected:
  // Only outside the sandbox can a run leave a mark for the next.
  const std::string hangs_once_ = ant_with(fmt::format(
      R"(for (volatile bool stuck = n == 2000000000 && std::fopen("{}", "wx"); stuck;) {{}})", path("mark")));
};

TEST_F(TimedOnce, ATimeOutThatDoesNotComeAgainIsNoVerdict) {
  const Finished judged =
      grader({"judge", "10161", hangs_once_, "--time-limit=300ms", "--no-sandbox", "--jobs=1"});
  EXPECT_TRUE(is_present(path("mark")));
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(judged.json()["tests"].size(), 15U);
}

TEST_F(TimedOnce, ATimeOutThatDoesNotComeAgainEndsNoSearch) {
  const Finished searched =
      grader({"stress", "10161", hangs_once_, "--time-limit=300ms", "--no-sandbox", "--cold", "--runs=1",
              "--generator", write("gen.py", "print('2000000000\\n0')")});
  EXPECT_TRUE(is_present(path("mark")));
  EXPECT_EQ(searched.verdict(), "AC") << searched;
}

TEST_F(Shrink, CallsANonDeterministicSolutionThat) {
  const Finished judged = judge("10161", write("a.py", "import random\nprint(random.getrandbits(60))"));
  EXPECT_THAT(judged.diagnostics(), HasSubstr("non-deterministic"));
}

TEST_F(Shrink, SaysWhenTheBudgetCutItShort) {
  expect_early_end();
  const Finished judged =
      grader({"judge", "10161", shipped("10161/solutions/wa/float_root.cpp"), "--shrink-for", "1ms"});
  EXPECT_THAT(judged.codes(), Contains("shrinking-cut-short"));
  EXPECT_EQ(run({"testgen", "10161", "--validate", "float_root.fail.in"}).status, 0);
}

TEST_F(Shrink, TheSavedInputIsTriedFirstForThatProblemAndSolutionOnly) {
  const auto first_test = [&](const std::string& problem, const std::string& solution) {
    return judge(problem, solution).json()["tests"][0]["name"];
  };
  EXPECT_EQ(first_test("10161", ant_with("row += n > 555;")), "sample");
  EXPECT_EQ(read("a.fail.in"), "556\n0\n");
  EXPECT_EQ(first_test("10161", "a.cpp"), "last-failure");
  EXPECT_EQ(first_test("10161", write("other/a.cpp", read("a.cpp"))), "sample");
  EXPECT_EQ(first_test("10920", write("a.cpp", read_file(shipped("10920/solutions/ac/spiral.cpp")))),
            "sample");
}

TEST_F(Shrink, NamesTheCauseWithItsLine) {
  explain_in_full();
  const std::vector<std::array<std::string, 3>> causes{
      {"a.c",
       "#include <stdio.h>\nint a[4];\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", a[n + 1]); }",
       "4: index 4 out of bounds"},
      {"b.c", "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", 7 / (n - 3)); }",
       "3: division by zero"},
      {"c.cpp", "#include <vector>\nint main() { std::vector<int> v(2);\nreturn v[2] + 1; }",
       "3: attempt to subscript container with out-of-bounds index 2"},
      {"d.c", "#include <stdio.h>\nint main() {\nfreopen(\"in.txt\", \"r\", stdin); puts(\"0\"); }",
       "3: freopen of the local file \"in.txt\""},
      {"e.py", "def f():\n    return [][1]\nf()", "2: uncaught IndexError"},
      {"F.java", "public class F { public static void main(String[] a) {\nInteger.parseInt(\"x\"); } }",
       "2: uncaught java.lang.NumberFormatException"},
  };
  for (const auto& [name, source, cause] : causes)
    EXPECT_THAT(grader({"judge", doubling_problem(), write(name, source)}).diagnostics(), HasSubstr(cause));
}

TEST_F(TimedShrink, FragileCodeIsWarnedOfAndStaysAccepted) {
  explain_in_full();
  const std::string problem = doubling_problem();
  const Finished format = grader(
      {"judge", problem,
       write(
           "a.c",
           "#include <stdio.h>\nlong long n;\nint main() { scanf(\"%d\", &n);\nprintf(\"%ld\", 2 * n); }")});
  EXPECT_EQ(format.verdict(), "AC");
  EXPECT_THAT(split(format.diagnostics(), '\n'), ::testing::ElementsAre(HasSubstr("3: format '%d' expects")));
  write("b.c", "#include <stdio.h>\nvolatile int big = 2147483647;\nint main() { big += 1; puts(\"6\"); }");
  const Finished sanitized = grader({"judge", problem, "b.c", "--sanitize"});
  EXPECT_EQ(sanitized.verdict(), "AC");
  EXPECT_THAT(sanitized.diagnostics(), HasSubstr("3: signed integer overflow"));
  write("c.c", busy_for(600));
  EXPECT_THAT(judge(problem, "c.c").diagnostics(), HasSubstr("more than half of the time limit"));
}

TEST_F(Shrink, StressFindsARareFaultAndItsSeedReplaysIt) {
  const std::string solution = ant_with("row += n % 50021 == 50020;");
  const nlohmann::json found =
      grader({"stress", "10161", solution, "--runs", "300", "--no-shrink", "--seed", "12"}).json();
  ASSERT_EQ(found["verdict"], "WA");
  const nlohmann::json replayed = grader({"stress", "10161", solution, "--runs", "300", "--no-shrink",
                                          "--seed", found["seed"].dump(), "--jobs", "1"})
                                      .json();
  EXPECT_EQ(replayed["runs"], found["runs"]);
  EXPECT_EQ(replayed["counterexample"], found["counterexample"]);
}

TEST_F(Shrink, StressTakesItsAnswersFromABruteForceAndBlamesABrokenOne) {
  const std::string right = shipped("10161/solutions/ac/ant.cpp");
  const Finished agreed = grader({"stress", "10161", right, "--runs", "20", "--seed", "1", "--against",
                                  shipped("10161/solutions/ac/ant.py")});
  EXPECT_EQ(agreed.verdict(), "AC");
  EXPECT_EQ(agreed.json()["runs"], 20);
  const Finished broken =
      grader({"stress", "10161", right, "--against", write("brute.py", "raise SystemExit(4)")});
  EXPECT_EQ(broken.status, 3);
  EXPECT_THAT(broken.diagnostics(), HasSubstr("brute.py"));
}

}  // namespace
}  // namespace prejudge::testing
