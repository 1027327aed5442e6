#include <numeric>

#include "testgen/groups/groups.h"
#include "testgen/groups/stress_inputs.h"
#include "testgen/shrink/shrinker.h"
#include "testgen/text/validate.h"
#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using Numbers = std::vector<int64_t>;
using Fault = std::function<bool(const std::vector<Numbers>&)>;

Fault on_any_case(const std::function<bool(const Numbers&)>& fails) {
  return
      [fails](const std::vector<Numbers>& cases) { return std::any_of(cases.begin(), cases.end(), fails); };
}

/// The input must validate, or value() throws.
std::vector<Numbers> numbers_in(const Format& format, const std::string& input) {
  const std::vector<Case> cases = read_cases(format, Content(input)).value();
  std::vector<Numbers> numbers;
  numbers.reserve(cases.size());
  for (const Case& values : cases) numbers.push_back(numbers_of(format, values));
  return numbers;
}

std::string shrunk(const Format& format, const std::string& start, const Fault& fault,
                   const std::vector<TestGroup>& groups = {}) {
  const auto oracle = [&](const Input& input) {
    return Observation{fault(numbers_in(format, input.text)) ? Trial::kFails : Trial::kPasses};
  };
  Shrinker shrinker(format, family_sources(format, groups, 0), read_cases(format, Content(start)).value(),
                    oracle, {});
  shrinker.run();
  return shrinker.smallest().text;
}

