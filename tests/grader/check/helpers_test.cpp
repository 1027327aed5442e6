// References, checkers, generators, validators and interactors: used rightly, and blamed when they fail.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr const char* kInput = "input: {lines: [n], vars: {n: {min: 1, max: 1e9}}}\n";

class Helpers : public Scratch {
 protected:
  Finished judge(const std::string& spec, const std::string& helper,
                 const std::string& solution = "print(2 * int(input()))") const {
    write("double/helper.py", "import os, sys\n" + helper);
    write("double/right.c", kDoubler);
    return grader({"judge", doubling_problem(spec), write("a.py", solution)});
  }
};

using TimedHelpers = Helpers;

TEST_F(Helpers, CheckersFollowTheirConventions) {
  const std::string testlib =
      "i, o, a = (open(name).read() for name in sys.argv[1:])\nsys.exit(3 if (i, a) != ('3\\n', '6\\n') else "
      "int(o))";
  for (const auto& [status, verdict] :
       std::map<int, std::string>{{0, "AC"}, {1, "WA"}, {2, "PE"}, {3, "JE"}, {7, "JE"}}) {
    EXPECT_EQ(judge("checker: {testlib: helper.py}\n", testlib, fmt::format("print({})", status)).verdict(),
              verdict);
  }
  const std::string kattis =
      "open(sys.argv[3] + 'judgemessage.txt', 'w').write(sys.argv[5] + "
      "open(sys.argv[2]).read())\nsys.exit(int(input()))";
  const std::string spec = "checker: {kattis: helper.py, flags: one wanted}\n";
  EXPECT_EQ(judge(spec, kattis, "print(42)").verdict(), "AC");
  EXPECT_EQ(judge(spec, kattis, "print(43)").example("reason"), "wanted6");
  EXPECT_EQ(judge(spec, kattis, "print(0)").verdict(), "JE");
}

TEST_F(Helpers, ATieMayBeRoundedEitherWayAndAllElseIsExact) {
  write("eighths/problem.yaml",
        "version: 1\nreference: reference.py\nchecker: {ties: 1e-9}\n"
        "input: {cases: eof, lines: [n], vars: {n: 0..99}}\ntests: [{for: {k: 0..99}, case: {n: k}}]\n");
  write("eighths/reference.py",
        "import sys\nfor n in sys.stdin: print('%.*f' % (12 if sys.argv[1:] else 1, int(n) / 8))\n");
  const auto judge_printing = [&](const std::string& arguments) {
    return grader({"judge", "eighths", write("a.py", "for n in open(0): print(" + arguments + ")\n")});
  };
  const std::string half_up = "'%.1f' % (int(n) / 8 + 1e-6)";
  EXPECT_EQ(judge_printing(half_up).verdict(), "AC");
  EXPECT_EQ(judge_printing(half_up + ", ''").verdict(), "PE");
  const Finished truncated = judge_printing("int(n) * 10 // 8 / 10");
  EXPECT_EQ(truncated.verdict(), "WA");
  EXPECT_EQ(truncated.example("input"), "3\n");
  EXPECT_EQ(truncated.example("expected"), "0.4\n");
}

TEST_F(Helpers, OneThatFailsIsAJudgeErrorThatNamesIt) {
  for (const auto& [spec, helper] : std::vector<std::pair<std::string, std::string>>{
           {"checker: {testlib: helper.py}\n", "1 / 0"},
           {"checker: {kattis: helper.py}\n", "while True: pass"},
           {"checker: {kattis: helper.py}\n", "this is not Python"},
           {"reference: helper.py\n", "os.abort()"},
           {"reference: helper.py\n", "print(7)"},
           {"reference: helper.py\n", "while True: pass"},
           {"reference: right.c\ngenerator: helper.py\n", "sys.exit(1)"},
           {"reference: right.c\ngenerator: helper.py\ntests: [{generate: 2}]\n" + std::string(kInput),
            "print(0)"},
           {"interactor: {kattis: helper.py}\n", "os.abort()"}}) {
    const Finished judged = judge(spec, helper);
    EXPECT_EQ(judged.status, 3) << spec << helper << judged;
    EXPECT_THAT(judged.diagnostics(), HasSubstr("helper.py"));
  }
}

