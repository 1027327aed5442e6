// A folder with the tests of several problems, or with files that only look like tests.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class SharedFolder : public Scratch {
 protected:
  static constexpr const char* kTwice = "print(2 * int(input()))\n";
  static constexpr const char* kOneNumberSpec =
      "version: 1\ninput: {lines: [n], vars: {n: {min: 1, max: 9}}}\n";

  static Strings picked(const Finished& judged) { return judged.json()["picked"]["tests"]; }
};

TEST_F(SharedFolder, ASolutionsOwnOutputPushesNoSampleAside) {
  add_test("samples/1", "3\n", "6\n");
  write("a.in", "4\n");
  write("a.out", "7\n");
  EXPECT_EQ(grader({"judge", write("a.py", "print(7)\n")}).json()["failed_test"], "samples/1");
}

TEST_F(SharedFolder, NorDoesItDiscreditTheBruteForce) {
  add_test("1", "3\n", "6\n");
  write("a.in", "4\n");
  write("a.out", "7\n");
  write("brute.py", kTwice);
  const Finished judged = grader({"judge", write("a.py", kTwice)});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(judged.json()["picked"]["reference"], "brute.py");
}

TEST_F(SharedFolder, NumberedAttemptsGetEveryNumberedTest) {
  add_test("1", "3\n", "6\n");
  add_test("2", "4\n", "8\n");
  write("2.py", kTwice);
  EXPECT_EQ(grader({"judge", write("1.py", "print(6)\n")}).json()["failed_test"], "2");
}

TEST_F(SharedFolder, WhateverIsPassedOverIsNamed) {
  add_test("1", "3\n", "6\n");
  add_test("b1", "x\n", "y\n");
  add_test("hard/1", "4\n", "8\n");
  write("input.txt", "5\n");
  write("output.txt", "10\n");
  write("a.in2", "5\n");
  write("a.ans2", "10\n");
  const Finished judged = grader({"judge", write("a.py", kTwice)});
  EXPECT_THAT(picked(judged), ElementsAre("1.in", "a.in2"));
  EXPECT_THAT(judged.caveats(), ElementsAre("tests-left-out"));
  EXPECT_THAT(judged.diagnostics(), AllOf(HasSubstr("b1.in"), HasSubstr("hard/"), HasSubstr("input.txt")));
}

TEST_F(SharedFolder, TheTestsOfOtherProblemsAreNeverRun) {
  add_test("100", "1 10\n", "1 10 20\n");
  const Finished refused = grader({"judge", write("12345.py", kTwice)});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("100.in (named after another problem)"));
}

TEST_F(SharedFolder, ASpecThatTheSamplesDoNotFitIsNotUsed) {
  write("problem.yaml", kOneNumberSpec);
  add_test("a1", "1 2\n", "3\n");
  const Finished judged =
      grader({"judge", write("a.py", "a, b = map(int, input().split())\nprint(a + b)\n")});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_THAT(judged.caveats(), ElementsAre("spec-not-used"));
}

TEST_F(SharedFolder, ASpecThatFitsByChanceBlamesNobody) {
  write("problem.yaml", std::string(kOneNumberSpec) + "reference: b.py\n");
  write("b.py", "print(3 * int(input()))\n");
  add_test("b1", "1\n", "3\n");
  add_test("a1", "1\n", "2\n");
  EXPECT_EQ(grader({"judge", write("a.py", kTwice)}).verdict(), "JE");
}

TEST_F(SharedFolder, ASpecThatIsNamedAfterTheSolutionComesFirst) {
  write("problem.yaml", "version: 1\n");
  write("a.yaml", "version: 1\nlimits: {time: 5s}\n");
  add_test("1", "3\n", "6\n");
  EXPECT_EQ(grader({"judge", write("a.py", kTwice)}).json()["picked"]["spec"], "a.yaml");
}

TEST_F(SharedFolder, ASpecThatIsNamedKeepsTheTestsOfItsSolution) {
  write("d.yaml", std::string(kOneNumberSpec) + "tests: [{input: \"3\\n\"}]\n");
  add_test("d1", "4\n", "8\n");
  add_test("c1", "x\n", "y\n");
  const Finished judged = grader({"judge", "d.yaml", write("d.py", "print(6)\n")});
  EXPECT_EQ(judged.json()["failed_test"], "d1") << judged;
}

TEST_F(SharedFolder, AndNotThoseOfOtherProblems) {
  write("d.yaml", "version: 1\n");
  add_test("d1", "4\n", "8\n");
  add_test("c1", "x\n", "y\n");
  add_test("samples/b1", "x\n", "y\n");
  const Finished judged = grader({"judge", "d.yaml", write("d.py", kTwice)});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(judged.json()["tests"].size(), 1U);
}

TEST_F(SharedFolder, ABruteForceOrACheckerIsNoOtherProblem) {
  write("bf.py", kTwice);
  write("check.py", "");
  for (const char* name : {"a1", "bf1", "check1"}) add_test(name, "3\n", "6\n");
  EXPECT_THAT(picked(grader({"run", write("a.py", kTwice), "--input", "a1.in"})),
              ElementsAre("a1.in", "bf1.in", "check1.in"));
}

TEST_F(SharedFolder, AnotherProblemsGeneratorIsNotTaken) {
  add_test("a1", "3\n", "6\n");
  add_test("b1", "x\n", "y\n");
  write("a_brute.py", kTwice);
  write("gen.py", "print('x')\n");
  const Finished judged = grader({"judge", write("a.py", kTwice)});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(judged.json()["picked"]["generator"], "");
}

TEST_F(SharedFolder, TheVerdictsLineSaysThatOnlySamplesWereRun) {
  add_test("1", "3\n", "6\n");
  EXPECT_THAT(run({"prejudge", write("a.py", kTwice)}).out,
              HasSubstr("as far as it was checked: 1 test, 1 case, only the samples\n"));
}

}  // namespace
}  // namespace prejudge::testing
