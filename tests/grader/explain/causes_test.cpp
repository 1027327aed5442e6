// A cause is stated only where the evidence would convince the user.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Causes : public Scratch {
 protected:
  /// Judges a solution to summing an array, whose `change` may alter `sum` once the array `a` of `n` is read.
  Finished judge_sum(const std::string& change, const std::string& more_input = "") const {
    const auto source = [&](const std::string& step) {
      return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nlong a[1000], n, seen;\nint "
             "main() { " +
             std::string(more_input.empty() ? "" : "scanf(\"%ld\", &n); ") +
             "while (scanf(\"%ld\", &n) == 1) { long sum = 0; for (int i = 0; i < n; ++i) scanf(\"%ld\", a + "
             "i), sum += a[i];\n" +
             step + " printf(\"%ld\\n\", sum); } }";
    };
    write("p/problem.yaml",
          "version: 1\nlimits: {time: 500ms, memory: 64MiB}\nreference: sum.c\ninput: {" + more_input +
              "lines: [n, 'a[n]'], vars: {n: {min: 1, max: 1000}, a: {min: 0, max: 1e6}}}\n" + tests_);
    write("p/sum.c", source(""));
    return grader({"judge", "p", write("a.c", source(change)), "--shrink-for", "3m"});
  }
  std::string tests_;
};
using TimedCauses = Causes;

TEST_F(Causes, AnOffsetIsNamedOnlyIfItHoldsOnManyDifferentInputs) {
  EXPECT_THAT(judge_sum("sum += 1;").causes(), ElementsAre("constant-offset"));
  // Each of these is off by one on its smallest input.
  EXPECT_THAT(judge_sum("sum += n;").causes(), IsEmpty());
  EXPECT_THAT(judge_sum("sum -= a[0];").causes(), IsEmpty());
  EXPECT_THAT(judge_sum("sum += sum == 0;").causes(), IsEmpty());
  EXPECT_THAT(grader({"judge", doubling_problem(), write("b.py", "print(7)")}).causes(), IsEmpty());
}

TEST_F(Causes, OfACaseThatFailsOnlyAfterAnotherJustThatIsSaid) {
  const Finished judged = judge_sum("sum *= ++seen;", "cases: {count: 1..9}, ");
  EXPECT_THAT(judged.diagnostics(),
              AllOf(HasSubstr("passes alone, and fails when it comes second"), Not(HasSubstr("state"))));
}

TEST_F(Causes, DebugLinesAreQuoted) {
  EXPECT_THAT(judge_sum("printf(\"n=%ld\\n\", n);").diagnostics(),
              HasSubstr("all there, with 1 extra: 'n=1'"));
}

TEST_F(Causes, EndlessOutputAndEndlessAllocationShrink) {
  for (const auto& [verdict, step] :
       {std::pair{"OLE", "puts(\"more and more\")"}, {"MLE", "*(volatile char*)malloc(4096) = 1"}}) {
    const Finished judged = judge_sum(fmt::format("while (sum >= 999) {};", step));
    EXPECT_EQ(judged.verdict(), verdict);
    EXPECT_EQ(judged.example("input"), "1\n999\n");
    EXPECT_THAT(judged.causes(), IsEmpty()) << "the reason is not repeated as a cause";
  }
}

TEST_F(TimedCauses, TimeThatGrowsWithTheNumberOfCasesIsNotPutDownToTheirSize) {
  tests_ = "tests: [{random: 10000, size: 5}]\n";
  const Finished judged =
      judge_sum("static char all[40 << 20]; char* volatile each = all; memset(each, n, sizeof all);",
                "cases: {count: 1..10000}, ");
  EXPECT_EQ(judged.verdict(), "TLE");
  EXPECT_THAT(judged.causes(), ElementsAre("time-grows-with-cases"));
}

TEST_F(Causes, AValueThatDoesNotFitComesBeforeWhatFollowsFromIt) {
  const Finished judged =
      grader({"judge", "10920", shipped("10920/solutions/wa/int_p.cpp"), "--shrink-for", "3m"});
  EXPECT_THAT(judged.diagnostics(), ::testing::StartsWith("8: P = 2147483648 does not fit a 32-bit int"));
}

