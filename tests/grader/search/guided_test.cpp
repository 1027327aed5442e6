// Faults on one value, which no source spells out.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class GuidedStress : public Scratch {
 protected:
  GuidedStress() { explain_in_full(); }

  void write_problem(const std::string& reference, const std::string& input) const {
    write("p/problem.yaml", fmt::format("version: 1\nreference: {}\ninput: {}\n", reference, input));
  }

  Finished stress(const std::string& solution, const std::string& jobs = "2") const {
    return grader({"stress", "p", solution, "--runs", "6000", "--seed", "7", "--jobs", jobs, "--no-shrink"});
  }

  static constexpr const char* kOneNumber = "{lines: [b], vars: {b: 1..1e18}}";
  /// They print the a for which a^a = b, up to the LAST.
  static constexpr const char* kPowerInC = R"(#include <stdio.h>
int main(void) {
  long long b, found = -1;
  if (scanf("%lld", &b) != 1) return 1;
  for (int a = 1; a <= LAST; a++) {
    long long power = 1;
    for (int i = 0; i < a; i++) power *= a;
    if (power == b) found = a;
  }
  printf("%lld\n", found);
})";
  static constexpr const char* kPowerInPython =
      "len = int(input())\nprint(max([-1] + [a for a in range(1, LAST + 1) if a**a == len]))";
};

TEST_F(GuidedStress, AnOperandOfTheReferenceIsTriedAndASeedReplaysWithAnyJobs) {
  write("p/right.c", replace_all(kPowerInC, "LAST", "15"));
  write_problem("right.c", kOneNumber);
  write("a.cpp", replace_all(kPowerInC, "LAST", "14"));
  const Finished found = stress("a.cpp");
  EXPECT_EQ(found.example("input"), "437893890380859375\n") << found;
  EXPECT_EQ(stress("a.cpp", "1").json()["runs"], found.json()["runs"]);
  EXPECT_EQ(stress("a.cpp", "5").json()["runs"], found.json()["runs"]);
}

TEST_F(GuidedStress, SoItIsInPython) {
  write("p/right.py", replace_all(kPowerInPython, "LAST", "15"));
  write_problem("right.py", kOneNumber);
  EXPECT_EQ(stress(write("a.py", replace_all(kPowerInPython, "LAST", "14"))).example("input"),
            "437893890380859375\n");
}

TEST_F(GuidedStress, ASeedReplaysThoughThePythonProgramIsRandom) {
  write("p/right.py", "print(input())");
  write_problem("right.py", kOneNumber);
  write("a.py", R"(import random
b = int(input())
powers = [pow(7, int(word)) for word in {str(a) for a in range(2, 20)}]
random.shuffle(powers)
for power in powers:
    if b == power == pow(7, 13):
        b = 0
print(b))");
  const Finished found = stress("a.py");
  EXPECT_EQ(found.verdict(), "WA") << found;
  EXPECT_EQ(stress("a.py", "1").json()["runs"], found.json()["runs"]);
}

TEST_F(GuidedStress, AnOperandOfTheSolutionIsTriedAsASum) {
  write("p/right.py", "input()\nprint(sum(map(int, input().split())))");
  write_problem("right.py", "{lines: [n, 'a[n]'], vars: {n: 3..9, a: 1..1e9}}");
  const Finished found = stress(write(
      "a.py", "input()\ntotal = sum(map(int, input().split()))\nprint(0 if total == pow(7, 11) else total)"));
  EXPECT_EQ(found.example("expected"), "1977326743\n") << found;
}

TEST_F(GuidedStress, AnOperandThatTheFormatForbidsIsNeverTried) {
  write("p/right.c", replace_all(kPowerInC, "LAST", "15"));
  write_problem("right.c", "{lines: [b], vars: {b: 1..1e18}, require: [b % 5 != 0]}");
  const Finished passed = grader(
      {"stress", "p", write("a.c", replace_all(kPowerInC, "LAST", "14")), "--runs", "2000", "--seed", "7"});
  EXPECT_EQ(passed.verdict(), "AC") << passed;
}

}  // namespace
}  // namespace prejudge::testing
