// Generators as contestants write them.
#include "tests/support/scratch.h"
#include "tests/support/subarrays.h"

namespace prejudge::testing {
namespace {

class Generators : public Scratch {
 protected:
  Generators() {
    add_test("1", kFirstSums, "41\n");
    write("brute.py", kRightSums);
    write("a.py", kWrongSums);
  }
};

TEST_F(Generators, TheSeedIsOnStandardInputToo) {
  write("gen.py", replace_all(kSumsGenerator, "sys.argv[1]", "input()"));
  EXPECT_EQ(grader({"judge", "a.py"}).verdict(), "WA");
}

TEST_F(Generators, OneThatRepeatsItselfGivesWayToAGuess) {
  write("gen.py", "print('3\\n4 -2 7')\n");
  for (const char* command : {"judge", "stress"}) {
    const Finished judged = grader({command, "a.py"});
    EXPECT_EQ(judged.verdict(), "UC") << judged;
    EXPECT_THAT(judged.caveats(), Contains("generator-ignores-seed"));
  }
}

TEST_F(Generators, WhatSuchAOneDoesPrintIsStillLegal) {
  write("gen.py", "print('2\\n-4 -2')\n");
  for (const char* command : {"judge", "stress"})
    EXPECT_EQ(grader({command, "a.py"}).verdict(), "WA") << command;
}

TEST_F(Generators, InABatchSuchAOneLeavesAGap) {
  write("problem.yaml", "version: 1\nreference: brute.py\ngenerator: gen.py\ntests: [{generate: 1}]\n");
  write("gen.py", "print('3\\n4 -2 7')\n");
  EXPECT_THAT(grader({"batch", ".", "a.py", "--out", "out"}).caveats(), Contains("few-distinct-inputs"));
}

TEST_F(Generators, OneThatPrintsNothingIsAJudgeError) {
  write("gen.py", "open('test.in', 'w').write('1 5')\n");
  const Finished judged = grader({"judge", "a.py"});
  EXPECT_EQ(judged.verdict(), "JE");
  EXPECT_THAT(judged.diagnostics(), HasSubstr("gen.py printed nothing"));
}

TEST_F(Generators, NobodyIsBlamedForAnInputThatIsEmptyNowAndThen) {
  write("gen.py", "import sys\nseed = int(sys.argv[1])\nif seed % 3: print(1, seed, sep='\\n')\n");
  EXPECT_EQ(grader({"stress", "a.py", "--runs", "30"}).verdict(), "AC");
}

}  // namespace
}  // namespace prejudge::testing
