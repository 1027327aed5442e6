// "Accepted" and "correct" are said only of what was checked.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr const char* kUpToThree = "input: {cases: eof, lines: [n], vars: {n: {min: 1, max: 3}}}\n";

/// Doubles each number that it reads, after running `step` on it.
std::string doubler_with(const std::string& step) {
  return "#include <stdio.h>\n#include <time.h>\n#define SPIN(ms) for (clock_t end = clock() + 1000 * (ms); "
         "clock() < end;)\n"
         "int main() { volatile int n; while (scanf(\"%d\", &n) == 1) { " +
         step + " printf(\"%d\\n\", 2 * n); } }";
}

class Claims : public Scratch {
 protected:
  const std::string right_ = write("a.c", kDoubler);
};
using TimedClaims = Claims;

TEST_F(Claims, TestsBehindALinkAreJudgedAndALoopOfLinksEnds) {
  add_test("elsewhere/1", "4\n", "9\n");
  write("k/problem.yaml", "name: x\n");
  for (const std::string folder : {"plain", "double/tests", "k/data"}) {
    doubling_problem();
    add_test(folder + "/sample/1", "3\n", "6\n");
    fs::create_directory_symlink("..", path(folder + "/sample/up"));
    fs::create_directory_symlink(path("elsewhere"), path(folder + "/secret"));
    const Finished judged = grader({"judge", folder.substr(0, folder.find('/')), right_});
    EXPECT_THAT(judged.json()["failed_test"].get<std::string>(), ::testing::EndsWith("secret/1")) << folder;
  }
}

TEST_F(Claims, WhatLooksLikeATestAndIsLeftOutIsNamed) {
  const std::string problem =
      doubling_problem("reference: right.c\ntests: [{small: 1}]\n" + std::string(kUpToThree));
  write("double/right.c", kDoubler);
  for (const char* harmless : {"tests/README.md", "tests/a.out", "tests/notes.txt", "tests/._1.in"})
    write(std::string("double/") + harmless, "1\n");
  fs::copy_file("/bin/true", path("double/tests/solution.out"));
  EXPECT_THAT(grader({"judge", problem, right_}).caveats(), IsEmpty());
  for (const char* file : {"tests/2.ans", "tests/input3.txt", "tests/4.in.txt", "tests/.5.in",
                           "tests/.old/6.in", "secret/7.in", "scratch.in"})
    write(std::string("double/") + file, "1\n");
  fs::create_directory_symlink("nowhere", path("double/tests/gone"));
  const Finished judged = run({"grader", "judge", problem, right_});
  EXPECT_EQ(judged.status, 0);
  for (const char* says : {"Accepted (AC) as far as it was checked", "tests/2.ans", "input3.txt", "4.in.txt",
                           ".5.in", ".old", "secret/", "scratch.in", "tests/gone"})
    EXPECT_THAT(judged.out, HasSubstr(says));
}

TEST_F(Claims, AFolderOfTestsCountsInAnyLetterCase) {
  add_test("double/Tests/1", "4\n", "9\n");
  EXPECT_EQ(grader({"judge", doubling_problem(), right_}).verdict(), "WA");
}

TEST_F(Claims, ATestWithNoLegalCaseIsNotCountedAsPassed) {
  write("double/right.c", kDoubler);
  const std::string problem = doubling_problem(
      "reference: right.c\ninput: {lines: [n], vars: {n: {min: 1, max: 3}}}\ntests: [{name: beyond, for: {k: "
      "7..7}, case: {n: k}}]\n");
  EXPECT_THAT(grader({"judge", problem, right_}).caveats(), ElementsAre("empty-test"));
  EXPECT_THAT(run({"grader", "judge", problem, right_}).out,
              AllOf(HasSubstr("--  beyond"), HasSubstr("checked: 2 tests,")));
}

TEST_F(Claims, ACheckerThatNeedsNoAnswerDecidesWithoutOne) {
  write("double/check.c",
        "#include <stdio.h>\nint main(int c, char** v) { int n, got; FILE *in = fopen(v[1], \"r\"), *out = "
        "fopen(v[2], \"r\");\n"
        "while (fscanf(in, \"%d\", &n) == 1) if (fscanf(out, \"%d\", &got) != 1 || got != 2 * n) return 1; "
        "return 0; }");
  const std::string problem = doubling_problem("checker: {testlib: check.c}\n" + std::string(kUpToThree));
  write("double/tests/unanswered.in", "1\n");
  EXPECT_THAT(grader({"judge", problem, write("right.c", doubler_with(""))}).caveats(), IsEmpty());
  for (const char* command : {"judge", "stress", "prove"})
    EXPECT_EQ(grader({command, problem, write("wrong.c", doubler_with("n += n == 2;"))}).example("input"),
              "2\n")
        << command;
}

TEST_F(Claims, ACheckerThatNeedsAnAnswerBlamesNobodyWithoutOne) {
  write("double/check.c",
        "#include <stdio.h>\nint main(int c, char** v) { int got = 0, best = 0; fscanf(fopen(v[2], \"r\"), "
        "\"%d\", &got);\n"
        "fscanf(fopen(v[3], \"r\"), \"%d\", &best); return got > best; }");
  const std::string problem = doubling_problem("checker: {testlib: check.c}\n" + std::string(kUpToThree));
  const Finished judged = grader({"judge", problem, right_});
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_THAT(judged.caveats(), ElementsAre("unchecked-answers"));
  for (const char* command : {"stress", "prove"})
    EXPECT_EQ(grader({command, problem, right_}).status, 2) << command;
  write("double/tests/unanswered.in", "1\n");
  EXPECT_THAT(grader({"judge", problem, right_}).err, HasSubstr("unanswered.in has no answer"));
}

