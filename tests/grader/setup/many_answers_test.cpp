// Problems with several right answers: a checker beside the solution, or none at all.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// Print any two numbers from 0 up whose sum is n.
class ManyAnswers : public Scratch {
 protected:
  static constexpr const char* kZeroFirst = "print(0, int(input()))\n";
  static constexpr const char* kZeroLast = "print(int(input()), 0)\n";
  static constexpr const char* kTooLarge = "print(1, int(input()))\n";
  static constexpr const char* kRead =
      "import sys\nn, out, ans = (open(name).read().split() for name in sys.argv[1:])\n";

  ManyAnswers() {
    add_test("1", "5\n", "2 3\n");
    write("a.py", kZeroFirst);
  }

  /// It trips over words, as most that are written in a contest do.
  std::string write_checker(const std::string& name) const {
    return write(name, std::string(kRead) + "sys.exit(sum(map(int, out)) != int(n[0]))\n");
  }

  static std::string picked(const Finished& judged, const char* role) {
    return judged.json()["picked"][role];
  }

  void expect_left_out(const std::string& checker) const {
    write("check.py", checker);
    const Finished judged = grader({"judge", "a.py"});
    EXPECT_EQ(judged.verdict(), "WA") << judged;
    EXPECT_EQ(picked(judged, "checker"), "");
    EXPECT_THAT(judged.caveats(), ElementsAre("checker-not-used"));
  }
};

TEST_F(ManyAnswers, ACheckerIsPickedUpUnderEachOfItsNames) {
  for (const char* name : {"checker.py", "check.py", "A_Check.py"}) {
    write_checker(name);
    const Finished judged = grader({"judge", "a.py"});
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_EQ(picked(judged, "checker"), name);
  }
}

TEST_F(ManyAnswers, APickedCheckerRejectsAWrongAnswer) {
  write_checker("a_check.py");
  EXPECT_EQ(grader({"judge", write("a.py", kTooLarge)}).verdict(), "WA");
}

TEST_F(ManyAnswers, AnotherSolutionsCheckerIsNotTaken) {
  write_checker("b_check.py");
  EXPECT_EQ(picked(grader({"judge", "a.py"}), "checker"), "");
}

TEST_F(ManyAnswers, ACheckerThatAcceptsAnythingIsLeftOut) {
  expect_left_out("print('WA')\n");
}

TEST_F(ManyAnswers, SoIsOneThatOnlyPrintsItsVerdict) {
  expect_left_out(std::string(kRead) + "print(sum(map(int, out)) == int(n[0]))\n");
}

TEST_F(ManyAnswers, SoIsOneThatRejectsTheSample) {
  expect_left_out("exit(1)\n");
}

TEST_F(ManyAnswers, SoIsOneThatDoesNotCompile) {
  expect_left_out("def (\n");
}

TEST_F(ManyAnswers, SoIsOneThatNoSampleCanVouchFor) {
  fs::remove(path("1.ans"));
  write_checker("check.py");
  write("brute.py", kZeroFirst);
  EXPECT_THAT(grader({"run", "a.py", "--input", "1.in"}).caveats(), ElementsAre("checker-not-used"));
}

TEST_F(ManyAnswers, TheOptionWinsOverAPickedChecker) {
  write_checker("check.py");
  EXPECT_EQ(grader({"judge", "a.py", "--checker", "tokens"}).verdict(), "WA");
}

TEST_F(ManyAnswers, SoDoesTheSpec) {
  write_checker("check.py");
  write("a.yaml", "version: 1\nchecker: tokens\n");
  EXPECT_EQ(grader({"judge", "a.py"}).verdict(), "WA");
}

TEST_F(ManyAnswers, TheBruteForceIsHeldToThePickedChecker) {
  write_checker("check.py");
  write("bf.py", kZeroLast);
  const Finished stressed = grader({"stress", "a.py", "--runs", "5"});
  EXPECT_EQ(stressed.verdict(), "AC") << stressed;
  EXPECT_EQ(picked(stressed, "reference"), "bf.py");
}

