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
  EXPECT_EQ(judge(spec, "print(int(sys.argv[1]) % 50 * 2 + 1)").json()["tests"].size(), 21U);
  EXPECT_EQ(run({"testgen", "double", "--seed", "7"}).out, "15\n");
  EXPECT_EQ(run({"testgen", "double", "--validate", "-"}, "8\n").status, 1);
  EXPECT_EQ(
      grader({"stress", "double", write("b.py", "print(6)"), "--generator", write("gen.py", "print(77)")})
          .example("input"),
      "77\n");
}

TEST_F(Helpers, InADialogueWhoeverEndedFirstIsToBlame) {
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

TEST_F(Helpers, ANewProblemVerifiesAndVerifyNoticesEachKindOfFault) {
  ASSERT_EQ(run({"grader", "new", "my problem"}).status, 0);
  EXPECT_EQ(run({"grader", "new", "my problem"}).status, 2);
  EXPECT_EQ(run({"grader", "verify", "my problem"}).status, 0);
  write("double/right.c", kDoubler);
  doubling_problem("limits: {time: 400ms}\nreference: right.c\ntests: []\n" + std::string(kInput));
  const auto busy = [](int milliseconds) {
    return fmt::format(
        "#include <stdio.h>\n#include <time.h>\nint main() {{ while (clock() < {}000) {{}} puts(\"6\"); }}",
        milliseconds);
  };
  for (const auto& [files, says] : std::vector<std::pair<std::map<std::string, std::string>, std::string>>{
           {{{"samples/2.in", "0\n"}, {"samples/2.ans", "0\n"}}, "below its minimum"},
           {{{"samples/2.in", "1\n"}, {"samples/2.ans", "3\n"}}, "disagrees"},
           {{{"solutions/wa/a.c", kDoubler}}, "AC, not WA"},
           {{{"solutions/ac/a.c", busy(250)}}, "over half"},
           {{{"solutions/tle/a.c", busy(450)}}, "1.5 times"}}) {
    for (const auto& [name, text] : files) write("double/" + name, text);
    const Finished verified = run({"grader", "verify", "double"});
    EXPECT_EQ(verified.status, 1);
    EXPECT_THAT(verified.out, HasSubstr(says));
    for (const auto& file : files) fs::remove(path("double/" + file.first));
  }
}

}  // namespace
}  // namespace prejudge::testing
