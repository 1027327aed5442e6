#include "grader/judge/slow_sizes.h"

#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

Content arrays(int cases, int length, const std::string& value) {
  const std::string one =
      fmt::format("{}\n{}\n", length, join(Strings(static_cast<size_t>(length), value), " "));
  return Content(join(Strings(static_cast<size_t>(cases), one), ""));
}

TEST(SlowSizes, OnlyACaseOfAsManyValuesIsHopelessAndOnlyInAsLittleTime) {
  const Format format = format_of("{cases: eof, lines: [n, 'a[n]'], vars: {n: 1..1e4, a: 1..1e9}}");
  SlowSizes sizes(&format);
  sizes.record(arrays(1, 3, "1000000000"), 2s);
  EXPECT_FALSE(sizes.is_hopeless(arrays(1, 2000, "1"), 2s)) << "so small a case is slow for its values";
  sizes.record(arrays(1, 1000, "1000000000"), 2s);
  EXPECT_TRUE(sizes.is_hopeless(arrays(1, 1000, "1"), 2s));
  EXPECT_FALSE(sizes.is_hopeless(arrays(1, 1000, "1"), 3s));
  EXPECT_FALSE(sizes.is_hopeless(arrays(1, 999, "1000000000"), 2s));
  EXPECT_FALSE(sizes.is_hopeless(arrays(500, 10, "1000000000"), 2s));
}

/// `cost` is in milliseconds, of the number of values.
bool is_largest_hopeless(const std::function<double(double)>& cost) {
  const Format format = format_of("{lines: [n, 'a[n]'], vars: {n: 1..2e5, a: 1..1e9}}");
  SlowSizes sizes(&format, [&](const Content& input, Duration limit) {
    const auto values = static_cast<double>(split_words(input.text()).size());
    return std::min(limit, std::chrono::duration_cast<Duration>(cost(values) * 1ms));
  });
  EXPECT_FALSE(sizes.is_hopeless(arrays(1, 3000, "1000000000"), 4s));
  return sizes.is_hopeless(arrays(1, 200'000, "1"), 4s);
}

TEST(SlowSizes, OnlySteepGrowthRulesAReferenceOutAhead) {
  EXPECT_TRUE(is_largest_hopeless([](double n) { return 10 + n * n / 30'000; }));
  EXPECT_FALSE(is_largest_hopeless([](double n) { return 10 + n / 60; }))
      << "it is slow, and answers in time";
  EXPECT_FALSE(is_largest_hopeless([](double n) { return n > 1000 ? 300 : 1; })) << "it builds a table";
  EXPECT_FALSE(is_largest_hopeless([](double /*n*/) { return 900; }));
}

}  // namespace
}  // namespace prejudge::testing
