// The formats beyond a guess, and the bounds that a user sets.
#include "testgen/infer/widen.h"

#include "testgen/infer/input_text.h"
#include "testgen/infer/where.h"
#include "testgen/text/validate.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr size_t kNever = SIZE_MAX;

std::vector<Example> as_examples(const Strings& samples) {
  return mapped(samples, [](const std::string& sample) { return Example{Content(sample)}; });
}

bool allows_input(const Format& format, const std::string& input) {
  return !validate(format, Content(input)).violation;
}

/// 0 for an input within the guess, and else the number of the first wider format that allows it.
size_t distance_of(const std::string& input, const Strings& samples, const Mentions& mentions = {}) {
  if (allows_input(guess_format(as_examples(samples)).value().format, input)) return 0;
  const std::vector<WiderGuess> wider = widen_guess(as_examples(samples), mentions);
  for (size_t i = 0; i < wider.size(); ++i) {
    if (allows_input(wider[i].format, input)) return i + 1;
  }
  return kNever;
}

auto is_beyond() {
  return AllOf(::testing::Gt(0U), ::testing::Ne(kNever));
}

TEST(Widen, GoesNearestFirst) {
  const Strings samples{"13\n", "27\n", "45\n"};
  const Strings outward{"15\n", "14\n", "1\n", "100\n", "0\n", "777\n"};
  for (size_t i = 0; i < outward.size(); ++i)
    EXPECT_EQ(distance_of(outward[i], samples, {.numbers = {777}}), i) << outward[i];
}

TEST(Widen, TakesNoModulusForABound) {
  EXPECT_EQ(distance_of("5000\n", {"13\n", "28\n"}, {.numbers = {998'244'353}}), kNever);
}

TEST(Widen, TakesTheSpareRoomOfAnArrayForNoValue) {
  EXPECT_THAT(distance_of("1000\n", {"13\n", "28\n"}, {.numbers = {1005}}), is_beyond());
  EXPECT_EQ(distance_of("1001\n", {"13\n", "28\n"}, {.numbers = {1005}}), kNever);
}

TEST(Widen, AnArrayGetsNoZeroWhereASampleShowsItsOne) {
  EXPECT_THAT(distance_of("1\n0\n", {"3\n40 20 35\n", "2\n12 12\n"}), is_beyond());
  EXPECT_EQ(distance_of("1\n0\n", {"3\n40 1 35\n", "2\n12 12\n"}), kNever);
}

TEST(Widen, StopsAtABoundThatASampleShows) {
  EXPECT_EQ(distance_of("201\n", {"13\n", "200\n"}, {.numbers = {205}}), kNever);
}

TEST(Widen, DropsAnOrderThatFewValuesKept) {
  const Strings samples{"3\n10 20 35\n", "4\n12 15 17 90\n"};
  EXPECT_THAT(distance_of("2\n20 10\n", samples), is_beyond());
  EXPECT_THAT(distance_of("2\n20 20\n", samples), is_beyond());
}

TEST(Widen, KeepsAnOrderThatManyValuesKept) {
  const Strings samples{"8\n10 20 35 36 40 41 55 60\n", "9\n12 15 17 17 30 44 45 70 90\n"};
  EXPECT_EQ(distance_of("2\n20 10\n", samples), kNever);
}

TEST(Widen, KeepsCountsAndIndices) {
  const Strings samples{"4 2\n17 19 18 17\n", "5 4\n19 19 17 18 17\n", "3 1\n18 17 19\n"};
  EXPECT_THAT(distance_of("6 6\n1 2 3 4 5 6\n", samples), is_beyond());
  EXPECT_EQ(distance_of("2 3\n17 17\n", samples), kNever);
  EXPECT_EQ(distance_of("2 0\n17 17\n", samples), kNever);
  EXPECT_EQ(distance_of("3 1\n17 17\n", samples), kNever);
}

TEST(Widen, KeepsATreeATree) {
  const Strings samples{"4\n1 2\n3 2\n2 4\n", "5\n2 1\n1 3\n3 4\n5 3\n", "2\n1 2\n"};
  EXPECT_THAT(distance_of("7\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n", samples), is_beyond());
  EXPECT_EQ(distance_of("4\n1 2\n2 3\n3 1\n", samples), kNever);
}

TEST(Widen, AddsNoKindOfQuery) {
  const Strings samples{"9 4\n1 700\n2 80\n3 80\n1 5\n", "8 3\n3 31\n2 700\n1 31\n"};
  EXPECT_EQ(distance_of("9 4\n3 80\n1 5\n1 6\n1 7\n", samples), 0U);
  EXPECT_EQ(distance_of("9 4\n4 80\n1 5\n1 6\n1 7\n", samples), kNever);
}

TEST(Widen, KeepsAPermutation) {
  EXPECT_EQ(distance_of("2\n1 1\n", {"4\n2 4 1 3\n", "3\n3 1 2\n"}), kNever);
}

TEST(Widen, CompletesAnAlphabetButNotAPairOfMarks) {
  EXPECT_THAT(distance_of("zz\n", {"hello\n", "world\n", "cat\n"}), is_beyond());
  EXPECT_EQ(distance_of("oz\n", {"ooxx\n", "xoxxo\n", "xxo\n"}), kNever);
}

TEST(Widen, TakesCharactersAndWordsFromTheSources) {
  EXPECT_THAT(distance_of("o?\n", {"ooxx\n", "xoxxo\n", "xxo\n"}, {.texts = {"?"}}), is_beyond());
  EXPECT_THAT(distance_of("Sun\n", {"Mon\n", "Fri\n"}, {.texts = {"Fri", "Mon", "Sun"}}), is_beyond());
}

