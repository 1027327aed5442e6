#include "testgen/shrink/shrinker.h"
#include "testgen/stress_inputs.h"
#include "testgen/validate.h"
#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using Fault = std::function<bool(const std::vector<Case>&)>;

Fault on_any_case(const std::function<bool(const Case&)>& fails) {
  return [fails](const std::vector<Case>& cases) { return std::any_of(cases.begin(), cases.end(), fails); };
}

/// Every candidate must validate, or value() throws.
std::string shrunk(const Format& format, const std::vector<Case>& start, const Fault& fault,
                   const std::vector<TestGroup>& groups = {}) {
  Shrinker shrinker(format, groups, start,
                    [&](const Input& input) {
                      return Observation{fault(read_cases(format, Content(input.text)).value())
                                             ? Trial::kFails
                                             : Trial::kPasses};
                    },
                    {});
  shrinker.run();
  return shrinker.smallest().text;
}

TEST(Shrinker, FindsAThresholdExactly) {
  Random random(2);
  for (int trial = 0; trial < 4; ++trial) {
    const auto least = static_cast<int64_t>(1 + random.log_below(1'999'999'999));
    EXPECT_EQ(shrunk(format_of(kAnt), {{1}, {2'000'000'000}, {5}},
                     on_any_case([&](const Case& c) { return c[0] >= least; })),
              fmt::format("{}\n0\n", least));
  }
}

TEST(Shrinker, LowersDependentBoundsTogether) {
  EXPECT_EQ(shrunk(format_of(kSpiral), {{99999, 9'000'000'123}},
                   on_any_case([](const Case& c) { return c[1] > INT32_MAX; })),
            "46341 2147483648\n0 0\n");
}

TEST(Shrinker, FindsTheLeastOfSparseFailuresAmongTheFamilies) {
  const Format format = format_of(kAnt);
  const std::vector<TestGroup> groups =
      read_groups(Yaml::parse("[{for: {k: 1..44721}, case: {N: k*k}}]", "f"), &format, false);
  const Fault odd_squares = on_any_case([](const Case& c) {
    return c[0] > 5'000'000 && c[0] % 2 == 1 &&
           std::pow(std::round(std::sqrt(c[0])), 2) == static_cast<double>(c[0]);
  });
  EXPECT_EQ(shrunk(format, {{int64_t{44001} * 44001}}, odd_squares, groups), "5004169\n0\n");
}

TEST(Shrinker, SearchesTheWholeFamilyThatFoundTheFailure) {
  const Format format = format_of(kAnt);
  const std::vector<TestGroup> groups =
      read_groups(Yaml::parse("[{name: ends, for: {k: 1..44721, d: -2..2}, case: {N: k*k+d}}, {name: turns, "
                              "for: {k: 1..44721}, case: {N: k*k-k+1}}]",
                              "f"),
                  &format, false);
  const Fault far_even_corners = on_any_case([](const Case& c) {
    const auto shell = static_cast<int64_t>(std::ceil(std::sqrt(c[0])));
    return shell > 40'000 && shell % 2 == 0 && c[0] == shell * shell - shell + 1;
  });
  EXPECT_EQ(shrunk(format, {{int64_t{44000} * 44000 - 43999}}, far_even_corners, groups), "1600120003\n0\n");
}

TEST(Shrinker, ACaseThatMustStayLargeIsMadeNearlyAllZerosInFewRuns) {
  const Format format =
      format_of("{lines: [n, 'a[n]'], vars: {n: {min: 1, max: 2e5}, a: {min: -1e9, max: 1e9}}}");
  Case start{3000};
  for (int64_t i = 0; i < start[0]; ++i) start.push_back(1000 + 7 * i);
  uint64_t runs = 0;
  const Fault ignores_the_tail = on_any_case([&](const Case& c) {
    ++runs;
    return c[0] > 1000 && std::any_of(c.begin() + 1001, c.end(), [](int64_t value) { return value != 0; });
  });
  const Strings words = split_words(shrunk(format, {start}, ignores_the_tail));
  EXPECT_EQ(std::tuple(words.front(), std::count(words.begin(), words.end(), "0"), words.back()),
            std::tuple("1001", 1000, "1"));
  EXPECT_LT(runs, 400U);
}

TEST(Shrinker, KeepsJustTheTwoCasesThatStaleStateNeeds) {
  const Fault descends = [](const std::vector<Case>& cases) {
    return !std::is_sorted(cases.begin(), cases.end());
  };
  EXPECT_EQ(shrunk(format_of(kAnt), {{7}, {900}, {5000}, {70000}, {300}, {4}}, descends), "2\n1\n0\n");
}

TEST(Shrinker, RemovesElementsAndVerticesAndKeepsCountsRight) {
  const Fault all_negative =
      on_any_case([](const Case& c) { return *std::max_element(c.begin() + 1, c.end()) < 0; });
  EXPECT_EQ(shrunk(format_of(kArray), {{4, -70, -900, -3000, -12}}, all_negative), "1\n-1\n");
  Case star{60};
  for (int64_t leaf = 1; leaf < 60; ++leaf) star.insert(star.end(), {leaf, 60});
  const Fault has_hub = on_any_case([](const Case& c) {
    return std::any_of(c.begin() + 1, c.end(),
                       [&](int64_t v) { return std::count(c.begin() + 1, c.end(), v) >= 6; });
  });
  EXPECT_THAT(shrunk(format_of(kTree), {star}, has_hub), ::testing::StartsWith("7\n"));
}

TEST(Shrinker, WhateverTheShapeTheResultValidatesStillFailsAndIsNoLarger) {
  for (const std::string& text : kAllShapes) {
    const Format format = format_of(text);
    for (uint64_t seed = 0; seed < 3; ++seed) {
      const std::optional<Input> input = StressInputs(format, {}, seed).make(format.max_cases == 1 ? 60 : 9);
      if (!input) continue;
      const std::vector<Case> start = read_cases(format, Content(input->text)).value();
      const Case& culprit = start.back();
      const Fault fault = on_any_case([&](const Case& c) {
        return c.size() >= culprit.size() / 2 && (c.back() % 3 == 0) == (culprit.back() % 3 == 0);
      });
      const std::vector<Case> result = read_cases(format, Content(shrunk(format, start, fault))).value();
      EXPECT_TRUE(fault(result)) << text;
      EXPECT_EQ(result.size(), std::max<uint64_t>(format.min_cases, 1)) << text;
      EXPECT_LE(result[0].size(), std::max_element(start.begin(), start.end(), is_simpler)->size()) << text;
    }
  }
}

}  // namespace
}  // namespace prejudge::testing
