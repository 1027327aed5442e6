// The search that follows a generated suite.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class AfterSuite : public Scratch {
 protected:
  /// A C program that reads n and prints whether `condition` holds.
  static std::string deciding(const std::string& condition) {
    return "#include <stdio.h>\nint main(void) { int n; if (scanf(\"%d\", &n) == 1) printf(\"%d\\n\", " +
           condition + "); }\n";
  }

  void write_problem(const std::string& condition, const std::string& more_spec = "") const {
    write("p/right.c", deciding(condition));
    write("p/problem.yaml",
          "version: 1\nreference: right.c\ntests: [{small: 2}]\ninput: {lines: [n], vars: {n: {min: 1, max: "
          "9999}}}\n" +
              more_spec);
  }

  Finished judge(const std::string& condition) const {
    return grader({"judge", "p", write("a.c", deciding(condition))});
  }

  static constexpr const char* kTwoSubtasks =
      "subtasks: [{name: small, points: 30, where: n <= 1000}, {name: full, points: 70}]\n";
};

TEST_F(AfterSuite, FindsAWrongRuleForLeapYears) {
  write_problem("n % 4 == 0 && (n % 100 != 0 || n % 400 == 0)");
  const Finished judged = judge("n % 4 == 0");
  EXPECT_EQ(judged.json()["failed_test"], "stress") << judged;
  EXPECT_EQ(judged.json()["score"], 0);
}

TEST_F(AfterSuite, ASpecMayAskForFewerInputs) {
  write_problem("n > 5", "search: 7\n");
  EXPECT_EQ(judge("n > 5").json()["tests"].back()["cases"], 7);
}

TEST_F(AfterSuite, RememberedAnswersFindTheSameFaultAndEndWithTheirReference) {
  const std::string leap = "n % 4 == 0 && (n % 100 != 0 || n % 400 == 0)";
  write_problem(leap);
  const Finished first = judge(leap);
  ASSERT_EQ(names_in(path("cache/prejudge/searches")).size(), 1U);
  EXPECT_EQ(judge(leap).json()["cases"], first.json()["cases"]);
  EXPECT_EQ(judge("n % 4 == 0").example("input"), "100\n");
  write_problem("n % 4 == 0");
  EXPECT_EQ(judge(leap).example("input"), "100\n");
}

TEST_F(AfterSuite, TriesEachNumberOfTheReference) {
  const std::string marks =
      "(n >= 9000) + (n >= 8000) + (n >= 7000) + (n >= 6000) + (n >= 5000) + (n >= 4000)";
  write_problem(marks);
  for (const char* mark : {"4", "5", "6", "7", "8", "9"})
    write(fmt::format("class/{}.c", mark),
          deciding(replace_all(marks, fmt::format(">= {}", mark), fmt::format("> {}", mark))));
  EXPECT_EQ(grader({"batch", "p", "class", "--out", "out", "--no-shrink"}).json()["verdicts"],
            (nlohmann::json{{"WA", 6}}));
}

TEST_F(AfterSuite, LeavesARightSolutionWithNoCaveat) {
  write_problem("n >= 600");
  const Finished judged = judge("n > 599");
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_EQ(judged.json()["tests"].back()["cases"], 500);
  EXPECT_THAT(judged.caveats(), IsEmpty());
}

TEST_F(AfterSuite, GoesOnWithSmallValuesWhereLargeOnesAreTooMuchForTheReference) {
  write("p/problem.yaml",
        "version: 1\nreference: right.py\ntests: [{small: 1}]\ninput:\n  lines: [n m, 'a[m]']\n"
        "  vars: {n: {min: 1, max: 1e6}, m: {min: 1, max: 1000}, a: {min: 0, max: 1}}\n");
  const std::string right = "n, m = map(int, input().split())\nprint('#' * n)\n";
  write("p/right.py", right);
  EXPECT_EQ(grader({"judge", "p", write("a.py", right + "assert not 8 < m < 13")}).verdict(), "RE");
}

TEST_F(AfterSuite, InABatchNoSolutionsOwnNumbersAreTried) {
  write_problem("n >= 600");
  write("class/a.c", deciding("n >= 600 && n != 7351"));
  EXPECT_EQ(grader({"batch", "p", "class", "--out", "out"}).json()["verdicts"], (nlohmann::json{{"AC", 1}}));
  EXPECT_EQ(grader({"judge", "p", "class/a.c"}).example("input"), "7351\n");
}

TEST_F(AfterSuite, AFailureCostsTheSubtasksWhoseConditionItMeets) {
  write_problem("(n >= 613) + (n >= 6131)", kTwoSubtasks);
  EXPECT_EQ(judge("(n >= 613) + (n > 6131)").json()["score"], 30);
  EXPECT_EQ(judge("(n > 613) + (n >= 6131)").json()["score"], 0);
}

TEST_F(AfterSuite, GoesOnForASubtaskThatStillHasPoints) {
  write_problem("n >= 613", std::string(kTwoSubtasks));
  write("p/tests/large.in", "9000\n");
  const Finished judged = judge("n > 613 && n < 2000");
  EXPECT_EQ(judged.json()["score"], 0) << judged;
  EXPECT_EQ(judged.example("input"), "613\n") << "the first subtask's failure is shown";
}

TEST_F(AfterSuite, FollowsAnInteractiveSuiteToo) {
  write("p/problem.yaml",
        "version: 1\ninteractor: {kattis: talk.c}\ntests: [{small: 2}]\ninput: {lines: [n], vars: {n: {min: "
        "1, max: 9999}}}\n");
  write("p/talk.c", R"(#include <stdio.h>
int main(int count, char** files) {
  int n = 0, said = 0;
  fscanf(fopen(files[1], "r"), "%d", &n);
  printf("%d\n", n);
  fflush(stdout);
  return scanf("%d", &said) == 1 && said == n % 2 ? 42 : 43;
})");
  EXPECT_EQ(judge("n % 2 && n < 5000").json()["failed_test"], "stress");
}

TEST_F(AfterSuite, ACheckerThatFailsWhateverTheAnswerIsAJudgeError) {
  write("p/problem.yaml",
        "version: 1\nchecker: {testlib: check.py}\ntests: [{input: '50'}]\ninput: {lines: [n], vars: {n: "
        "{min: 1, max: 99}}}\n");
  write("p/check.py", "import sys\nassert open(sys.argv[2]).read() == '1\\n', 'not one'\n");
  add_test("p/samples/1", "3\n", "1\n");
  const Finished judged = judge("n < 10");
  EXPECT_EQ(judged.verdict(), "JE");
  EXPECT_THAT(judged.diagnostics(), HasSubstr("not one"));
}

TEST_F(AfterSuite, WithoutAReferenceTheLargestTestsRunUnderTheSanitizers) {
  explain_in_full();
  write("p/problem.yaml",
        "version: 1\ntests: [{small: 8}, {max: 1}]\ninput: {lines: [n], vars: {n: {min: 1, max: 2e5}}}\n");
  add_test("p/samples/1", "3\n", "9\n");
  const std::string report = run({"grader", "judge", "p", write("a.c", deciding("n * n"))}).unwrapped();
  EXPECT_THAT(report, AllOf(HasSubstr("signed integer overflow"), HasSubstr("may well be wrong"),
                            HasSubstr(" -- max")));
}

}  // namespace
}  // namespace prejudge::testing
