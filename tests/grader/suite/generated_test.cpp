// Generated tests that a filter or the reference has a say in, and what stress adds to them.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Generated : public Scratch {
 protected:
  void write_problem(const std::string& input, const std::string& reference,
                     const std::string& more = "") const {
    write("p/problem.yaml", "version: 1\nreference: right.c\ninput: " + input + "\n" + more);
    write("p/right.c", reference);
  }

  /// A program that does `body` for each number n of its input.
  static std::string for_each_number(const std::string& body) {
    return "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { long long n; while (scanf(\"%lld\", "
           "&n) == 1) { " +
           body + " } return 0; }\n";
  }

  const std::string echo_ = for_each_number(R"(printf("%lld\n", n);)");
  /// It would crash on what the filter refuses.
  const std::string no_thirds_ = for_each_number(R"(if (n % 3 == 0) abort(); printf("%lld\n", n);)");
  const std::string refuse_thirds_ = for_each_number("if (n % 3 == 0) return 1;");
};

TEST_F(Generated, WhatAFilterRefusesIsDiscardedAndCountedByEveryCommand) {
  write("p/legal.c", refuse_thirds_);
  write("wrong.c", for_each_number(R"(printf("%lld\n", n >= 300 ? 0 : n);)"));
  for (const char* cases : {"single", "eof"}) {
    write_problem(
        fmt::format("{{cases: {}, filter: legal.c, lines: [n], vars: {{n: {{min: 1, max: 1e9}}}}}}", cases),
        no_thirds_);
    for (const Strings& command :
         {Strings{"judge"}, {"stress", "--runs", "30", "--seed", "1"}, {"prove", "--where", "n=1..60"}}) {
      Strings words{command[0], "p", "p/right.c"};
      words.insert(words.end(), command.begin() + 1, command.end());
      const Finished result = grader(words);
      EXPECT_EQ(result.verdict(), "AC") << result;
      EXPECT_GT(result.json()["discarded"], 0) << result;
      EXPECT_THAT(result.caveats(), ElementsAre("inputs-discarded")) << result;
      if (command[0] != "prove") continue;
      EXPECT_EQ(result.json()["cases"], 40);
      EXPECT_EQ(result.json()["discarded"], 20);
    }
    EXPECT_EQ(grader({"judge", "p", "wrong.c"}).example("input"), "301\n");
    for (const char* seed : {"1", "2", "3", "4"}) {
      const Finished made = run({"testgen", "p", "--seed", seed});
      EXPECT_EQ(run({"testgen", "p", "--validate", "-"}, made.out).status, 0) << made;
    }
    EXPECT_THAT(run({"testgen", "p", "--validate", "-"}, "6\n").out,
                HasSubstr("invalid: the filter legal.c"));
  }
  EXPECT_EQ(split_words(run({"testgen", "p", "--cases", "40"}).out).size(), 40U);
}

TEST_F(Generated, AFilterThatAcceptsNothingIsNamedAndNoSolutionIsBlamed) {
  write("p/never.c", "int main(void) { return 1; }");
  write_problem("{filter: never.c, lines: [n], vars: {n: {min: 1, max: 1e9}}}", echo_);
  for (const char* command : {"judge", "stress"}) {
    const Finished result = grader({command, "p", "p/right.c"});
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.json().value("reason", ""),
                AllOf(HasSubstr("nearly no generated input passes"), HasSubstr("never.c")));
  }
}

TEST_F(Generated, AValidatorThatRefusesOneIsAJudgeErrorThatSuggestsAFilter) {
  write("p/legal.c", refuse_thirds_);
  write_problem("{lines: [n], vars: {n: {min: 1, max: 1e9}}}", echo_, "validator: legal.c\n");
  const Finished result = grader({"judge", "p", "p/right.c"});
  EXPECT_EQ(result.verdict(), "JE");
  EXPECT_THAT(result.json().value("reason", ""), HasSubstr("name it as 'filter'"));
}

