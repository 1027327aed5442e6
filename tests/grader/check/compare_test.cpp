#include "grader/check/compare.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using enum Comparison::Result;

Comparison exact(const std::string& expected, const std::string& actual) {
  return compare_exact(Content(expected), Content(actual));
}

bool agree(const TokenRules& rules, const std::string& expected, const std::string& actual) {
  return compare_tokens(rules, Content(expected), Content(actual)).result == kAccepted;
}

TEST(Compare, ExactTellsWhitespaceFromSubstance) {
  EXPECT_EQ(exact("1 2\n", "1 2\n").result, kAccepted);
  for (const char* actual : {"1 2", "1  2\n", "1 2\r\n", "1 2\n\n", "1\n2\n", "12\n"})
    EXPECT_EQ(exact("1 2\n", actual).result, kWhitespaceOnly) << actual;
  for (const char* actual : {"", "1 3\n", "1 2\n3\n"})
    EXPECT_EQ(exact("1 2\n", actual).result, kWrong) << actual;
  EXPECT_EQ(exact("1 11\n", "11 1\n").result, kWrong);
}

TEST(Compare, AfterALineThatDiffersInWhitespaceItAlsoPointsAtTheOneThatIsReallyWrong) {
  const Comparison comparison = exact("a\nb\n5\n6\n", "a \nb\n50\n6\n");
  EXPECT_EQ(comparison.difference.value().actual, "a \n");
  const Difference later = comparison.beyond_whitespace.value();
  EXPECT_EQ(std::tuple(later.line, later.expected, later.actual), std::tuple(3U, "5\n", "50\n"));
  EXPECT_FALSE(exact("5\n", "50\n").beyond_whitespace);
  EXPECT_EQ(exact("a\nb\n", "a\n").difference.value().actual, "");
}

TEST(Compare, TokensIgnoreOnlyWhatTheyAreToldTo) {
  EXPECT_TRUE(agree({}, "a b\n", "\n a\r\n\tb"));
  EXPECT_FALSE(agree({}, "a b", "ab"));
  EXPECT_FALSE(agree({}, "Yes", "YES"));
  EXPECT_FALSE(agree({}, "1", "1.0"));
  EXPECT_TRUE(agree({.ignore_case = true}, "Yes", "YES"));
  EXPECT_FALSE(agree({.exact_spaces = true}, "a b\n", "a  b\n"));
  const std::string piece(kMiB, 'x');
  EXPECT_FALSE(agree({}, piece + piece, piece + " " + piece));
  EXPECT_TRUE(agree({}, piece + "\n", piece));
}

TEST(Compare, FloatsPassAtTheToleranceAndNotBeyond) {
  const TokenRules both{.absolute = 1e-6, .relative = 1e-6};
  for (const char* actual : {"0.300001", "0.299999", "3e-1", "+.3"})
    EXPECT_TRUE(agree(both, "0.3", actual)) << actual;
  for (const char* actual : {"0.3000010001", "nan", "-nan", "inf", "0x.4cccdp0", "0.3x", "1e99999", ""})
    EXPECT_FALSE(agree(both, "0.3", actual)) << actual;
  EXPECT_TRUE(agree(both, "1000000", "1000001"));
  EXPECT_FALSE(agree({.absolute = 1e-6}, "1000000", "1000001"));
  EXPECT_FALSE(agree({.relative = 1e-6}, "0", "0.0000001"));
  EXPECT_TRUE(agree(both, "0.333333", "0." + std::string(9000, '3')));
  EXPECT_THROW(agree(both, "nan", "nan"), JudgeError);
  const TokenRules kattis{.ignore_case = true, .absolute = 1e-6, .nan_is_word = true};
  EXPECT_TRUE(agree(kattis, "0.5 nan", "0.5 NaN"));
  EXPECT_FALSE(agree(kattis, "nan", "0"));
}

}  // namespace
}  // namespace prejudge::testing