TEST_F(Claims, AStressTestSaysHowFewDistinctInputsItSaw) {
  const auto stress = [&](const std::string& generator, const char* runs) {
    return grader({"stress", doubling_problem(), right_, "--against", right_, "--generator",
                   write("gen.c", generator), "--runs", runs, "--seed", "1"});
  };
  const std::string seeded = "#include <stdio.h>\nint main(int c, char** v) { puts(v[1]); }";
  const Finished constant = stress("#include <stdio.h>\nint main() { puts(\"3\"); }", "20");
  EXPECT_EQ(constant.json()["distinct_inputs"], 1);
  EXPECT_THAT(constant.caveats(), AllOf(Contains("few-distinct-inputs"), Contains("generator-ignores-seed")));
  EXPECT_THAT(stress(seeded, "2").diagnostics(), HasSubstr("only 2 distinct inputs"));
  EXPECT_THAT(stress(seeded, "20").caveats(), IsEmpty());
}

TEST_F(Claims, AStressTestCountsWhatTheValidatorRefuses) {
  write("double/right.c", kDoubler);
  write("double/odd.c",
        "#include <stdio.h>\nint main() { int n; return scanf(\"%d\", &n) != 1 || n % 2 == 0; }");
  const Finished stressed = grader(
      {"stress",
       doubling_problem(
           "reference: right.c\nvalidator: odd.c\ninput: {lines: [n], vars: {n: {min: 1, max: 1e6}}}\n"),
       right_, "--runs", "80", "--seed", "1"});
  EXPECT_THAT(stressed.caveats(), ElementsAre("inputs-discarded"));
  EXPECT_EQ(stressed.json()["runs"].get<int>() + stressed.json()["discarded"].get<int>(), 80);
}

TEST_F(TimedClaims, AProofKeepsItsAnswersWhenASlowSolutionSplitsItsCases) {
  write("p/problem.yaml", "version: 1\nlimits: {time: 300ms}\nreference: slow.c\n" + std::string(kUpToThree));
  write("p/slow.c", doubler_with("if (n == 3) SPIN(2200) {}"));
  EXPECT_EQ(grader({"prove", "p", write("b.c", doubler_with("SPIN(150) {} n += n == 3;")), "--no-shrink"})
                .verdict(),
            "WA");
}

TEST_F(Claims, AProofWithACaseThatTheReferenceCannotAnswerIsIncomplete) {
  write("p/problem.yaml",
        "version: 1\nreference: greedy.py\ninput: {lines: [n], vars: {n: {min: 1, max: 3}}}\n");
  write("p/greedy.py", "n = int(input())\nprint(2 * n + len([0] * 10**13 if n == 2 else []))");
  for (int attempt = 0; attempt < 2; ++attempt) {
    const Finished proved = grader({"prove", "p", right_, "--out", "out"});
    EXPECT_EQ(proved.status, 3);
    EXPECT_EQ(proved.json()["complete"], false);
    EXPECT_EQ(proved.json()["cases"], 2);
    EXPECT_THAT(proved.caveats(), ElementsAre("unchecked-answers"));
  }
  EXPECT_EQ(grader({"prove", "p", write("b.c", doubler_with("n += n == 3;"))}).verdict(), "WA");
}

TEST_F(TimedClaims, AReferenceThatTimedOutOnceIsTriedAgain) {
  // It is slow while a file says so.
  write("speed", "slow");
  write("double/moody.c",
        doubler_with(
            fmt::format("if (n == 1 && fgetc(fopen(\"{}\", \"r\")) == 's') SPIN(9000) {{}}", path("speed"))));
  const Strings judge{"judge",
                      doubling_problem("limits: {time: 1s}\nreference: moody.c\ntests: [{input: '1'}]\n" +
                                       std::string(kUpToThree)),
                      write("b.c", doubler_with("n += n == 1;")), "--no-sandbox"};
  EXPECT_THAT(grader(judge).caveats(), ElementsAre("unchecked-answers"));
  write("speed", "quick");
  EXPECT_EQ(grader(judge).verdict(), "WA");
}

TEST_F(Claims, SanitizersThatCouldNotRunAreNotSaidToHaveFoundNothing) {
  explain_in_full();
  const Strings judge{"judge", doubling_problem(), right_, "--sanitize"};
  EXPECT_THAT(grader(judge).diagnostics(), HasSubstr("found nothing"));
  start_from_shell("ulimit -v 8000000");
  const Finished limited = grader(judge);
  EXPECT_THAT(limited.caveats(), Contains("sanitizers-not-run"));
  EXPECT_THAT(limited.codes(), Not(Contains("sanitizers-found-nothing")));
}

TEST_F(Claims, EveryReportOfAClassShowsTheCaveats) {
  write("double/tests/lost.ans", "6\n");
  write("class/a.c", kDoubler);
  const Finished graded = run({"grader", "batch", doubling_problem(), "class", "--out", "out"});
  EXPECT_THAT(graded.out, AllOf(HasSubstr("lost.ans"), HasSubstr("1 AC (1 partly checked)")));
  for (const char* report : {"results.jsonl", "results.csv", "junit.xml", "report.html"})
    EXPECT_THAT(read(std::string("out/") + report), HasSubstr("lost.ans")) << report;
  EXPECT_THAT(grader({"merge", "out", "--out", "again"}).caveats(), ElementsAre("tests-left-out"));
}

}  // namespace
}  // namespace prejudge::testing
