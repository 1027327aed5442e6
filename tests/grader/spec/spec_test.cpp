#include <cmath>

#include "grader/setup/resolve.h"
#include "grader/spec/load.h"
#include "testgen/groups/plan.h"
#include "testgen/text/validate.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Spec : public Scratch {
 protected:
  ProblemSpec load(const std::string& text) const {
    return read_problem(path(write("p/problem.yaml", text)));
  }
  std::string error(const std::string& text) const {
    return refusal([&] { plan_as_given(load(text), Purpose::kJudge, {}); });
  }
  std::string input_error(const std::string& lines, const std::string& vars) const {
    return error(fmt::format("version: 1\ninput:\n  lines: [{}]\n  vars: {{{}}}\n", lines, vars));
  }
};

TEST_F(Spec, HasTheDocumentedDefaults) {
  const ProblemSpec plain = read_problem(path(doubling_problem()));
  EXPECT_EQ(plain.limits.time, 2s);
  EXPECT_EQ(plain.limits.memory, 256 * kMiB);
  EXPECT_TRUE(plain.checker.tokens);
  EXPECT_FALSE(read_problem(path(doubling_problem("judge: UVa\n"))).checker.tokens);
}

TEST_F(Spec, ErrorsCarryTheirPlaceAndCause) {
  EXPECT_THAT(error("version: 1\nlimits: {time: fast}\n"),
              HasSubstr("problem.yaml:2:16: 'fast' is not a duration"));
  EXPECT_THAT(error("version: 2\nnovelty: 1\n"), HasSubstr(":1:10: this prejudge reads version 1 only"));
  EXPECT_THAT(error("title: x\n"), HasSubstr("missing key 'version'"));
  EXPECT_THAT(error("version: 1\nreference: gone.py\n"), HasSubstr(":2:12: there is no file"));
  EXPECT_THAT(error("version: 1\nchecker: token\n"), HasSubstr("did you mean 'tokens'?"));
  EXPECT_THAT(error("version: 1\n"), HasSubstr("holds no tests"));
  EXPECT_THAT(error("version: 1\n#" + std::string(2 * kMiB, 'x')), HasSubstr("larger than the limit"));
}

TEST_F(Spec, RefusesImpossibleAndAbsurdFormats) {
  EXPECT_THAT(input_error("n", "n: {min: 5, max: 4}"), HasSubstr(":4:13: impossible range"));
  EXPECT_THAT(input_error("n", "n: {min: 1, max: 1,000}"), HasSubstr("write 1000"));
  EXPECT_THAT(input_error("n m", "n: {min: 1, max: m}, m: {min: 1, max: 2}"),
              HasSubstr("'m' is not a whole number that is known"));
  EXPECT_THAT(input_error("n m", "n: {min: 1, max: 1e10}, m: {min: 1, max: n*n}"), HasSubstr("overflow"));
  EXPECT_THAT(input_error("n, 'a[n]'", "n: {min: 1, max: 1e12}, a: {min: 0, max: 1}"),
              HasSubstr("the limit is 50,000,000"));
  EXPECT_THAT(input_error("n, {repeat: n, line: 'a[n]'}", "n: {min: 1, max: 1e5}, a: {min: 0, max: 1}"),
              HasSubstr("the limit is 50,000,000"));
  EXPECT_THAT(input_error("'a[5]'", "a: {min: 1, max: 4, distinct: true}"), HasSubstr("no case satisfies"));
  EXPECT_THAT(input_error("n", "n: {min: 1, max: 4}, k: {min: 1, max: 4}"), HasSubstr("'k' is on no line"));
  EXPECT_THAT(error("version: 1\ninput: {lines: [n], vars: {n: {min: 1, max: 9}}}\ntests: [{random: 1e7}]"),
              HasSubstr("more than 100,000 inputs"));
}

TEST_F(Spec, InputsThatOnceBrokeAParserAreRefusedCleanly) {
  const std::vector<fs::path> files = list_folder(in_checkout("tests/fuzz/found"));
  EXPECT_FALSE(files.empty());
  for (const fs::path& file : files) EXPECT_THAT(error(read_file(file)), HasSubstr("problem.yaml:")) << file;
}

/// The sum over the cases of the square root of their last number.
double root_steps(const std::vector<Case>& cases) {
  double steps = 0;
  for (const Case& values : cases) steps += std::sqrt(static_cast<double>(values.values().back()));
  return steps;
}

TEST_F(Spec, TimedUvaTestsLeaveRoomForSquareRootSolutionsOnASlowMachine) {
  // Python takes up to 0.4 us a step on a 2 GHz core, so this is a fifth of the limit.
  constexpr double kMostSteps = 1'500'000;
  for (const char* id : {"10161", "10920"}) {
    const ProblemSpec problem = read_problem(shipped(id));
    double heaviest = 0;
    for (const TestGroup& group : problem.groups) {
      if (!group.timed) continue;
      for (const PlannedTest& test : plan_tests(problem.format.value(), group, 1)) {
        for (const Input& input : test.make_whole()) {
          const double steps = root_steps(read_cases(problem.format.value(), Content(input.text)).value());
          EXPECT_LE(steps, kMostSteps) << id << " " << test.name();
          heaviest = std::max(heaviest, steps);
        }
      }
    }
    EXPECT_GT(heaviest, kMostSteps / 2) << id << " no longer tells a walk of N steps from a solution";
  }
}

TEST_F(Spec, ARangeInVarsIsItsMinAndMax) {
  const Format format =
      load("version: 1\ninput: {lines: [n k], vars: {n: -5..1e2, k: n..2*100}}").format.value();
  EXPECT_EQ(summarise(format), "n in -5..1e2; k in n..2*100");
}

TEST_F(Spec, AFaultInARangeIsShownAtItsPlace) {
  EXPECT_THAT(input_error("n", "n: 9..1"), HasSubstr("impossible range"));
}

}  // namespace
}  // namespace prejudge::testing
