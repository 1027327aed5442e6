#include "testgen/expression/expression.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

int64_t value(const char* text, int64_t n = 0) {
  return static_cast<int64_t>(Expression::parse(text, {"n"}).evaluate({n}));
}

TEST(Expression, FollowsTheUsualPrecedence) {
  EXPECT_EQ(value("2*10^9"), 2'000'000'000);
  EXPECT_EQ(value("1.5e3 + 010"), 1510);
  EXPECT_EQ(value("-2^2 + 2^3^2"), 508);
  EXPECT_EQ(value("7 - 2 - 1 + 12 / 2 / 3 * 5 % 4"), 6);
  EXPECT_EQ(value("prime(n) + 2*prime(n-6) + 4*prime(n+2) + 8*prime(-n) + 16*prime(2^61-1)", 7), 17);
  EXPECT_EQ(value("min(n, 9, 5) + max(1, abs(-n)) + sqrt(n)", 8), 15);
  EXPECT_EQ(value("2^63-1"), INT64_MAX);
  EXPECT_EQ(value("n^2 - n*n + (n+n) - n", INT64_MAX / 8 * 5 / 16), INT64_MAX / 8 * 5 / 16)
      << "a step may pass 64 bits";
}

TEST(Expression, ComparesAndCombinesConditions) {
  EXPECT_EQ(value("1 < n <= 3 and not n == 2", 3), 1);
  EXPECT_EQ(value("1 < n <= 3 or n != 4 and n >= 0", 4), 0);
  EXPECT_EQ(value("n == 0 or 6 / n > 1"), 1) << "the right side is not needed";
  EXPECT_EQ(value("5 * (n > 2) + max(n < 0, 2)", 3), 7);
}

TEST(Expression, ReservesNoWord) {
  const Strings names{"and", "or", "not", "len", "sum", "min", "sum(a)"};
  const auto result = [&](const char* text) {
    return Expression::parse(text, names).evaluate({1, 2, 3, 4, 5, 6, 70});
  };
  EXPECT_EQ(result("not - 1 + and * or + len + min(min, sum) + sum(a)"), 83);
  EXPECT_EQ(result("not len < 0 and and or or"), 1);
}

TEST(Expression, NamesWhatIsWrong) {
  for (const auto& [text, says] :
       std::map<const char*, const char*>{{"2^64", "overflows"},
                                          {"n^n^n", "overflows"},
                                          {"1/(n-99)", "divides by zero"},
                                          {"1_000", "separators"},
                                          {"0.5", "whole number"},
                                          {"m", "not a whole number that is known"},
                                          {"(1", "ends too soon"},
                                          {"sqrt(-n)", "negative"},
                                          {"log(2)", "unknown function"}}) {
    EXPECT_THAT(refusal([typed = text] { value(typed, 99); }), HasSubstr(says)) << text;
  }
}

TEST(Expression, ExtentHoldsEveryValue) {
  for (const char* text : {"n*n-3*n", "(n-2)^2", "n^3", "100/(n+6)", "n%3", "7%(n+7)", "abs(n)-n",
                           "min(n,2)*max(n,-1)", "(-2)^(n+5)"}) {
    const Expression expression = Expression::parse(text, {"n"});
    const Range extent = expression.extent({{-5, 6}}).value();
    for (int64_t n = -5; n <= 6; ++n)
      EXPECT_TRUE(extent.contains(expression.evaluate({n}))) << text << " at " << n;
  }
}

TEST(Expression, ScalesDecimalsExactly) {
  EXPECT_EQ(Expression::parse("-0.07", {}, "", 3).evaluate({}), -70);
  EXPECT_EQ(Expression::parse("n+1", {"n"}, "", 2).evaluate({4}), 500);
  EXPECT_EQ(format_scaled(-70, 3), "-0.070");
}

}  // namespace
}  // namespace prejudge::testing