TEST_F(Helpers, WhereTheBruteForceIsTooSlowTheSolutionStillRunsUnchecked) {
  const std::string spec =
      "limits: {time: 500ms}\nreference: helper.py\ntests: [{name: big, max: 1}]\n" + std::string(kInput);
  const std::string brute = "n = int(input())\nwhile n > 9: pass\nprint(2 * n)";
  const Finished judged = judge(spec, brute);
  EXPECT_EQ(judged.verdict(), "AC");
  EXPECT_THAT(judged.diagnostics(), HasSubstr("unchecked on 1 test (big)"));
  EXPECT_EQ(judge(spec, brute, "print(6)\nassert int(input()) < 9").verdict(), "RE");
}

TEST_F(Helpers, AGeneratorGetsASeedAndAValidatorTheInput) {
  write("double/valid.py", "import sys\nsys.exit(42 if int(input()) % 2 else 43)");
  const std::string spec = "reference: right.c\ngenerator: helper.py\nvalidator: valid.py\n";
  EXPECT_EQ(judge(spec, "print(int(sys.argv[1]) % 50 * 2 + 1)").json()["tests"].size(), 22U);
  EXPECT_EQ(run({"testgen", "double", "--seed", "7"}).out, "15\n");
  EXPECT_EQ(run({"testgen", "double", "--validate", "-"}, "8\n").status, 1);
  EXPECT_EQ(
      grader({"stress", "double", write("b.py", "print(6)"), "--generator", write("gen.py", "print(77)")})
          .example("input"),
      "5\n");  // Shrunk between the test's 3 and 77, and odd.
  EXPECT_EQ(read("b.original.fail.in"), "77\n");
}

TEST_F(TimedHelpers, InADialogueWhoeverEndedFirstIsToBlame) {
  for (const auto& [convention, accept, reject] : {std::tuple{"testlib", 0, 1}, {"kattis", 42, 43}}) {
    const std::string spec =
        fmt::format("limits: {{time: 500ms}}\ninteractor: {{{}: helper.py}}\n", convention);
    const std::string interactor = fmt::format(
        "print(open(sys.argv[1]).read(), end='', flush=True)\nsys.exit({} if sys.stdin.readline() == '6\\n' "
        "else {})",
        accept, reject);
    for (const auto& [solution, verdict] :
         std::map<std::string, std::string>{{"print(2 * int(input()), flush=True)", "AC"},
                                            {"print(5, flush=True)\ninput()\ninput()", "WA"},
                                            {"print(5, flush=True)\nwhile True: pass", "WA"},
                                            {"pass", "WA"},
                                            {"1 / 0", "RE"},
                                            {"print(6, flush=True)\n1 / 0", "RE"},
                                            {"while True: pass", "TLE"},
                                            {"while True: print(5)", "WA"}}) {
      EXPECT_EQ(judge(spec, interactor, solution).verdict(), verdict) << convention << ": " << solution;
    }
    EXPECT_EQ(judge(spec, interactor, "print(int(input()) + 2, flush=True)").example("transcript"),
              "< 3\n> 5\n");
    EXPECT_EQ(judge(spec, "sys.stdin.read()\nprint('to nobody' * 10**5)\n" + interactor, "pass").verdict(),
              "WA");
    const Finished unflushed =
        judge(spec, interactor, "import sys\nprint(2 * int(input()))\nsys.stdin.readline()");
    EXPECT_EQ(unflushed.verdict(), "TLE");
    EXPECT_THAT(unflushed.diagnostics(), HasSubstr("flush"));
  }
  EXPECT_EQ(judge("limits: {time: 500ms}\ninteractor: {kattis: helper.py}\n", "while True: pass").verdict(),
            "JE");
}

