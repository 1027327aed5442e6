// A solution that is judged in its own folder, with no problem named.
#include "tests/support/scratch.h"
#include "tests/support/subarrays.h"

namespace prejudge::testing {
namespace {

class OwnFolder : public Scratch {
 protected:
  OwnFolder() { write("p/a.py", kWrongSums); }

  void add_samples(const std::string& prefix = "") const {
    add_test("p/" + prefix + "1", kFirstSums, "41\n");
    add_test("p/" + prefix + "2", kSecondSums, "3\n");
  }

  static Strings picked_tests(const Finished& judged) { return judged.json()["picked"]["tests"]; }
};

TEST_F(OwnFolder, ASolutionAloneIsJudgedOnTheTestsBesideIt) {
  add_samples();
  add_test("p/other-problem/1", "1\n", "wrong\n");
  const Finished plain = run({"prejudge", "p/a.py"});
  EXPECT_EQ(plain.status, 0) << plain;
  EXPECT_THAT(plain.out, HasSubstr("Using tests 1.in, 2.in; no brute force"));
  EXPECT_EQ(run({"prejudge", "--format", "json", "p/a.py"}).json()["input_format"], "none");
}

TEST_F(OwnFolder, ABruteForceAndTwoSamplesGiveTheSmallestInput) {
  add_samples();
  write("p/brute.py", kRightSums);
  const Finished judged = grader({"judge", "p/a.py"});
  EXPECT_EQ(judged.verdict(), "UC") << judged;
  EXPECT_EQ(judged.example("input"), "1\n-1\n");
  EXPECT_EQ(judged.json()["input_format"], "inferred");
  EXPECT_EQ(judged.json()["fails_on_guess"], true);
  EXPECT_EQ(judged.json()["picked"]["reference"], "brute.py");
  EXPECT_THAT(judged.caveats(), Contains("guessed-format"));
  EXPECT_THAT(judged.diagnostics(),
              AllOf(HasSubstr("n in 1..5; a in -30..40"), HasSubstr("infer p/1.in p/2.in > p/problem.yaml")));
  EXPECT_EQ(grader({"run", "p/a.py", "--input", "a.fail.in"}).verdict(), "WA");
  EXPECT_EQ(grader({"judge", "p/a.py"}).json()["failed_test"], "last-failure");
}

TEST_F(OwnFolder, WithAProblemNamedNothingIsPickedUp) {
  add_samples();
  write("p/brute.py", kRightSums);
  EXPECT_EQ(grader({"judge", "p", "p/a.py"}).verdict(), "AC");
  EXPECT_EQ(grader({"stress", "p", "p/a.py"}).status, 2);
  EXPECT_EQ(grader({"judge", "p", "p/a.py", "--against", "p/brute.py"}).example("input"), "1\n-1\n");
}

TEST_F(OwnFolder, AGeneratorNeedsNoSamplesAndItsFailureIsShrunkAndSaved) {
  write("p/naive.py", kRightSums);
  write("p/gen.py", kSumsGenerator);
  for (const Strings& command :
       {Strings{"stress", "p/a.py", "--seed", "1"},
        {"judge", "p/a.py"},
        {"stress", "p", "p/a.py", "--seed", "1", "--against", "p/naive.py", "--generator", "p/gen.py"}}) {
    const Finished judged = grader(command);
    EXPECT_EQ(judged.example("input"), "1\n-1\n") << judged;
    EXPECT_EQ(judged.json()["fails_on_guess"], false);
    EXPECT_EQ(judged.example("original_saved_as"), "a.original.fail.in");
    EXPECT_GE(split_words(read("a.original.fail.in")).size(), 5U);
    fs::remove(path("a.original.fail.in"));
  }
}

TEST_F(OwnFolder, WhatIsNamedAfterTheSolutionIsTakenAlone) {
  add_samples("a");
  add_test("p/b1", "7\n", "14\n");
  write("p/b.py", "print(2 * int(input()))\n");
  write("p/brute.py", "print(2 * int(input()))\n");
  write("p/a_brute.py", kRightSums);
  const Finished first = grader({"judge", "p/a.py"});
  EXPECT_THAT(picked_tests(first), ElementsAre("a1.in", "a2.in"));
  EXPECT_EQ(first.json()["picked"]["reference"], "a_brute.py");
  const Finished second = grader({"judge", "p/b.py"});
  EXPECT_EQ(second.verdict(), "AC") << second;
  EXPECT_EQ(second.json()["picked"]["reference"], "brute.py");
}

TEST_F(OwnFolder, ASolutionAmongTheTestsOfOthersHasNone) {
  add_samples("a");
  add_test("p/b1", "7\n", "14\n");
  write("p/b.py", "print(2 * int(input()))\n");
  const Finished third = grader({"judge", write("p/c.py", "print(1)\n")});
  EXPECT_EQ(third.status, 2);
  EXPECT_THAT(third.err,
              AllOf(HasSubstr("no tests for c.py"), HasSubstr("b1.in (named after another problem)")));
}

TEST_F(OwnFolder, ABruteForceThatFailsTheSamplesBlamesNobody) {
  add_samples();
  write("p/right.py", kRightSums);
  for (const char* brute : {"print(0)\n", "raise ValueError\n", "def\n"}) {
    write("p/brute.py", brute);
    const Finished judged = grader({"judge", "p/right.py"});
    EXPECT_EQ(judged.verdict(), "AC") << judged;
    EXPECT_THAT(judged.caveats(), Contains("reference-not-used"));
    EXPECT_EQ(grader({"stress", "p/right.py"}).verdict(), "JE");
    EXPECT_EQ(grader({"judge", "p/right.py", "--against", "p/brute.py"}).verdict(), "JE");
  }
  write("p/slow.py", kRightSums);
  EXPECT_EQ(grader({"judge", "p/a.py"}).json()["picked"]["reference"], "slow.py");
}

TEST_F(OwnFolder, ABruteForceIsNotItsOwnReferenceAndMayBeTooSlowForASample) {
  add_test("p/1", "3\n", "6\n");
  add_test("p/2", "1000000000000\n", "500000000000500000000000\n");
  write("p/brute.py", "print(sum(range(int(input()) + 1)))\n");
  EXPECT_EQ(grader({"run", "p/brute.py", "--input", "p/1.in"}).json()["picked"]["reference"], "");
  write("p/a.py", "n = int(input())\nprint(n * (n + 1) // 2 + (n == 4))\n");
  EXPECT_EQ(grader({"stress", "p/a.py", "--seed", "1"}).example("input"), "4\n");
}

TEST_F(OwnFolder, ACompiledProgramIsNoAnswer) {
  write("p/a.in", kFirstSums);
  fs::copy_file("/usr/bin/true", path("p/a.out"));
  const Finished bare = grader({"judge", "p/a.py"});
  EXPECT_EQ(bare.status, 2);
  EXPECT_THAT(bare.err, HasSubstr("a.in (it has no answer)"));
}

TEST_F(OwnFolder, AnOldOutputIsNoAnswer) {
  write("q/input.txt", "3\n-4 -2 -7\n");
  write("q/output.txt", "0\n");
  write("q/brute.py", kRightSums);
  EXPECT_EQ(grader({"judge", write("q/a.py", kWrongSums)}).example("expected"), "-2\n");
}

TEST_F(OwnFolder, TheCheckerThatWouldAcceptIsNamedAndDoes) {
  struct Row {
    const char* answer;
    const char* printed;
    const char* rule;
  };
  for (const Row& row : {Row{"YES", "Yes", "ignore-case"},
                         {"0.333333333", "0.3333333", "float:1e-6"},
                         {"2.7183", "2.71828", "float:1e-5"}}) {
    add_test("p/1", "1\n", row.answer);
    write("p/a.py", fmt::format("print('{}')\n", row.printed));
    EXPECT_THAT(grader({"judge", "p/a.py"}).diagnostics(), HasSubstr(fmt::format("--checker {},", row.rule)));
    EXPECT_EQ(grader({"judge", "p/a.py", "--checker", row.rule}).verdict(), "AC");
  }
  add_test("p/1", "1\n", "1000000007\n");
  write("p/a.py", "print(1000000008, end='')\n");
  EXPECT_THAT(grader({"judge", "p/a.py"}).codes(), Not(Contains("other-checker-accepts")));
  write("any.py", "import sys\nsys.exit(0 if open(sys.argv[2]).read() else 1)\n");
  EXPECT_EQ(grader({"judge", "p/a.py", "--checker", "any.py"}).verdict(), "AC");
  add_test("p/1", "1\n", "1000000008\n");
  EXPECT_EQ(grader({"judge", "p/a.py", "--checker", "exact"}).verdict(), "PE");
  for (const char* rule : {"float:0", "float:x", "fuzzy"})
    EXPECT_EQ(grader({"judge", "p/a.py", "--checker", rule}).status, 2);
}

TEST_F(OwnFolder, WatchFollowsTheBruteForceToo) {
  add_samples();
  write("p/brute.py", "print(0)\n");
  const std::unique_ptr<Process> watching = start({"grader", "watch", "p/a.py", "--format", "json"});
  ASSERT_TRUE(eventually([&] { return contains(watching->out_so_far(), "reference-not-used"); }));
  write("p/brute.py", kRightSums);
  EXPECT_TRUE(eventually([&] { return contains(watching->out_so_far(), R"("input":"1\n-1\n")"); }));
}

}  // namespace
}  // namespace prejudge::testing
