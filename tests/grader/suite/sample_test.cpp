// The cases of the sweeps that everybody gets where there is a grade.
#include <numeric>

#include "grader/suite/sweep_budget.h"
#include "testgen/format/read.h"
#include "testgen/groups/plan.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

Values numbers_in(const std::vector<Input>& inputs) {
  Values numbers;
  for (const Input& input : inputs) {
    for (const std::string& word : split_words(input.text)) numbers.push_back(std::stoi(word));
  }
  return numbers;
}

Values sample_of_a_million(uint64_t seed) {
  const Format format = read_format(Yaml::parse("{cases: eof, lines: [n], vars: {n: 0..999999}}", "spec"));
  const auto count_up = [](uint64_t index, Case& values) {
    values = Case::of(Values{static_cast<Value>(index)});
    return Made(true);
  };
  const PlannedTest sweep("all", format, std::make_shared<const CaseSource>(CaseSource{1'000'000, count_up}),
                          seed);
  return numbers_in(sweep.sample(2000, seed).make_whole());
}

TEST(SweepSample, SmallSweepsStayWholeAndTheLargeShareTheRest) {
  EXPECT_EQ(share_of_each_sweep({10'000, 10'000, 500}, 32'000), kUnbounded);
  EXPECT_EQ(share_of_each_sweep({500'000, 2000, 90'000}, 32'000), 15'000U);
}

TEST(SweepSample, HoldsBothEndsAndSpreadsWithoutRepeats) {
  const Values sample = sample_of_a_million(1);
  ASSERT_EQ(sample.size(), 2000U);
  EXPECT_TRUE(sample.front() == 0 && sample.back() == 999'999);
  for (size_t i = 1; i < sample.size(); ++i)
    EXPECT_TRUE(sample[i] > sample[i - 1] && sample[i] - sample[i - 1] < 1200) << i;
}

TEST(SweepSample, FollowsFromTheSeedAlone) {
  EXPECT_TRUE(sample_of_a_million(1) == sample_of_a_million(1));
  EXPECT_FALSE(sample_of_a_million(1) == sample_of_a_million(2));
}

}  // namespace
}  // namespace prejudge::testing
