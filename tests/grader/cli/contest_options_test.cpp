// -D, --generator-args and --interactor.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Macros : public Scratch {
 protected:
  Macros() {
    add_test("1", "3\n", "6\n");
    write("a.c",
          "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n  printf(\"%d\\n\", n * "
          "TIMES);\n}\n");
  }
};

TEST_F(Macros, EachValueHasABuildOfItsOwn) {
  EXPECT_EQ(grader({"judge", "a.c", "-DTIMES=2"}).verdict(), "AC");
  EXPECT_EQ(grader({"judge", "a.c", "-D", "TIMES"}).verdict(), "WA");
  EXPECT_EQ(grader({"judge", "a.c"}).verdict(), "CE");
}

TEST_F(Macros, TheSanitizersGetThem) {
  explain_in_full();
  EXPECT_THAT(grader({"judge", "a.c", "-DTIMES=2000000000"}).all_causes(), Contains("signed-overflow"));
}

TEST_F(Macros, SoDoTheEditsOfAFix) {
  explain_in_full();
  write("a.c", replace_all(read("a.c"), "n * TIMES", "n + TIMES"));
  const Finished fixed = grader({"fix", "a.c", "-DTIMES=2"});
  EXPECT_FALSE(fixed.json()["fix"].is_null()) << fixed;
}

TEST_F(Macros, ABatchIsJudgedAgainUnderOthers) {
  const std::string problem = doubling_problem();
  grader({"batch", problem, "a.c", "--out", "results", "-DTIMES=3"});
  grader({"batch", problem, "a.c", "--out", "results", "-DTIMES=2"});
  EXPECT_EQ(nlohmann::json::parse(read("results/results.jsonl"))["verdict"], "AC");
}

TEST_F(Macros, OtherLanguagesIgnoreThem) {
  EXPECT_EQ(grader({"judge", write("a.py", "print(6)\n"), "-DLOCAL"}).verdict(), "AC");
}

TEST_F(Macros, OnlyADefinitionIsTaken) {
  for (const char* value : {"1X", "A B", "=1", "A=1\nB"})
    EXPECT_EQ(grader({"judge", "a.c", "-D", value}).status, 2) << value;
}

TEST_F(Macros, ACommandToCopyKeepsThemAndTheSite) {
  EXPECT_THAT(run({"prejudge", "a.c", "-DTIMES=(1 + 2)", "--judge", "atcoder"}).out,
              HasSubstr("run a.c --judge atcoder -D 'TIMES=(1 + 2)' --input"));
}

class GeneratorArguments : public Scratch {
 protected:
  GeneratorArguments() {
    write("gen.py",
          "import sys\nflag, least, seed = sys.argv[1:]\nprint(int(least) + int(seed[5:]) % 100)\n");
    write("brute.py", "print(2 * int(input()))\n");
    write("a.py", "print(2 * min(int(input()), 500))\n");
  }
};

TEST_F(GeneratorArguments, TheyReachTheGeneratorWithTheSeed) {
  const Finished small = grader({"stress", "a.py", "--generator-args", "-n 1 seed={seed}", "--runs", "20"});
  EXPECT_EQ(small.verdict(), "AC") << small;
  EXPECT_EQ(small.json()["distinct_inputs"], 20);
  EXPECT_EQ(grader({"judge", "a.py", "--generator-args", "--least 600 seed={seed}"}).verdict(), "WA");
}

TEST_F(GeneratorArguments, TheCommandToReplayKeepsThem) {
  EXPECT_THAT(run({"prejudge", "stress", "a.py", "--generator-args", "-n 600 seed={seed}"}).out,
              HasSubstr("stress a.py --generator-args='-n 600 seed={seed}' --seed"));
}

TEST_F(GeneratorArguments, InferTakesThem) {
  EXPECT_EQ(grader({"infer", "--generator", "gen.py", "--generator-args", "-n 1 seed={seed}"}).status, 0);
}

TEST_F(GeneratorArguments, TheyNeedAGenerator) {
  fs::remove(path("gen.py"));
  add_test("1", "3\n", "6\n");
  EXPECT_EQ(grader({"judge", "a.py", "--generator-args", "{seed}"}).status, 2);
}

class GivenInteractor : public Scratch {
 protected:
  GivenInteractor() {
    write("talk.py",
          "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsys.exit(int(input()) != 2 * "
          "n)\n");
    write("1.in", "3\n");
    write("a.py", "print(2 * int(input()))\n");
  }
};

TEST_F(GivenInteractor, ItDecidesOnInputsWithoutAnswers) {
  EXPECT_EQ(grader({"judge", "a.py", "--interactor", "talk.py"}).verdict(), "AC");
  EXPECT_EQ(
      grader({"run", write("a.py", "print(7)\n"), "--interactor", "talk.py", "--input", "1.in"}).verdict(),
      "WA");
}

TEST_F(GivenInteractor, StressNeedsOnlyAGeneratorBesideIt) {
  write("gen.py", "print(int(input()) % 10)\n");
  const Finished stressed = grader({"stress", write("a.py", "print(6)\n"), "--interactor", "talk.py"});
  EXPECT_EQ(stressed.verdict(), "WA") << stressed;
}

TEST_F(GivenInteractor, ACommandToCopyKeepsIt) {
  EXPECT_THAT(run({"prejudge", write("a.py", "print(7)\n"), "--interactor", "talk.py"}).out,
              HasSubstr("run a.py --interactor talk.py --input"));
}

TEST_F(GivenInteractor, ItGoesWithNeitherNamedFilesNorCheckerNone) {
  EXPECT_EQ(grader({"judge", "a.py", "--interactor", "talk.py", "--files", "a.in,a.out"}).status, 2);
  EXPECT_EQ(grader({"judge", "a.py", "--interactor", "talk.py", "--checker", "none"}).status, 2);
}

}  // namespace
}  // namespace prejudge::testing
