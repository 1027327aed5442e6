// A solution's name picks a shipped problem.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// 10161 has a built-in reference, so these tests compile nothing for it.
class ShippedByName : public Scratch {
 protected:
  static constexpr const char* kPrintsTwice = "print(2 * int(input()))\n";

  std::string ant(const std::string& name) const {
    return write(name, read_file(shipped("10161") + "/solutions/ac/ant.c"));
  }
  static std::string picked_problem(const Finished& judged) { return judged.json()["picked"]["problem"]; }
  static Strings picked_tests(const Finished& judged) { return judged.json()["picked"]["tests"]; }
};

TEST_F(ShippedByName, TheSolutionAloneGetsItsVerdictAndTheSmallestInput) {
  write("10189 - Minesweeper.cpp", read_file(shipped("10189") + "/solutions/wa/stale_mines.cpp"));
  const Finished judged = grader({"judge", "10189 - Minesweeper.cpp"});
  EXPECT_EQ(judged.verdict(), "WA") << judged;
  EXPECT_EQ(picked_problem(judged), "10189");
  EXPECT_EQ(judged.example("input"), "2 1\n.\n*\n1 1\n.\n0 0\n");
  EXPECT_THAT(judged.caveats(), IsEmpty());
}

TEST_F(ShippedByName, TheReportNamesTheProblemThatTheFolderGave) {
  const Finished judged = run({"prejudge", ant("UVa 10161/main.c")});
  EXPECT_EQ(judged.status, 0) << judged;
  EXPECT_THAT(judged.out, HasSubstr("Using UVa 10161, Ant on a Chessboard\n"));
}

TEST_F(ShippedByName, OwnTestsAreJudgedTooHoweverTheyWereSaved) {
  add_test("mine", "1234567891\r\n0\r\n\r\n", "35137  29395");
  write("10161.in", "7\n0\n");
  add_test("empty", "", "\n");
  add_test("100", "1 10\n", "1 10 20\n");
  const Finished right = grader({"judge", ant("10161.c")});
  EXPECT_EQ(right.verdict(), "AC") << right;
  EXPECT_THAT(picked_tests(right), ::testing::UnorderedElementsAre("mine.in", "10161.in"));

  write("10161.py", "import sys\nif '1234567891' in open(0).read(): sys.exit(1)\nprint(end='''" +
                        read_file(shipped("10161") + "/samples/sample.ans") + "''')\n");
  fs::remove(path("10161.in"));
  EXPECT_EQ(grader({"judge", "10161.py", "--no-shrink"}).json()["failed_test"], "mine.in");
}

TEST_F(ShippedByName, ATestThatDoesNotFitShowsAnotherProblem) {
  write("10161.py", kPrintsTwice);
  // The first is illegal, and the second has another answer.
  for (const char* input : {"3\n", "3\n0\n"}) {
    add_test("1", input, "6\n");
    const Finished judged = grader({"judge", "10161.py"});
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_EQ(picked_problem(judged), "");
    EXPECT_THAT(judged.caveats(), Contains("problem-not-used"));
  }
}

TEST_F(ShippedByName, SoDoAGeneratorAndItsBruteForce) {
  write("10161.py", kPrintsTwice);
  write("brute.py", kPrintsTwice);
  for (const char* generator : {"print(input())\n", "print(int(input()) + 1)\nprint(0)\n"}) {
    write("gen.py", generator);
    const Finished stressed = grader({"stress", "10161.py", "--runs", "5"});
    EXPECT_EQ(stressed.verdict(), "AC") << stressed;
    EXPECT_EQ(picked_problem(stressed), "");
  }
}

TEST_F(ShippedByName, ASpecAStatementOrAnotherSiteComesFirst) {
  add_test("1", "8\n0\n", "2 3\n");
  ant("10161.c");
  EXPECT_EQ(picked_problem(grader({"judge", "10161.c", "--judge", "codeforces"})), "");
  write("10161.md", "Print where the ant is.\n");
  EXPECT_EQ(picked_problem(grader({"judge", "10161.c"})), "");
  fs::remove(path("10161.md"));
  write("problem.yaml", "version: 1\n");
  const Finished with_spec = grader({"judge", "10161.c"});
  EXPECT_EQ(picked_problem(with_spec), "");
  EXPECT_THAT(with_spec.caveats(), Contains("problem-not-used"));
}

TEST_F(ShippedByName, AmongManySolutionsAnotherOnesScratchFilesAreLeftOut) {
  write("100.py", "");
  write("input.txt", "1 10\n");
  write("output.txt", "1 10 20\n");
  const Finished judged = grader({"judge", ant("10161.c")});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_EQ(picked_problem(judged), "10161");
  EXPECT_THAT(judged.caveats(), Contains("tests-left-out"));
}

