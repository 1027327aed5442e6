#include "grader/spec/test_names.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

Strings foreign(const std::string& solution, const Strings& tests, const Strings& sources = {}) {
  const std::vector<bool> is_foreign = find_tests_of_others(tests, solution, sources);
  Strings names;
  for (size_t i = 0; i < tests.size(); ++i) {
    if (is_foreign[i]) names.push_back(tests[i]);
  }
  return names;
}

TEST(TestOwners, ARunningNumberTiesATestToNoProblem) {
  EXPECT_THAT(foreign("1.cpp", {"1", "2", "tests/3", "004"}, {"1.cpp", "2.cpp"}), IsEmpty());
  EXPECT_THAT(foreign("a.cpp", {"a", "1", "samples/2", "sample-3", "t4", "n100", "big"}), IsEmpty());
  EXPECT_THAT(foreign("test1.py", {"test1", "test2"}, {"test1.py", "test2.py"}), IsEmpty());
  EXPECT_THAT(foreign("10161.py", {"98", "99", "100", "101", "500"}), ElementsAre("500"));
}

TEST(TestOwners, AnotherLetterOrProblemNumberNeedsNoSource) {
  EXPECT_THAT(foreign("dir/a.cpp", {"a1", "A_3", "in_a1", "b1", "tests/c/1", "in_d2", "ab1"}),
              ElementsAre("b1", "tests/c/1", "in_d2"));
  EXPECT_THAT(foreign("UVa10189.java", {"10189", "100", "uva10035-2", "1"}),
              ElementsAre("100", "uva10035-2"));
  EXPECT_THAT(foreign("00100.c", {"100", "101"}), ElementsAre("101"));
}

TEST(TestOwners, AnyOtherNameNeedsItsSource) {
  EXPECT_THAT(foreign("sum.py", {"sum1", "product1"}), IsEmpty());
  EXPECT_THAT(foreign("sum.py", {"sum1", "product1"}, {"product.py"}), ElementsAre("product1"));
  EXPECT_THAT(foreign("p1.py", {"p1-2", "p10-2"}, {"p10.py"}), ElementsAre("p10-2"));
  EXPECT_THAT(foreign("1.py", {"1-1", "2-1"}, {"2.py"}), ElementsAre("2-1"));
  EXPECT_THAT(foreign("sum.py", {"gen1", "slow"}, {"gen.py", "slow.py"}), IsEmpty());
}

TEST(TestOwners, AnotherAttemptSharesItsProblemsTests) {
  for (const char* solution : {"a2.cpp", "a_fast.cpp", "dp.cpp", "main.cpp"})
    EXPECT_THAT(foreign(solution, {"a1", "a2"}, {"a.cpp", solution}), IsEmpty()) << solution;
  EXPECT_THAT(foreign("main.cpp", {"a1", "b1"}, {"a.cpp", "b.cpp"}), ElementsAre("a1", "b1"));
}

}  // namespace
}  // namespace prejudge::testing
