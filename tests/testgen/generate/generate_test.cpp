#include <bit>

#include "testgen/groups/groups.h"
#include "testgen/groups/one_input.h"
#include "testgen/groups/plan.h"
#include "testgen/groups/stress_inputs.h"
#include "testgen/text/validate.h"
#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

void expect_valid(const Format& format, const Input& input) {
  const Validation validation = validate(format, Content(input.text));
  ASSERT_FALSE(validation.violation) << describe(validation.violation.value()) << "\n"
                                     << input.text.substr(0, 300);
  ASSERT_EQ(validation.cases, input.cases);
}

std::vector<Case> cases_of(const Format& format, CaseKind kind, std::optional<uint64_t> count,
                           uint64_t seed) {
  const CaseSource source = make_kind_source(format, {}, kind, count, seed);
  std::vector<Case> cases(source.size);
  for (uint64_t i = 0; i < source.size; ++i) EXPECT_TRUE(source.make(i, cases[i]));
  return cases;
}

class EveryShape : public ::testing::TestWithParam<size_t> {
 protected:
  const Format format_ = format_of(kAllShapes[GetParam()]);
};
INSTANTIATE_TEST_SUITE_P(Generate, EveryShape, ::testing::Range<size_t>(0, kAllShapes.size()));

TEST_P(EveryShape, TheDefaultSuiteValidates) {
  for (const TestGroup& group : default_groups(format_)) {
    uint64_t cases = 0;
    for (const PlannedTest& test : plan_tests(format_, group, 7)) {
      for (size_t part = 0; part < test.parts(); ++part) {
        for (const Input& input : test.make(part)) {
          expect_valid(format_, input);
          cases += input.cases;
        }
      }
    }
    EXPECT_EQ(cases > 0, group.count > 0) << group.name;
  }
}

TEST_P(EveryShape, StressInputsValidate) {
  const StressInputs inputs(format_, {}, 3);
  int made = 0;
  for (uint64_t run = 0; run < 200; run += run < 20 ? 1 : 23) {
    if (const std::optional<Input> input = inputs.make(run)) {
      expect_valid(format_, *input);
      ++made;
    }
  }
  EXPECT_GT(made, 20);
}

TEST_P(EveryShape, EachKindGivesExactlyTheCasesAskedFor) {
  const uint64_t count = std::min<uint64_t>(format_.cases.most, 9);
  for (const CaseKind kind : {CaseKind::kRandom, CaseKind::kEdge, CaseKind::kMax}) {
    for (uint64_t seed = 0; seed < 10; ++seed) {
      const Input input = make_input(format_, cases_of(format_, kind, count, seed)).value();
      expect_valid(format_, input);
      EXPECT_EQ(input.cases, count);
    }
  }
}

TEST(Generate, RandomReachesEveryMagnitudeAndEdgeEveryTypeBoundary) {
  std::set<uint64_t> widths;
  for (const Case& values : cases_of(format_of(kAnt), CaseKind::kRandom, 2000, 1))
    widths.insert(std::bit_width(static_cast<uint64_t>(values.values()[0])));
  EXPECT_EQ(widths.size(), 31U);
  const std::vector<Case> edges = cases_of(format_of(kSpiral), CaseKind::kEdge, std::nullopt, 1);
  for (const Values& wanted : std::vector<Values>{
           {1, 1}, {99999, 9999800001}, {99999, (1 << 24) + 1}, {46341, 2147483648}, {65537, 4294967296}}) {
    EXPECT_THAT(edges, ::testing::Contains(Case::of(wanted)));
  }
}

