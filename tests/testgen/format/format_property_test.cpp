// Over random formats: whatever is generated, enumerated or shrunk is valid, and reads back as the same
// values.
#include "common/hash.h"
#include "testgen/enumerate/domain.h"
#include "testgen/generate/extremes.h"
#include "testgen/generate/sources.h"
#include "testgen/groups/groups.h"
#include "testgen/groups/plan.h"
#include "testgen/groups/stress_inputs.h"
#include "testgen/shrink/shrinker.h"
#include "tests/support/formats.h"
#include "tests/support/random_formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr uint64_t kFormatsPerSeed = 40;

class RandomFormats : public ::testing::TestWithParam<uint64_t> {
 protected:
  /// Its cases. Printing them again must give the same text.
  static std::vector<Case> read_back(const Format& format, const Input& input) {
    std::vector<Case> cases;
    const Validation validation =
        validate(format, Content(input.text), [&](const Case& values) { cases.push_back(values); });
    if (validation.violation) throw std::logic_error(describe(*validation.violation) + "\n" + input.text);
    if (cases.size() != input.cases || make_input(format, cases).value().text != input.text)
      throw std::logic_error("this reads back as something else:\n" + input.text);
    return cases;
  }

  /// Those that can stand in an input.
  static std::vector<Case> generate(const Format& format, uint64_t seed) {
    std::vector<Case> cases;
    for (const CaseSource& source :
         {small_cases(format, {}, 10, seed), styled_cases(format, {}, 10, seed),
          tricky_cases(format, {}, 6, seed), styled_cases(format, {.kind = CaseKind::kEdge}, 20, seed),
          cases_in_styles(format, extreme_styles(format, {}), 12, seed)}) {
      for (uint64_t i = 0; i < source.size; ++i) {
        Case values;
        const std::optional<Input> input =
            source.make(i, values) ? make_input(format, {&values, 1}) : std::nullopt;
        if (!input || input->cases == 0) continue;
        if (read_back(format, *input)[0] != values)
          throw std::logic_error("this holds other values:\n" + input->text);
        cases.push_back(values);
      }
    }
    return cases;
  }

  static void check_suites(const Format& format, uint64_t seed) {
    for (TestGroup& group : default_groups(format)) {
      group.count = std::min<uint64_t>(group.count, 4);
      for (const Input& input : plan_tests(format, group, seed)[0].make(0)) read_back(format, input);
    }
    const StressInputs inputs(format, {}, seed, {7, 1000});
    for (uint64_t run = 0; run < 6; ++run) {
      if (const std::optional<Input> input = inputs.make(format.cases.most == 1 ? 63 + run : run))
        read_back(format, *input);
    }
  }

  /// The fault is in about half of the cases that are not much smaller, with no order to it.
  static void check_shrinking(const Format& format, const Case& start) {
    constexpr int kMostRuns = 150;
    struct Enough {};
    const auto fails = [&](const Case& values) {
      return values == start ||
             (3 * values.size() > start.size() && hash64(values.bytes(0, values.end().offset), 0) % 2 == 0);
    };
    int runs = 0;
    const auto oracle = [&](const Input& input) {
      if (++runs > kMostRuns) throw Enough();
      return Observation{std::ranges::any_of(read_back(format, input), fails) ? Trial::kFails
                                                                              : Trial::kPasses};
    };
    Shrinker shrinker(format, {}, {start}, oracle, {});
    try {
      shrinker.run();
    } catch (const Enough&) {
      EXPECT_GT(runs, kMostRuns);
    }
    const Case smallest = read_back(format, shrinker.smallest())[0];
    EXPECT_TRUE(fails(smallest) && !is_simpler(start, smallest));
  }

  /// Whether the domain is small. It then holds each case once, and all that were generated.
  static bool check_domain(const Format& format, const std::vector<Case>& generated) {
    const std::optional<std::vector<Case>> domain = list_small_domain(format, 3000);
    if (!domain) return false;
    const std::set<Case> distinct(domain->begin(), domain->end());
    EXPECT_EQ(distinct.size(), domain->size());
    for (const Case& values : generated)
      EXPECT_TRUE(distinct.contains(values)) << make_input(format, {&values, 1})->text;
    return true;
  }
};
INSTANTIATE_TEST_SUITE_P(Property, RandomFormats, ::testing::Range<uint64_t>(0, 8));

TEST_P(RandomFormats, WhatIsMadeIsValidAndReadsBack) {
  uint64_t workable = 0;
  uint64_t enumerated = 0;
  for (uint64_t i = 0; i < kFormatsPerSeed; ++i) {
    Random random(GetParam() + 100 * ::testing::GTEST_FLAG(random_seed), i);
    const std::string text = random_format(random);
    SCOPED_TRACE(text);
    std::optional<Format> format;
    try {
      format = format_of(text);
    } catch (const UsageError& error) {
      EXPECT_THAT(error.what(),
                  ::testing::ContainsRegex(
                      "no case (satisfies|meets)|impossible range|must be the same|may be empty"));
      continue;
    }
    try {
      const std::vector<Case> cases = generate(*format, i);
      if (cases.empty()) continue;
      ++workable;
      check_suites(*format, i);
      check_shrinking(*format, cases.back());
      enumerated += check_domain(*format, cases) ? 1 : 0;
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what();
    }
  }
  EXPECT_GT(workable, kFormatsPerSeed * 3 / 4);
  EXPECT_GT(enumerated, 0U);
}

}  // namespace
}  // namespace prejudge::testing