TEST(Widen, AnAdmittedInputCostsOnlyTheRulesThatItBreaks) {
  const Format format =
      guess_admitting(as_examples({"3\n10 20 35\n", "2\n12 90\n"}), Content("2\n30 20\n")).value();
  EXPECT_TRUE(allows_input(format, "2\n11 10\n"));
  EXPECT_FALSE(allows_input(format, "2\n2 1\n"));
  EXPECT_FALSE(allows_input(format, "2\n10 10\n"));
}

TEST(Widen, NamesEveryBrokenRule) {
  const std::vector<Example> examples = as_examples({"40 20\n", "31 60\n", "50 51\n"});
  const Format guess = guess_format(examples).value().format;
  const Format wider = guess_admitting(examples, Content("1 99\n")).value();
  EXPECT_THAT(rules_broken(guess, wider, Content("1 99\n")),
              ElementsAre(HasSubstr("x = 1"), HasSubstr("y = 99")));
  EXPECT_THAT(rules_broken(guess, wider, Content("40 40\n")), IsEmpty());
}

std::string guessed_spec(const std::string& lines, const std::string& vars, const std::string& more = "") {
  return fmt::format("input:\n  inferred: true\n  lines: {}\n  vars: {}\n{}", lines, vars, more);
}

Format bounded(const std::string& spec, const Strings& where) {
  return infer::read_input(apply_where(spec, where));
}

TEST(Where, ReadsPowersAndStatesTheBounds) {
  const Format format =
      bounded(guessed_spec("[n, 'a[n]']", "{n: 1..5, a: 3..9}"), {"n=2..2e5", "a=-10^9..10^9"});
  EXPECT_EQ(summarise(format), "n in 2..200000; a in -1000000000..1000000000");
  EXPECT_TRUE(format.is_inferred && format.has_stated_bounds);
}

TEST(Where, AnIndexFollowsItsSize) {
  const std::string spec = guessed_spec("[n k, 'a[n]']", "{n: 1..5, k: {min: 1, max: 'min(3, n)'}, a: 1..9}");
  EXPECT_EQ(summarise(bounded(spec, {"n=1..1000"})), "n in 1..1000; k in 1..n; a in 1..9");
}

TEST(Where, AnIntervalStaysOne) {
  const std::string spec = guessed_spec("[l r]", "{l: 1..50, r: {min: l, max: 60}}");
  EXPECT_EQ(summarise(bounded(spec, {"l=1..1000"})), "l in 1..1000; r in l..1000");
  EXPECT_EQ(summarise(bounded(spec, {"r=1..10"})), "l in 1..10; r in max(1, l)..10");
}

TEST(Where, AnAccidentGivesWay) {
  const std::string spec = guessed_spec("[n k]", "{n: 1..5, k: {min: 1, max: n, step: 2}}");
  EXPECT_EQ(summarise(bounded(spec, {"k=0..100"})), "n in 1..5; k in 0..100");
}

TEST(Where, TheSidesOfAGridAreSetApart) {
  const std::string spec =
      guessed_spec("[n m, {repeat: n, line: 'a[m]'}]", "{n: 1..3, m: {min: n, max: 5}, a: 1..9}");
  EXPECT_EQ(summarise(bounded(spec, {"n=1..1e5"})), "n in 1..100000; m in 1..5; a in 1..9");
}

TEST(Where, DistinctValuesGetRoom) {
  const std::string spec = guessed_spec("[n, 'a[n]']", "{n: 1..5, a: {min: 1, max: 9, distinct: true}}");
  EXPECT_EQ(bounded(spec, {"n=1..1000"}).heaviest_case, 1001U);
}

TEST(Where, SetsLengthsAndTheNumberOfCases) {
  const std::string spec =
      guessed_spec("[s, 'a[1..3]']", "{s: {chars: ab, length: 1..4}, a: 1..9}", "  cases: {count: 1..2}\n");
  const Format format = bounded(spec, {"s=1..50", "len(a)=1..20", "cases=1..7"});
  EXPECT_EQ(format.variables[0].extent.high, 50);
  EXPECT_EQ(free_counts(format).at(0).count->extent.high, 20);
  EXPECT_EQ(format.cases.most, 7U);
}

TEST(Where, AStatementsOtherBoundsAndCommentsStay) {
  const std::string spec =
      "input:\n  inferred: true\n  bounds: stated\n  lines:\n  - N K\n  vars:\n    N: 1..100  # first\n"
      "    K: {min: 1, max: 'min(10, N)'}  # second\n  sum: {N: 100}\n";
  EXPECT_THAT(apply_where(spec, {"N=1..500"}), HasSubstr("K: {min: 1, max: 'min(10, N)'}  # second\n"));
  EXPECT_EQ(bounded(spec, {"N=1..500"}).variables[0].sum, 500);
}

TEST(Where, AnUnknownNameGetsTheList) {
  const std::string spec = guessed_spec("[n k]", "{n: 1..5, k: 1..5}");
  EXPECT_THAT(refusal([&] { apply_where(spec, {"N=1..9"}); }), HasSubstr("n, k"));
}

TEST(Where, RefusesWhatItCannotSet) {
  const std::string spec = guessed_spec("[n, 'p[n]']", "{n: 1..5, p: {permutation: true}}");
  for (const char* where : {"n", "n=9..1", "n=one..2", "p=1..9", "len(p)=1..9", "n=1..1e12"})
    EXPECT_THAT(refusal([&] { apply_where(spec, {where}); }), HasSubstr("--where")) << where;
}

}  // namespace
}  // namespace prejudge::testing