TEST(Generate, MaxIncludesPathsStarsAndExtremeArrays) {
  const Format tree = format_of(kTree);
  std::set<int64_t> greatest_degrees;
  for (uint64_t seed = 1; seed < 6; ++seed) {
    const auto values = numbers_of(tree, cases_of(tree, CaseKind::kMax, 1, seed)[0]);
    int64_t greatest = 0;
    for (int64_t vertex = 1; vertex <= 200; ++vertex)
      greatest = std::max(greatest, std::count(values.begin() + 1, values.end(), vertex));
    greatest_degrees.insert(greatest);
  }
  EXPECT_THAT(greatest_degrees, ::testing::IsSupersetOf({2, 199}));
  const Format array = format_of(kArray);
  const auto heaviest = numbers_of(array, cases_of(array, CaseKind::kMax, 1, 1)[0]);
  EXPECT_EQ(std::count(heaviest.begin(), heaviest.end(), 1'000'000'000), 300);
}

TEST(Generate, AFamilyMayUseTheIndexOfARowOrAnElement) {
  const Format format = format_of(R"({lines: [n, 'a[n]', {repeat: n, index: i, line: u v, graph: connected}],
      vars: {n: 1..9, a: {min: 0, max: 99, index: j}, u: 1..n, v: 1..n}})");
  const Yaml tests = Yaml::parse("[{case: {n: 3, a: j*j, u: i, v: i%n+1}}]", "f");
  const std::vector<TestGroup> groups = read_groups(tests, &format, false);
  EXPECT_EQ(plan_tests(format, groups[0], 1)[0].make(0)[0].text, "3\n1 4 9\n1 2\n2 3\n3 1\n");
  EXPECT_THROW(read_groups(Yaml::parse("[{case: {n: i}}]", "f"), &format, false), UsageError);
}

TEST(Generate, TheDefaultSuiteCanFollowOwnTestsAndKeepsMinCases) {
  const auto names = [](const std::string& input) {
    const Format format = format_of(input);
    return mapped(read_groups(Yaml::parse("[{name: mine, random: 1}, default]", "f"), &format, false),
                  &TestGroup::name);
  };
  Strings expected = mapped(default_groups(format_of(kAnt)), &TestGroup::name);
  expected.insert(expected.begin(), "mine");
  EXPECT_EQ(names(kAnt), expected);
  EXPECT_EQ(std::erase(expected, "no-cases"), 1U);
  EXPECT_EQ(names(replace_all(kAnt, "lines:", "min_cases: 1, lines:")), expected);
}

TEST(Generate, ASweepsPartsHoldEachCaseOnceAndItsCoreHoldsBothEnds) {
  const Format format = format_of(kAnt);
  const std::vector<TestGroup> groups =
      read_groups(Yaml::parse("[{for: {n: 1..30000}, case: {N: n}, timed: false}]", "f"), &format, false);
  const PlannedTest sweep = plan_tests(format, groups[0], 1)[0];
  std::multiset<int64_t> seen;
  for (size_t part = 0; part < sweep.parts(); ++part) {
    validate(format, Content(sweep.make(part)[0].text),
             [&](const Case& values) { seen.insert(numbers_of(format, values)[0]); });
    if (part == 0) {
      EXPECT_TRUE(seen.size() == 400 && seen.contains(1) && seen.contains(30000));
    }
  }
  EXPECT_EQ(seen.size(), 30000U);
  EXPECT_EQ(std::set(seen.begin(), seen.end()).size(), 30000U);
}

TEST(Generate, ASweepsThinCoreAndItsRestMakeUpItsCore) {
  const Format format = format_of(kAnt);
  const std::vector<TestGroup> groups =
      read_groups(Yaml::parse("[{for: {n: 1..30000}, case: {N: n}, timed: false}]", "f"), &format, false);
  const PlannedTest sweep = plan_tests(format, groups[0], 1)[0];
  const auto cases_of = [&](size_t part) {
    return read_cases(format, Content(sweep.make(part)[0].text)).value();
  };
  const std::vector<Case> core = cases_of(0);
  std::vector<Case> halves = cases_of(PlannedTest::kThinCore);
  EXPECT_TRUE(halves.size() < core.size() / 3 && halves.front() == core.front() &&
              halves.back() == core.back());
  std::ranges::copy(cases_of(PlannedTest::kRestOfCore), std::back_inserter(halves));
  EXPECT_TRUE(std::ranges::is_permutation(halves, core));
}

}  // namespace
}  // namespace prejudge::testing