TEST_F(Helpers, PointsAreNeverTakenForAnAcceptance) {
  const std::string partial = "sys.stderr.write('partially correct (0) half of it')";
  for (const char* spec : {"checker: {testlib: helper.py}\n", "interactor: {testlib: helper.py}\n"}) {
    const Finished judged = judge(spec, partial, "pass");
    EXPECT_EQ(judged.verdict(), "WA");
    EXPECT_THAT(judged.causes(), Contains("partial-points"));
    EXPECT_THAT(judge(spec, "sys.stderr.write('points 5'); sys.exit(7)", "pass").diagnostics(),
                HasSubstr("add 'out_of'"));
  }
}

TEST_F(Helpers, WhatAFailingValidatorWroteIsKept) {
  for (const char* file : {"judgemessage.txt", "judgeerror.txt"}) {
    const std::string helper =
        fmt::format("open(sys.argv[3] + '{}', 'w').write('my answer is wrong')\nsys.exit(1)", file);
    EXPECT_THAT(judge("checker: {kattis: helper.py}\n", helper).diagnostics(),
                HasSubstr("my answer is wrong"));
  }
}

TEST_F(Helpers, AHeaderBesideOneMayBeIncludedInBrackets) {
  write("double/codes.h", "#define RIGHT 42\n");
  write("double/check.c", "#include <codes.h>\nint main() { return RIGHT; }");
  EXPECT_EQ(judge("checker: {kattis: check.c}\n", "").verdict(), "AC");
}

TEST_F(Helpers, EitherSideOfADialogueMayCloseItsOutputAndListenOn) {
  const std::string spec = "interactor: {kattis: helper.py}\n";
  const std::string closing = "print(3, flush=True)\nos.close(1)\nsys.exit(42 if input() == '6' else 43)";
  EXPECT_EQ(judge(spec, closing, "import sys\nprint(2 * int(sys.stdin.read()))").verdict(), "AC");
  EXPECT_EQ(judge(spec, closing, "import sys\nprint(sys.stdin.read())").verdict(), "WA");
  const std::string reading = "print(sys.stdin.read(), flush=True)\nsys.exit(42)";
  EXPECT_EQ(
      judge(spec, reading, "import os\nprint(6, flush=True)\nos.close(1)\nassert input() == '6'").verdict(),
      "AC");
  EXPECT_EQ(judge(spec, "sys.stdin.read()\nsys.exit(43)",
                  "import os, time\nos.close(1)\ntime.sleep(0.3)\nos._exit(1)")
                .verdict(),
            "RE");
  EXPECT_EQ(judge(spec,
                  "kept = os.dup(1)\nos.close(1)\n__import__('time').sleep(0.1)\nos.write(kept, "
                  "b'3\\n')\nsys.exit(36 + int(input()))")
                .verdict(),
            "AC");
}

TEST_F(Helpers, TheAnswerForADialoguesCheckerComesFromTheReferencesOwnDialogue) {
  write("double/same.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())");
  const std::string interactor =
      "print(open(sys.argv[1]).read(), end='', flush=True)\nopen(sys.argv[2], 'w').write(input())";
  const auto verdict = [&](const std::string& spec, const std::string& solution) {
    write("double/helper.py", "import sys\n" + interactor);
    write("double/problem.yaml", "version: 1\nreference: right.c\ninteractor: {testlib: helper.py}\n" + spec);
    return grader({"judge", "double", solution});
  };
  write("double/tests/1.in", "3\n");
  const std::string right = write("double/right.c", kDoubler);
  EXPECT_EQ(verdict("checker: {testlib: same.py}\n", right).verdict(), "AC");
  EXPECT_EQ(verdict("checker: {testlib: same.py}\n", write("b.py", "print(7)")).verdict(), "WA");
  EXPECT_THAT(verdict("", "b.py").caveats(), ElementsAre("interactor-output-unread"));
}

}  // namespace
}  // namespace prejudge::testing