TEST_F(ManyAnswers, AnInputIsLeftOutWhereThePickedCheckerNeedsItsAnswer) {
  write("check.py", std::string(kRead) + "sys.exit(sum(map(int, out)) != sum(map(int, ans)))\n");
  write("2.in", "7\n");
  const Finished judged = grader({"judge", "a.py"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.caveats(), ElementsAre("tests-left-out"));
}

TEST_F(ManyAnswers, AnUnexplainedWrongAnswerMentionsCheckers) {
  EXPECT_THAT(grader({"judge", "a.py"}).codes(), Contains("may-need-checker"));
}

TEST_F(ManyAnswers, ABruteForceWithAnotherAnswerCallsForAChecker) {
  write("brute.py", kZeroLast);
  EXPECT_THAT(grader({"judge", "a.py"}).caveats(), ElementsAre("reference-not-used", "checker-needed"));
}

TEST_F(ManyAnswers, AlsoInStress) {
  const Finished stressed = grader({"stress", "a.py", "--against", write("accepted.py", kZeroLast)});
  EXPECT_EQ(stressed.verdict(), "JE");
  EXPECT_THAT(stressed.caveats(), ElementsAre("checker-needed"));
}

TEST_F(ManyAnswers, AlsoForTheReferenceOfASpec) {
  write("p/problem.yaml", "version: 1\nreference: accepted.py\n");
  write("p/accepted.py", kZeroLast);
  add_test("p/samples/1", "5\n", "2 3\n");
  EXPECT_THAT(grader({"judge", "p", "a.py"}).caveats(), Contains("checker-needed"));
}

TEST_F(ManyAnswers, OneThatCrashesOrRoundsDoesNot) {
  for (const char* brute_force : {"exit(1)\n", "print(2.000001, 3)\n"}) {
    write("brute.py", brute_force);
    EXPECT_THAT(grader({"judge", "a.py"}).caveats(), ElementsAre("reference-not-used"));
  }
}

TEST_F(ManyAnswers, TheExampleWorksAsTheTerminalShowsIt) {
  write("brute.py", kZeroLast);
  const std::string report = run({"prejudge", "a.py"}).out;
  const size_t start = report.find("\nimport sys");
  ASSERT_NE(start, std::string::npos) << report;
  write("a_check.py", report.substr(start, report.find("\n\n", start) - start));
  fs::remove(path("brute.py"));
  EXPECT_EQ(grader({"judge", "a.py"}).verdict(), "AC");
  EXPECT_EQ(grader({"judge", write("a.py", kTooLarge)}).verdict(), "WA");
}

TEST_F(ManyAnswers, WatchNoticesACheckerThatIsNew) {
  const std::unique_ptr<Process> watching = start({"grader", "watch", "a.py", "--format", "json"});
  ASSERT_TRUE(eventually([&] { return contains(watching->out_so_far(), "\"WA\""); }));
  write_checker("a_check.py");
  EXPECT_TRUE(eventually([&] { return contains(watching->out_so_far(), "\"AC\""); }));
}

using NoChecker = ManyAnswers;

TEST_F(NoChecker, AnyOutputPassesWithAGapAndNoScore) {
  const Finished judged = grader({"judge", write("a.py", kTooLarge), "--checker", "none"});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.caveats(), ElementsAre("unchecked-answers"));
  EXPECT_EQ(judged.json()["cases"], 0);
  EXPECT_EQ(judged.json()["tests"][0]["unchecked"], 1);
  EXPECT_TRUE(judged.json()["score"].is_null());
}

TEST_F(NoChecker, ACrashStillCountsEvenOnAnInputWithoutAnAnswer) {
  write("2.in", "0\n");
  const Finished judged = grader({"judge", write("a.py", "print(1 // int(input()))\n"), "--checker", "none"});
  EXPECT_EQ(judged.verdict(), "RE") << judged;
  EXPECT_EQ(judged.json()["failed_test"], "2");
}

TEST_F(NoChecker, ABatchGivesNoPointsForIt) {
  write("class/wrong.py", "print(7)\n");
  grader({"batch", doubling_problem(), "class", "--checker", "none", "--out", "results"});
  const nlohmann::json record = nlohmann::json::parse(read("results/results.jsonl"));
  EXPECT_TRUE(record["score"].is_null()) << record;
}

TEST_F(NoChecker, NoFixIsSought) {
  explain_in_full();
  const Finished fixed =
      grader({"fix", write("a.py", "print(1 // (int(input()) - 5))\n"), "--checker", "none"});
  EXPECT_THAT(fixed.codes(), Contains("no-fix"));
  EXPECT_TRUE(fixed.json()["fix"].is_null());
}

TEST_F(NoChecker, ASpecWithItIsNeitherProvedNorVerified) {
  const std::string problem =
      doubling_problem("checker: none\nreference: r.py\ninput: {lines: [n], vars: {n: 1..5}}\n");
  write("double/r.py", "print(2 * int(input()))\n");
  EXPECT_EQ(grader({"prove", problem, "a.py"}).status, 2);
  EXPECT_EQ(grader({"verify", problem}).json()["verified"], false);
}

}  // namespace
}  // namespace prejudge::testing
