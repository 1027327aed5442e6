#include "testgen/format/read.h"
#include "testgen/groups/groups.h"
#include "testgen/groups/plan.h"
#include "testgen/text/validate.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

struct Restricted {
  std::string input;
  std::string where;
  /// The start of one of its maximal inputs.
  std::string greatest;
};

const std::string kLongArray =
    "lines: [n, 'a[n]']\nvars: {n: {min: 1, max: 500}, a: {min: -1e9, max: 1e9}}\n";
const std::string kGraph =
    "lines: [n m, {repeat: m, line: u v, graph: [simple, connected]}]\n"
    "vars: {n: {min: 2, max: 300}, m: {min: n-1, max: 900}, u: {min: 1, max: n}, v: {min: 1, max: n}}\n";

// The oracle is the whole format with the condition under `require`, which no restriction touches.
TEST(Restriction, EachTestKeepsTheWholeFormatAndTheConditionAndTheGreatestIsReached) {
  const std::vector<Restricted> examples{
      {kLongArray, "n <= 37", "37\n"},
      {kLongArray, "40 > n and (a >= 0)", "39\n"},
      {kLongArray, "n < 4 and max(a) <= 7 and min(a) >= 7", "3\n7 7 7\n"},
      {kLongArray, "n == 3 or n == 9", "9\n"},
      {kLongArray, "a <= n and a > 0", "500\n500 500"},
      {kGraph, "m == n - 1", "300 299\n"},
      {kGraph, "m <= 50", "51 50\n"},
      {kGraph, "n <= 10", "10 45\n"},
      {"lines: [s]\nvars: {s: {chars: a, length: 1..1e4}}\n", "len(s) <= 5", "aaaaa\n"},
      {"lines: [x]\nvars: {x: {min: 1, max: 9999, step: 2}}\n", "x > 5 and x < 100", "99\n"},
      {"cases: {until: 0}\nlines: [x]\nvars: {x: {min: 1, max: 1e9}}\n", "x <= 77777", "77777\n"},
  };
  for (const Restricted& example : examples) {
    SCOPED_TRACE(example.where);
    const Yaml input = Yaml::parse(example.input, "input");
    const Yaml stated = Yaml::parse(example.input + "require: " + Yaml::quoted(example.where), "input");
    const Format oracle = read_format(stated);
    const Format narrowed = read_format(input, read_restriction(stated.at("require"), read_format(input)));
    bool has_greatest = false;
    for (const TestGroup& group : default_groups(narrowed)) {
      for (const PlannedTest& test : plan_tests(narrowed, group, 1)) {
        for (const Input& made : test.make(0)) {
          ASSERT_FALSE(validate(oracle, Content(made.text)).violation) << made.text;
          has_greatest = has_greatest || made.text.starts_with(example.greatest);
        }
      }
    }
    EXPECT_TRUE(has_greatest);
  }
}

}  // namespace
}  // namespace prejudge::testing