TEST(Shrinker, FindsAThresholdExactly) {
  Random random(2);
  for (int trial = 0; trial < 4; ++trial) {
    const auto least = static_cast<int64_t>(1 + random.log_below(1'999'999'999));
    EXPECT_EQ(shrunk(format_of(kAnt), "1\n2000000000\n5\n0\n",
                     on_any_case([&](const Numbers& c) { return c[0] >= least; })),
              fmt::format("{}\n0\n", least));
  }
}

TEST(Shrinker, TriesModestCasesBeforeItCutsDownAHugeOne) {
  const Format format =
      format_of("{lines: [n, 'a[n]'], vars: {n: {min: 1, max: 1e5}, a: {min: 0, max: 1e9}}}");
  int long_runs = 0;
  const auto oracle = [&](const Input& input) {
    const Numbers values = numbers_in(format, input.text)[0];
    long_runs += values[0] > 1000 ? 1 : 0;
    const int64_t sum = std::accumulate(values.begin() + 1, values.end(), int64_t{0});
    return Observation{sum > 6'000'000'000 ? Trial::kFails : Trial::kPasses};
  };
  const std::string huge = "30000\n" + join(Strings(30'000, "999999999"), " ") + "\n";
  Shrinker shrinker(format, {}, read_cases(format, Content(huge)).value(), oracle,
                    {.small_runs_are_cheap = true});
  shrinker.run();
  EXPECT_EQ(long_runs, 0);
  EXPECT_EQ(shrinker.smallest().text, "7\n1 " + join(Strings(6, "1000000000"), " ") + "\n");
}

TEST(Shrinker, ATinyCaseIsNotHeldAgainstLargeNumbers) {
  const Format format = format_of("{cases: eof, lines: [i j], vars: {i: 1..9999, j: 1..9999}}");
  int large_cases = 0;
  const auto is_reversed = [&](const Numbers& c) {
    large_cases += c[1] > 100 ? 1 : 0;
    return c[0] > c[1];
  };
  EXPECT_EQ(shrunk(format, "7000 3\n", on_any_case(is_reversed)), "2 1\n");
  EXPECT_EQ(large_cases, 0);
}

TEST(Shrinker, LowersDependentBoundsTogether) {
  EXPECT_EQ(shrunk(format_of(kSpiral), "99999 9000000123\n0 0\n",
                   on_any_case([](const Numbers& c) { return c[1] > INT32_MAX; })),
            "46341 2147483648\n0 0\n");
}

TEST(Shrinker, FindsTheLeastOfSparseFailuresAmongTheFamilies) {
  const Format format = format_of(kAnt);
  const std::vector<TestGroup> groups =
      read_groups(Yaml::parse("[{for: {k: 1..44721}, case: {N: k*k}}]", "f"), &format, false);
  const Fault odd_squares = on_any_case([](const Numbers& c) {
    return c[0] > 5'000'000 && c[0] % 2 == 1 &&
           std::pow(std::round(std::sqrt(c[0])), 2) == static_cast<double>(c[0]);
  });
  EXPECT_EQ(shrunk(format, "1936088001\n0\n", odd_squares, groups), "5004169\n0\n");
}

TEST(Shrinker, SearchesTheWholeFamilyThatFoundTheFailure) {
  const Format format = format_of(kAnt);
  const std::vector<TestGroup> groups =
      read_groups(Yaml::parse("[{name: ends, for: {k: 1..44721, d: -2..2}, case: {N: k*k+d}}, {name: turns, "
                              "for: {k: 1..44721}, case: {N: k*k-k+1}}]",
                              "f"),
                  &format, false);
  const Fault far_even_corners = on_any_case([](const Numbers& c) {
    const auto shell = static_cast<int64_t>(std::ceil(std::sqrt(c[0])));
    return shell > 40'000 && shell % 2 == 0 && c[0] == shell * shell - shell + 1;
  });
  EXPECT_EQ(shrunk(format, "1935956001\n0\n", far_even_corners, groups), "1600120003\n0\n");
}

TEST(Shrinker, ACaseThatMustStayLargeIsMadeNearlyAllZerosInFewRuns) {
  const Format format =
      format_of("{lines: [n, 'a[n]'], vars: {n: {min: 1, max: 2e5}, a: {min: -1e9, max: 1e9}}}");
  std::string start = "3000\n";
  for (int i = 0; i < 3000; ++i) start += fmt::format("{} ", 1000 + 7 * i);
  uint64_t runs = 0;
  const Fault ignores_the_tail = on_any_case([&](const Numbers& c) {
    ++runs;
    return c[0] > 1000 && std::any_of(c.begin() + 1001, c.end(), [](int64_t value) { return value != 0; });
  });
  const Strings words = split_words(shrunk(format, start, ignores_the_tail));
  EXPECT_EQ(std::tuple(words.front(), std::count(words.begin(), words.end(), "0"), words.back()),
            std::tuple("1001", 1000, "1"));
  EXPECT_LT(runs, 400U);
}

TEST(Shrinker, KeepsJustTheTwoCasesThatStaleStateNeeds) {
  const Fault descends = [](const std::vector<Numbers>& cases) {
    return !std::is_sorted(cases.begin(), cases.end());
  };
  EXPECT_EQ(shrunk(format_of(kAnt), "7\n900\n5000\n70000\n300\n4\n0\n", descends), "2\n1\n0\n");
}

TEST(Shrinker, RemovesElementsAndVerticesAndKeepsCountsRight) {
  const Fault all_negative =
      on_any_case([](const Numbers& c) { return *std::max_element(c.begin() + 1, c.end()) < 0; });
  EXPECT_EQ(shrunk(format_of(kArray), "4\n-70 -900 -3000 -12\n", all_negative), "1\n-1\n");
  std::string star = "60\n";
  for (int leaf = 1; leaf < 60; ++leaf) star += fmt::format("{} 60\n", leaf);
  const Fault has_hub = on_any_case([](const Numbers& c) {
    return std::any_of(c.begin() + 1, c.end(),
                       [&](int64_t v) { return std::count(c.begin() + 1, c.end(), v) >= 6; });
  });
  EXPECT_THAT(shrunk(format_of(kTree), star, has_hub), ::testing::StartsWith("7\n"));
}

TEST(Shrinker, ReachesTheLeastOfEachShape) {
  struct Shrinking {
    std::string spec;
    std::string start;
    std::function<bool(const Numbers&)> fails;
    std::string least;
  };
  const auto has_large = [](const Numbers& c) {
    return std::ranges::any_of(c, [](int64_t v) { return v >= 703; });
  };
  for (const Shrinking& each : std::vector<Shrinking>{
           {"{lines: [n, {repeat: n, lines: [k, 'a[k]']}], vars: {n: {min: 1, max: 9}, k: {min: 0, max: 9}, "
            "a: {min: 0, max: 1e3}}}",
            "3\n2\n5 6\n3\n1 703 2\n0\n\n", has_large, "1\n1\n703\n"},
           {"{lines: [{until: 0, rows: 0..9, either: [1 x y, 2 x]}], vars: {x: {min: 1, max: 1e3}, y: {min: "
            "1, max: 9}}}",
            "2 4\n1 703 9\n2 8\n0\n", has_large, "2 703\n0\n"},
           {"{lines: ['a[1..9]', w], vars: {a: {min: 1, max: 1e9}, w: {from: a}}}",
            "5 99999999 7\n99999999\n", [](const Numbers& c) { return c.back() >= 123456; },
            "123456\n123456\n"},
           {"{lines: [s t], require: [s != t], vars: {s: {min: 1, max: 1e9}, t: {min: 1, max: 1e9}}}",
            "900000 800000\n", [](const Numbers& c) { return c[0] >= 123456 && c[1] >= 123456; },
            "123456 123457\n"},
           {"{lines: [x], vars: {x: {digits: 1..18, signed: true}}}", "-98765432101234\n",
            [](const Numbers& c) { return c[0] <= -3'000'000'000; }, "-3000000000\n"},
           {"{lines: [x], vars: {x: {min: 0, max: 2^64-1}}}", "18446744073709551615\n",
            [](const Numbers& c) { return c[0] < 0; }, "9223372036854775808\n"}}) {
    EXPECT_EQ(shrunk(format_of(each.spec), each.start, on_any_case(each.fails)), each.least);
  }
}

TEST(Shrinker, WhateverTheShapeTheResultValidatesStillFailsAndIsNoLarger) {
  for (const std::string& text : kAllShapes) {
    const Format format = format_of(text);
    for (uint64_t seed = 0; seed < 3; ++seed) {
      const std::optional<Input> input = StressInputs(format, {}, seed).make(format.cases.most == 1 ? 60 : 9);
      if (!input) continue;
      const std::vector<Numbers> start = numbers_in(format, input->text);
      const Numbers& culprit = start.back();
      const Fault fault = on_any_case([&](const Numbers& c) {
        const auto ends_in_multiple = [](const Numbers& numbers) {
          return !numbers.empty() && numbers.back() % 3 == 0;
        };
        return c.size() >= culprit.size() / 2 && ends_in_multiple(c) == ends_in_multiple(culprit);
      });
      const std::vector<Numbers> result = numbers_in(format, shrunk(format, input->text, fault));
      EXPECT_TRUE(fault(result)) << text;
      EXPECT_EQ(result.size(), format.cases.fewest()) << text;
      EXPECT_LE(result[0].size(), culprit.size()) << text;
    }
  }
}

}  // namespace
}  // namespace prejudge::testing
