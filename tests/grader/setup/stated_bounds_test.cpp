// What known bounds are good for, with a brute force or without one.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr const char* kStatedInput =
    "version: 1\nlimits: {time: 500ms, memory: 64MiB}\ninput:\n  inferred: true\n  bounds: stated\n"
    "  lines: [N, 'A[N]']\n  vars: {N: 1..100000, A: 1..1e9}\n";

/// The problem is to add up an array.
class StatedBounds : public Scratch {
 protected:
  StatedBounds() {
    add_test("1", "3\n5 1 7\n", "13\n");
    add_test("2", "2\n4 4\n", "8\n");
    write("problem.yaml", kStatedInput);
  }

  std::string write_adder(const std::string& name, const std::string& quirk,
                          const std::string& type = "long long") const {
    return write(name, fmt::format("#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                                   "int main(void) {{\n  int n, a;\n  {} sum = 0;\n"
                                   "  scanf(\"%d\", &n);\n"
                                   "  for (int i = 0; i < n; ++i) {{ scanf(\"%d\", &a); sum += a; }}\n  {}\n"
                                   "  printf(\"%lld\\n\", (long long)sum);\n}}\n",
                                   type, quirk));
  }

  void declare() const { write("problem.yaml", replace_all(kStatedInput, "  inferred: true\n", "")); }

  static std::tuple<std::string, std::string> verdicts(const Finished& judged) {
    return {judged.verdict(), judged.example("verdict")};
  }
};

constexpr const char* kSlowAtTheTop = "for (volatile int spin = n == 100000; spin;) {}";

TEST_F(StatedBounds, GetTheMaximalTestsAndThenTheSearch) {
  write_adder("brute.c", "");
  const Finished judged = grader({"judge", write_adder("a.c", "")});
  ASSERT_EQ(judged.verdict(), "AC") << judged;
  const Strings names =
      mapped(judged.json()["tests"], [](const auto& test) -> std::string { return test["name"]; });
  EXPECT_THAT(names, Contains(::testing::StartsWith("max")));
  EXPECT_EQ(names.back(), "stress");
  EXPECT_EQ(judged.json()["input_format"], "inferred");
}

TEST_F(StatedBounds, AFailureOnTheirInputsIsUnconfirmed) {
  write_adder("brute.c", "");
  write_adder("a.c", "if (n == 100000) ++sum;");
  for (const char* command : {"judge", "stress"})
    EXPECT_EQ(verdicts(grader({command, "a.c", "--no-shrink"})), std::tuple("UC", "WA")) << command;
}

TEST_F(StatedBounds, AValidatorConfirmsAFailure) {
  write("problem.yaml", std::string(kStatedInput) + "validator: valid.py\n");
  write("valid.py", "assert int(input()) >= 1\n");
  EXPECT_EQ(grader({"judge", write_adder("a.c", "assert(n != 4);")}).verdict(), "RE");
}

TEST_F(StatedBounds, ATestThatIsTooMuchForTheBruteForceStillTestsTheLimits) {
  write_adder("brute.c", kSlowAtTheTop);
  const Finished judged = grader({"judge", write_adder("a.c", kSlowAtTheTop), "--no-shrink"});
  EXPECT_EQ(verdicts(judged), std::tuple("UC", "TLE")) << judged;
}

TEST_F(StatedBounds, AnInputOnWhichTheBruteForceCrashesIsDiscarded) {
  write_adder("brute.c", "assert(n > 1);");
  const Finished judged = grader({"judge", write_adder("a.c", "assert(n > 1);")});
  EXPECT_EQ(judged.verdict(), "AC") << judged;
  EXPECT_GT(judged.json()["discarded"], 0);
}

TEST_F(StatedBounds, BatchAndProveLeaveThemOut) {
  write_adder("a.c", "assert(n != 4);");
  ASSERT_EQ(grader({"batch", ".", "a.c", "--out", "out"}).status, 0);
  EXPECT_EQ(nlohmann::json::parse(read("out/results.jsonl"))["verdict"], "AC");
  EXPECT_EQ(grader({"prove", ".", "a.c"}).status, 2);
}

TEST_F(StatedBounds, WithoutABruteForceAnswersAreSaidToGoUnchecked) {
  write_adder("a.c", "");
  for (const Strings& command : {Strings{"judge", "a.c"}, Strings{"stress", "a.c", "--runs", "50"}}) {
    const Finished judged = grader(command);
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_THAT(judged.caveats(), Contains("unchecked-answers"));
  }
}

TEST_F(StatedBounds, WithoutABruteForceACrashIsFoundAndShrunk) {
  const Finished judged = grader({"judge", write_adder("a.c", "assert(n < 5);")});
  EXPECT_EQ(verdicts(judged), std::tuple("UC", "RE")) << judged;
  EXPECT_EQ(judged.example("input"), "5\n1 1 1 1 1\n");
  EXPECT_THAT(judged.codes(), Not(Contains("not-shrunk")));
}

TEST_F(StatedBounds, WithoutABruteForceTooMuchMemoryIsFound) {
  write_adder("a.c", "volatile char* p = malloc(n * 2000L); while (n--) p[n * 2000L] = 1;");
  EXPECT_EQ(verdicts(grader({"judge", "a.c", "--no-shrink"})), std::tuple("UC", "MLE"));
}

TEST_F(StatedBounds, WithoutABruteForceTheSanitizersShowAnOverflow) {
  explain_in_full();
  write_adder("a.c", "", "int");
  for (const Strings& command : {Strings{"judge", "a.c"}, Strings{"stress", "a.c", "--runs", "20"}}) {
    const Finished judged = grader(command);
    EXPECT_THAT(judged.codes(), Contains("signed-overflow")) << judged;
    EXPECT_THAT(judged.diagnostics(), HasSubstr("A small input"));
  }
}

TEST_F(StatedBounds, DeclaredOnesGiveStressAVerdictWithoutABruteForce) {
  declare();
  const Finished stressed =
      grader({"stress", write_adder("a.c", kSlowAtTheTop), "--no-shrink", "--seed", "1"});
  EXPECT_EQ(stressed.verdict(), "TLE") << stressed;
}

TEST_F(StatedBounds, DeclaredOnesAreSearchedForACrashWithoutABruteForce) {
  declare();
  const Finished judged = grader({"judge", write_adder("a.c", "assert(a != 4242);")});
  EXPECT_EQ(judged.verdict(), "RE") << judged;
  EXPECT_EQ(judged.example("input"), "1\n4242\n");
}

TEST_F(StatedBounds, ACheckerThatComparesNothingStillFindsACrash) {
  declare();
  write_adder("brute.c", "");
  write_adder("a.c", "assert(n < 5000);");
  for (const char* command : {"judge", "stress"}) {
    const Finished judged = grader({command, "a.c", "--checker", "none", "--no-shrink"});
    EXPECT_EQ(judged.verdict(), "RE") << judged;
    EXPECT_THAT(judged.caveats(), Contains("unchecked-answers"));
  }
}

TEST_F(StatedBounds, WhereNarrowsThemByTheStatementsNames) {
  write_adder("a.c", "assert(n <= 50);");
  EXPECT_EQ(grader({"judge", "a.c", "--where", "N=1..50"}).verdict(), "AC");
  EXPECT_EQ(grader({"judge", "a.c", "--where", "n=1..50"}).status, 2);
}

TEST_F(StatedBounds, WhereGivesAGuessItsMaximalTests) {
  fs::remove(path("problem.yaml"));
  write_adder("a.c", "assert(n < 200000);");
  EXPECT_EQ(grader({"judge", "a.c"}).verdict(), "AC");
  EXPECT_EQ(verdicts(grader({"judge", "a.c", "--where", "n=1..2e5", "--no-shrink"})), std::tuple("UC", "RE"));
}

TEST_F(StatedBounds, WhereIsRefusedForADeclaredFormat) {
  declare();
  EXPECT_EQ(grader({"judge", write_adder("a.c", ""), "--where", "N=1..50"}).status, 2);
}

TEST_F(StatedBounds, InferPrintsTheBoundOfWhere) {
  EXPECT_THAT(run({"grader", "infer", "1.in", "2.in", "--where", "a=0..10^9"}).out,
              AllOf(HasSubstr("a: {min: 0, max: 1000000000}"), HasSubstr("bounds: stated")));
}

}  // namespace
}  // namespace prejudge::testing