TEST_F(ShippedByName, AFailureOnTheSampleSaysThatTheNameMayMislead) {
  EXPECT_THAT(grader({"judge", write("10161.py", "print(1)\n")}).caveats(), Contains("problem-from-name"));
  EXPECT_THAT(grader({"judge", "10161", "10161.py"}).caveats(), IsEmpty());
}

TEST_F(ShippedByName, ANumberThatDoesNotShipPointsToTheStatement) {
  write("12345.py", kPrintsTwice);
  for (const Strings& command : {Strings{"prejudge", "12345.py"}, Strings{"prejudge", "12345", "12345.py"}}) {
    const Finished refused = run(command);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("UVa 12345 does not ship"), HasSubstr("--statement")));
  }
  add_test("1", "3\n", "6\n");
  EXPECT_THAT(grader({"judge", "12345.py"}).caveats(), Contains("problem-not-used"));
}

TEST_F(ShippedByName, AFolderOfThatNameIsMeantIfItsTestsDoNotFit) {
  add_test("10161/1", "3\n", "6\n");
  write("in/ann/a.py", kPrintsTwice);
  const Finished judged = grader({"judge", "10161", "in/ann/a.py"});
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_THAT(judged.caveats(), Contains("problem-not-used"));
  EXPECT_EQ(grader({"judge", "uva10161", "in/ann/a.py"}).json()["failed_test"], "sample");
  write("a.yaml", "version: 1\nproblems: [{name: p, problem: 10161, points: 7}]\n");
  EXPECT_EQ(grader({"class", "a.yaml", "in", "--out", "out"}).status, 0);
  EXPECT_THAT(read("out/grades.csv"), HasSubstr("7"));

  add_test("10161/1", "8\n0\n", "2 3\n");
  const nlohmann::json tests = grader({"judge", "10161", ant("a.c")}).json()["tests"];
  EXPECT_EQ(tests[0]["name"], "sample");
  EXPECT_EQ(tests[1]["name"], "10161/1.in");
}

TEST_F(ShippedByName, AStudentsOwnTestDoesNotChangeTheProblemOfABatch) {
  ant("10161/ann/a.c");
  add_test("10161/ann/1", "3\n", "6\n");
  const nlohmann::json verdicts{{"AC", 1}};
  EXPECT_EQ(grader({"batch", "10161", "10161", "--out", "out"}).json()["verdicts"], verdicts);
}

TEST_F(ShippedByName, WhatUvaWouldRefuseIsCeAndTheLastLineJudgesItsLogic) {
  const std::string java = read_file(shipped("10161") + "/solutions/ac/Ant.java");
  write("UVa10161.java", replace_all(java, "class Main", "class UVa10161"));
  write("p10161.java", "package uva;\n" + java);
  write("10161.c",
        read_file(shipped("10161") + "/solutions/ac/ant.c") + "void f() { for (int i = 0;;) {} }\n");
  add_test("few/1", "8\n0\n", "2 3\n");
  for (const char* solution : {"UVa10161.java", "p10161.java", "10161.c"}) {
    const Finished refused = run({"prejudge", solution, "--tests", "few"});
    EXPECT_THAT(refused.out, HasSubstr("(CE)"));
    Strings command = split_words(split(refused.out, '\n').back());
    command.at(0) = "prejudge";
    EXPECT_THAT(run(command).out, HasSubstr("Accepted (AC)")) << refused;
  }
  EXPECT_THAT(run({"prejudge", write("10161.c", "int main() {")}).out, Not(HasSubstr("--lang")));
}

TEST_F(ShippedByName, ListSearchesNumbersTitlesAndKinds) {
  const auto found = [&](const Strings& words) {
    Strings command{"list"};
    extend(command, words);
    const nlohmann::json listed = grader(command).json();
    Strings lines;
    for (const auto& each : listed["problems"])
      lines.push_back(each.value("id", "") + " " + each.value("kind", ""));
    return lines;
  };
  EXPECT_THAT(found({"MINESWEEPER"}), ElementsAre("10189 grid"));
  EXPECT_THAT(found({"uva10189"}), ElementsAre("10189 grid"));
  EXPECT_THAT(found({"grid", "mines"}), ElementsAre("10189 grid", "10653 grid"));
  EXPECT_THAT(found({"12345"}), IsEmpty());
  EXPECT_THAT(run({"prejudge", "list", "12345"}).err, HasSubstr("--statement"));
}

}  // namespace
}  // namespace prejudge::testing