TEST_F(Causes, AFreopenThatWasNotReachedIsNotBlamed) {
  const std::string source =
      "#include <stdio.h>\nint main() { int n; if (fopen(\"in.txt\", \"r\")) freopen(\"in.txt\", \"r\", "
      "stdin);\n"
      "scanf(\"%d\", &n); printf(\"%d\\n\", 9 * n); }";
  EXPECT_THAT(grader({"judge", doubling_problem(), write("a.c", source)}).causes(), IsEmpty());
}

TEST_F(Causes, TheSanitizersOwnAppetiteForStackIsNoCause) {
  const std::string source =
      "#include <stdio.h>\nlong down(long n) { return n ? down(n - 1) + 1 : 0; }\nint main() { "
      "printf(\"%ld\\n\", down(50000000)); }";
  const Finished judged = grader({"judge", doubling_problem(), write("a.c", source)});
  EXPECT_EQ(judged.verdict(), "WA");
  EXPECT_THAT(judged.causes(), IsEmpty());
}

TEST_F(Causes, TheReasonIsShownOnceAndTheSandboxOnlyIfSomethingRan) {
  const std::string out = run({"grader", "judge", doubling_problem(), write("a.py", "exit(4)")}).out;
  EXPECT_THAT(out, AllOf(HasSubstr("\nit exited with status 4"), Not(HasSubstr("cause:"))));
  write("A.java", "public class A {}");
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT(run({"grader", "judge", "10161", "A.java"}).out,
                AllOf(HasSubstr("(CE)"), Not(HasSubstr("no sandbox"))));
    EXPECT_THAT(run({"grader", "prove", "10161", shipped("10161/solutions/ac/ant.c"), "--where", "N=1..9",
                     "--out", "out"})
                    .out,
                AllOf(HasSubstr("correct on"), Not(HasSubstr("no sandbox"))));
  }
}

TEST_F(Causes, ADifferenceIsShownWithTheLinesAroundIt) {
  const std::string problem = doubling_problem("checker: exact\n");
  write("double/samples/1.ans", "4\n5\n6\n");
  const Strings judge{"judge", problem, write("a.py", "print(4, 50, 6, sep='\\n')")};
  EXPECT_EQ(grader(judge).json()["counterexample"]["difference"]["expected"], "5\n");
  EXPECT_THAT(run({"grader", "judge", problem, "a.py"}).out,
              AllOf(HasSubstr("expected  5\ngot       50    (line 2)"),
                    HasSubstr("     1  4        | 4\n>    2  5        | 50\n     3  6        | 6\n")));
}

TEST_F(Causes, AFreopenIsFoundThoughItsPathHoldsTwoSlashes) {
  const std::string source =
      replace_all(kDoubler, "int n;", "int n; freopen(\"data//in.txt\", \"r\", stdin);");
  EXPECT_THAT(grader({"judge", doubling_problem(), write("a.c", source)}).causes(),
              ElementsAre("leftover-freopen"));
}

TEST_F(Causes, NoLooserToleranceIsOfferedToOneWhoHasNamedOne) {
  const Finished judged =
      grader({"judge", doubling_problem(), write("a.py", "print(6.0000001)"), "--checker", "float:1e-9"});
  EXPECT_EQ(judged.verdict(), "WA");
  EXPECT_THAT(judged.codes(), Not(Contains("other-checker-accepts")));
}

TEST_F(TimedCauses, TheShapeThatTimedOutIsTheOneThatIsGrown) {
  write("p/problem.yaml",
        "version: 1\nlimits: {time: 300ms}\ntests: [{max: 8}]\n"
        "input: {lines: [n, 'a[n]'], vars: {n: {min: 1, max: 1e5}, a: {min: 1, max: 1e9}}}\n");
  add_test("p/samples/1", "1\n5\n", "0\n");
  // Quadratic only where the values are all alike.
  write("a.c", R"(#include <stdio.h>
int n, a[100000];
int main(void) {
  volatile long steps = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = 0; i < n; i++) for (int j = i; j < n && a[j] == a[i]; j++) steps++;
  puts("0");
})");
  const Finished judged = grader({"judge", "p", "a.c"});
  ASSERT_THAT(judged.json()["growth"], Not(IsEmpty())) << judged;
  EXPECT_GT(judged.json()["growth"].back()["cpu_ms"], 100);
}

}  // namespace
}  // namespace prejudge::testing
