#include "testgen/groups/guided_cases.h"

#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

TEST(GuidedCases, AreLegalWhateverTheProgramsCompare) {
  for (const std::string& yaml : kAllShapes) {
    const Format format = format_of(yaml);
    GuidedCases cases(format, 1);
    Random random(2);
    int made = 0;
    for (uint64_t step = 0; step < 150; ++step) {
      const std::optional<Case> values = cases.next();
      const std::optional<Input> input = values ? make_input(format, {&*values, 1}) : std::nullopt;
      if (!input) continue;
      ++made;
      EXPECT_FALSE(validate(format, Content(input->text)).violation) << yaml << input->text;
      const std::vector<int64_t> numbers = numbers_of(format, *values);
      const Value own = numbers.empty() ? 0 : numbers[random.below(numbers.size())];
      const Value other = Value{random.log_below(kUnbounded / 2)} - 5;
      cases.learn(*values, {{step % 20}, {{step % 7, own, other}, {7 + step % 5, -other, other}}});
    }
    EXPECT_GT(made, 30) << yaml;
  }
}

TEST(GuidedCases, ReachABranchBehindSeveralRareComparisons) {
  const Format format = format_of("{lines: [a b c], vars: {a: 1..1e9, b: 1..1e9, c: 1..1e9}}");
  GuidedCases cases(format, 1);
  size_t deepest = 0;
  for (int step = 0; step < 100; ++step) {
    const std::optional<Case> values = cases.next();
    if (!values) continue;
    const Values numbers = values->values();
    const std::array<Coverage::Comparison, 3> tests{
        {{0, numbers[0], 123456}, {1, numbers[1], 7654321}, {2, numbers[1] + numbers[2], 999999937}}};
    Coverage coverage;
    for (const Coverage::Comparison& test : tests) {
      if (test.left != test.right) {
        coverage.comparisons.push_back(test);
        break;
      }
      coverage.branches.push_back(test.place);
    }
    deepest = std::max(deepest, coverage.branches.size());
    cases.learn(*values, coverage);
  }
  EXPECT_EQ(deepest, 3);
}

}  // namespace
}  // namespace prejudge::testing