TEST_F(Generated, AttemptsThatAConditionRefusesAreCounted) {
  write_problem("{lines: [a b], require: [a * a < b], vars: {a: {min: 1, max: 1e4}, b: {min: 1, max: 1e6}}}",
                echo_);
  const Finished result = grader({"judge", "p", "p/right.c"});
  EXPECT_EQ(result.verdict(), "AC");
  EXPECT_GT(result.json()["discarded"], 0);
}

TEST_F(Generated, ATestThatFloodsTheReferenceIsLightened) {
  const std::string dots = for_each_number("while (n--) putchar('.'); puts(\"\");");
  write_problem("{cases: eof, lines: [n], vars: {n: {min: 1, max: 1e5}}}", dots, "limits: {output: 1MiB}\n");
  const Finished result = grader({"judge", "p", "p/right.c"});
  EXPECT_EQ(result.verdict(), "AC") << result;
  EXPECT_THAT(result.caveats(), Contains("test-lightened"));
  EXPECT_THAT(result.caveats(), Not(Contains("unchecked-answers")));
  write("wrong.c", replace_all(dots, "while", "n -= n > 99000; while"));
  EXPECT_EQ(grader({"judge", "p", "wrong.c", "--no-shrink"}).verdict(), "WA");
}

using TimedGenerated = Generated;

TEST_F(TimedGenerated, OnlyANumberOfCasesThatWasGuessedGivesWayToASlowReference) {
  // Each case near the top takes 20 ms of CPU time.
  const std::string slow =
      "#include <time.h>\n" +
      for_each_number(
          R"(if (n > 99e7 && n < 1e9 - 100) for (clock_t end = clock() + 20000; clock() < end;) {} puts("1");)");
  const std::string numbers = "lines: [n], vars: {n: {min: 1, max: 1e9}}}";
  write_problem("{cases: eof, " + numbers, slow, "limits: {time: 1s}\n");
  const Finished guessed = grader({"judge", "p", "p/right.c"});
  EXPECT_EQ(guessed.verdict(), "AC") << guessed;
  EXPECT_THAT(guessed.diagnostics(), HasSubstr("of its 100 cases, as the reference runs out of time on all"));
  write_problem("{cases: eof, max_cases: 100, " + numbers, slow, "limits: {time: 1s}\n");
  EXPECT_EQ(grader({"judge", "p", "p/right.c", "--no-shrink"}).verdict(), "TLE");
}

TEST_F(Generated, StressTriesTheNumbersThatEitherSourceHolds) {
  const std::string special = for_each_number(R"(printf("%lld\n", n > 7654321 && n < 7654323 ? 0 : n);)");
  write_problem("{lines: [n], vars: {n: {min: 1, max: 1e9}}}", echo_);
  write("special.c", special);
  EXPECT_EQ(grader({"stress", "p", "special.c", "--seed", "1", "--runs", "400"}).example("input"),
            "7654322\n");
  EXPECT_EQ(grader({"stress", "p", "p/right.c", "--against", "special.c", "--seed", "1", "--runs", "400"})
                .example("input"),
            "7654322\n");
}

TEST_F(Generated, StressWarnsOfAnArrayThatOnlyTheLargestInputPasses) {
  explain_in_full();
  const std::string sums =
      "#include <stdio.h>\nlong long a[SIZE], spare[9];\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n"
      "  for (int i = 1; i <= n; ++i) a[i] = a[i - 1] + i;\n  printf(\"%lld\\n\", a[n] + spare[8]);\n}\n";
  write_problem("{lines: [n, 'a[n]'], vars: {n: {min: 1, max: 1e5}, a: {min: 1, max: 9}}}",
                replace_all(sums, "SIZE", "100001"));
  const auto stress = [&](const std::string& file) {
    return grader({"stress", "p", file, "--runs", "40", "--seed", "1"});
  };
  const Finished lucky = stress(write("short.c", replace_all(sums, "SIZE", "100000")));
  EXPECT_EQ(lucky.verdict(), "AC");
  EXPECT_THAT(lucky.diagnostics(), AllOf(HasSubstr("6: "), HasSubstr("on the largest input")));
  EXPECT_THAT(stress("p/right.c").diagnostics(), Not(HasSubstr("sanitizers")));
}

}  // namespace
}  // namespace prejudge::testing
