// prejudge replaces only what it wrote itself, and nobody has changed since.
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class OwnFiles : public Scratch {
 protected:
  /// Returns the name under which `input` is saved.
  std::string fail_on(const std::string& input) const {
    add_test("p/1", input, "right\n");
    return grader({"judge", "p", write("a.py", "print(0)\n")}).example("saved_as");
  }
};

TEST_F(OwnFiles, ASavedFailureIsReplacedUntilTheUserChangesIt) {
  EXPECT_EQ(fail_on("1\n"), "a.fail.in");
  EXPECT_EQ(fail_on("2\n"), "a.fail.in");
  write("a.fail.in", "mine\n");
  EXPECT_EQ(fail_on("3\n"), "a.2.fail.in");
  EXPECT_EQ(fail_on("4\n"), "a.2.fail.in");
  EXPECT_EQ(read("a.fail.in"), "mine\n");
}

TEST_F(OwnFiles, OneThatHasBeenGivenAnAnswerIsKept) {
  fail_on("1\n");
  write("a.fail.out", "2\n");
  EXPECT_EQ(fail_on("2\n"), "a.2.fail.in");
  EXPECT_EQ(read("a.fail.in"), "1\n");
}

TEST_F(OwnFiles, ABatchReplacesNoReportOfTheUsers) {
  write("class/a.c", kDoubler);
  write("out/results.csv", "mine");
  EXPECT_EQ(grader({"batch", doubling_problem(), "class", "--out", "out"}).status, 2);
  EXPECT_THAT(names_in(path("out")), ElementsAre("results.csv"));
  fs::remove(path("out/results.csv"));
  EXPECT_EQ(grader({"batch", "double", "class", "--out", "out"}).status, 0);
  write("out/results.csv", read("out/results.csv") + "my remark");
  EXPECT_EQ(grader({"batch", "double", "class", "--out", "out"}).status, 2);
  EXPECT_THAT(read("out/results.csv"), HasSubstr("my remark"));
}

TEST_F(OwnFiles, WrittenTestsReplaceOnlyWrittenTests) {
  const std::string problem = doubling_problem(
      "tests: [{name: big, random: 1}]\ninput: {lines: [n], vars: {n: {min: 1, max: 1e9}}}\n");
  for (const char* seed : {"1", "2"})
    EXPECT_EQ(run({"testgen", problem, "--out", "out", "--seed", seed}).status, 0);
  write("out/big.ans", "mine");
  EXPECT_EQ(run({"testgen", problem, "--out", "out", "--seed", "3"}).status, 2);
  EXPECT_EQ(read("out/big.ans"), "mine");
}

}  // namespace
}  // namespace prejudge::testing
