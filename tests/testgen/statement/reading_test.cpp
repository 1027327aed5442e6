// What is made of a statement's formulas and layouts, and what the samples change.
#include "testgen/statement/reader/reading.h"
#include "testgen/generate/generator.h"
#include "testgen/text/input.h"
#include "testgen/text/validate.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

statement::Reading reading_of(const std::string& input, const Strings& samples = {},
                              const std::string& legend = "") {
  const std::string text =
      legend + "\n\n## Input\n\n" + input + "\n\n## Output\n\nPrint $1 \\le z \\le 3$.\n";
  return statement::read_statement(statement::read_document(text, statement::Medium::kText), samples);
}

/// Of a statement that must be read completely.
std::string bounds_of(const std::string& input, const Strings& samples = {}, const std::string& legend = "") {
  const statement::Reading reading = reading_of(input, samples, legend);
  EXPECT_TRUE(reading.is_complete) << input << ::testing::PrintToString(reading.unread) << reading.lack;
  return reading.input ? summarise(reading.input->format) : "";
}

bool allows(const statement::Reading& reading, const std::string& input) {
  return !validate(reading.input.value().format, Content(input)).violation;
}

constexpr const char* kSizeAndArray =
    "The first line contains $n$ ($1 \\le n \\le 9$). The second line contains $n$ integers $a_i$";

TEST(Reading, DigitsMayComeInGroups) {
  for (const char* number :
       {"200 000", "200\\,000", "200,000", "200{,}000", "2 \\cdot 10^5", "2 \\times 10^{5}", "2e5"})
    EXPECT_EQ(bounds_of(fmt::format("The line contains $n$ ($1 \\le n \\le {}$).", number)), "n in 1..2e5");
}

TEST(Reading, ACommaPartsVariablesOrConditions) {
  EXPECT_EQ(
      bounds_of(
          "The line contains $n$, $m$ and $k$ ($1 \\le n, m \\le 100, 1 \\le k, k \\le n, k-1 \\le m$)."),
      "n in 1..100; m in 1..100; k in 1..n; k-1 <= m");
}

TEST(Reading, ABoundMayComeFromAVariableThatIsReadLater) {
  EXPECT_EQ(bounds_of("The line contains $k$ and $n$ ($0 < k < n \\le 50$)."), "k in 1..49; n in k+1..50");
}

TEST(Reading, LettersSideBySideAreAProductUnlessTheyAreAName) {
  EXPECT_EQ(bounds_of("$N$ $M$ $K$ $MOD$\n\n$1 \\le N, M \\le 9$, $1 \\le K \\le NM$, $2 \\le MOD \\le 7$"),
            "N in 1..9; M in 1..9; K in 1..N*M; MOD in 2..7");
}

TEST(Reading, ANumberThatTheSamplesShowWholeGetsNoDecimals) {
  const statement::Reading reading = reading_of(
      "The line contains two numbers $n$ and $p$ ($1 \\le n \\le 9$, $0 \\le p \\le 1$), "
      "given with two digits after the decimal point.",
      {"3 0.50\n"});
  EXPECT_TRUE(allows(reading, "4 0.25\n"));
  EXPECT_FALSE(allows(reading, "4.50 0.25\n"));
}

TEST(Reading, TheNumberingOfItemsDoesNotBoundACode) {
  const statement::Reading reading = reading_of(
      "The first line contains $n$ ($1 \\le n \\le 9$). The lamps are numbered $1, 2, \\dots, n$. "
      "The next $n$ lines contain two integers $t$ and $a$. If $t = 1$, lamp $a$ goes on.",
      {"3\n1 2\n2 2\n1 1\n"});
  EXPECT_TRUE(allows(reading, "3\n1 3\n2 3\n1 1\n"));
  EXPECT_FALSE(allows(reading, "3\n3 2\n2 2\n1 1\n"));
}

TEST(Reading, OneBoundOnANumberAndAStringIsListedAsUnread) {
  const statement::Reading reading =
      reading_of("The line contains an integer $n$ and a string $s$. $0 \\le n, s \\le 9$.", {"3 ab\n"});
  EXPECT_EQ(reading.unread.size(), 1);
}

TEST(Reading, BarsAreALengthOrAMagnitude) {
  EXPECT_EQ(bounds_of("The line contains binary strings $s$ and $t$ ($2 \\le |s|, |t| \\le 8$)."),
            "s of length 2..8 over '01'; t of length 2..8 over '01'");
  EXPECT_EQ(
      bounds_of(
          "The line contains a binary string $s$ and an integer $x$ ($2 \\le |s| \\le 8$, $|x| \\le 5$)."),
      "s of length 2..8 over '01'; x in -5..5");
}

TEST(Reading, ABoundOnAnIndexBoundsNoValue) {
  EXPECT_EQ(bounds_of(kSizeAndArray + std::string(" ($0 \\le a_i \\le 7$, $1 \\le i \\le n$).")),
            "n in 1..9; a in 0..7");
}

TEST(Reading, AChainOfElementsIsAnOrder) {
  EXPECT_EQ(bounds_of(kSizeAndArray + std::string(" ($1 \\le a_1 < a_2 < \\dots < a_n \\le 99$).")),
            "n in 1..9; a in 1..99, distinct, sorted");
}

TEST(Reading, AnElementMayBeBoundedByItsPlace) {
  const statement::Reading reading =
      reading_of("$N$\n\n$p_2$ $\\dots$ $p_N$\n\n$2 \\le N \\le 9$, $1 \\le p_i < i$");
  EXPECT_TRUE(allows(reading, "3\n1 2\n"));
  EXPECT_FALSE(allows(reading, "3\n2 1\n"));
}

TEST(Reading, ElementsThatDifferWhereTheirIndicesDoAreDistinct) {
  EXPECT_EQ(
      bounds_of(kSizeAndArray + std::string(" ($1 \\le a_i \\le 99$). If $i \\ne j$, then $a_i \\ne a_j$.")),
      "n in 1..9; a in 1..99, distinct");
}

TEST(Reading, BoundsOnDigitsThatStandTogetherAreTheirCharacters) {
  EXPECT_EQ(bounds_of("$N$\n\n$d_1 d_2 \\dots d_N$\n\n$1 \\le N \\le 9$, $1 \\le d_i \\le 4$", {"3\n142\n"}),
            "N in 1..9; d of length N over '1234'");
}

TEST(Reading, ANegationSetsNoRule) {
  const std::string graph =
      "The line contains $n$ and $m$ ($1 \\le n, m \\le 9$). The next $m$ lines contain $u$ and $v$ ($1 \\le "
      "u, v \\le n$). ";
  EXPECT_TRUE(
      allows(reading_of(graph + "The graph may contain self-loops and multiple edges."), "2 2\n1 1\n1 1\n"));
  EXPECT_TRUE(allows(reading_of(graph + "The graph is not necessarily connected."), "3 1\n1 2\n"));
  EXPECT_FALSE(
      allows(reading_of(graph + "The graph contains no self-loops or multiple edges."), "2 1\n1 1\n"));
}

TEST(Reading, APropertyGoesToTheSeriesThatItsNounDescribes) {
  const std::string input =
      kSizeAndArray + std::string(
                          " ($1 \\le a_i \\le 9$), the points. The next $n$ lines contain $l$ and $r$ ($1 "
                          "\\le l \\le r \\le 9$). All points are distinct.");
  EXPECT_EQ(bounds_of(input), "n in 1..9; a in 1..9, distinct; l in 1..9; r in l..9");
}

TEST(Reading, EachKindOfQueryHasItsOwnBounds) {
  const statement::Reading reading = reading_of(
      "The line contains $q$ ($1 \\le q \\le 9$). Then $q$ lines follow.\n\n- `1 x` ($1 \\le x \\le 5$)\n- "
      "`2 x` ($10 \\le x \\le 20$)");
  EXPECT_TRUE(allows(reading, "2\n1 5\n2 10\n"));
  EXPECT_FALSE(allows(reading, "1\n1 10\n"));
}

TEST(Reading, ASumOverCasesBoundsTheWholeInput) {
  const statement::Reading reading = reading_of(
      "The first line contains $t$ ($1 \\le t \\le 9$), the number of test cases. Each test case is a line "
      "with $n$ ($1 \\le n \\le 9$). "
      "It is guaranteed that the sum of $n$ over all test cases does not exceed 10.");
  EXPECT_TRUE(allows(reading, "2\n5\n5\n"));
  EXPECT_FALSE(allows(reading, "2\n5\n6\n"));
}

TEST(Reading, TheSamplesShowWhereLinesBreak) {
  const std::string input = kSizeAndArray + std::string(" ($1 \\le a_i \\le 9$).");
  for (const char* sample : {"2\n3 4\n", "2 3 4\n", "2\n3\n4\n"})
    EXPECT_TRUE(allows(reading_of(input, {sample}), sample));
  EXPECT_FALSE(allows(reading_of(input, {"2\n3\n4\n"}), "2\n3 4\n"));
}

TEST(Reading, TheSamplesShowWhetherCharactersStandApart) {
  const std::string grid =
      "$H$ $W$\n\n$c_{11}$ $\\dots$ $c_{1W}$\n\n:\n\n$c_{H1}$ $\\dots$ $c_{HW}$\n\n$1 \\le H, W \\le 9$. "
      "$c_{ij}$ is `.` or `#`.";
  EXPECT_EQ(bounds_of(grid, {"1 2\n.#\n"}), "H in 1..9; W in 1..9; c of length W over '#.'");
  EXPECT_EQ(bounds_of(grid, {"1 2\n. #\n"}), "H in 1..9; W in 1..9; c of length 1 over '#.'");
}

TEST(Reading, ARuleThatASampleBreaksIsDroppedAndReported) {
  const statement::Reading reading = reading_of(
      kSizeAndArray + std::string(" ($1 \\le a_i \\le 99$). All $a_i$ are distinct."), {"2\n3 3\n"});
  ASSERT_EQ(reading.broken.size(), 1);
  EXPECT_EQ(reading.broken[0].sentence, "All a_i are distinct.");
  EXPECT_FALSE(reading.is_complete);
  EXPECT_EQ(summarise(reading.input.value().format), "n in 1..9; a in 1..99");
}

TEST(Reading, TheSamplesFillWhatTheTextLeavesOpen) {
  const statement::Reading reading = reading_of(kSizeAndArray + std::string("."), {"2\n30 40\n"});
  EXPECT_EQ(summarise(reading.input.value().format), "n in 1..9; a in 30..40");
  EXPECT_THAT(reading.input->guessed, ElementsAre("the least a", "the greatest a"));
  EXPECT_FALSE(reading.is_complete);
}

TEST(Reading, ANumberThatIsAlwaysAStringsLengthStaysSo) {
  const std::string input =
      "The first line contains $n$ ($1 \\le n \\le 9$), the length. The second line contains a binary "
      "string.";
  EXPECT_EQ(bounds_of(input, {"3\n010\n", "1\n1\n"}), "n in 1..9; s of length n over '01'");
}

TEST(Reading, ASentenceThatNoRuleConsumesIsListed) {
  for (const char* promise : {"It is guaranteed that an answer exists.", "The stack never runs empty.",
                              "Some pair adds up to 7.", "$a_1 = 1$"}) {
    const statement::Reading reading =
        reading_of(kSizeAndArray + fmt::format(" ($1 \\le a_i \\le 9$).\n\n{}", promise), {"1\n1\n"});
    EXPECT_THAT(reading.unread, ElementsAre(replace_all(promise, "$", "")));
    EXPECT_FALSE(reading.is_complete);
    EXPECT_EQ(summarise(reading.input.value().format), "n in 1..9; a in 1..9");
  }
}

TEST(Reading, APromiseAmongTheWordsThatDescribeAValueIsListed) {
  EXPECT_EQ(reading_of("The line contains an integer $p$ ($2 \\le p \\le 9$), a power of two.").unread.size(),
            1);
}

TEST(Reading, OfTheLegendOnlyAPromiseIsListed) {
  const std::string legend = "A robot has no wheels. You may assume that it can reach the exit.";
  EXPECT_THAT(reading_of("The line contains $n$ ($1 \\le n \\le 9$).", {}, legend).unread,
              ElementsAre("You may assume that it can reach the exit."));
}

TEST(Reading, WhatTheLegendMentionsHoldsOnlyIfTheSamplesAgree) {
  const std::string input = kSizeAndArray + std::string(" ($1 \\le a_i \\le n$).");
  EXPECT_EQ(bounds_of(input, {"3\n1 1 2\n"}, "Make a permutation."), "n in 1..9; a in 1..n");
  EXPECT_FALSE(allows(reading_of(input, {"3\n1 3 2\n"}, "You have a permutation."), "2\n1 1\n"));
}

TEST(Reading, ALayoutThatTheSamplesDoNotFitGivesNoFormat) {
  const statement::Reading reading =
      reading_of("The line contains two integers $n$ and $m$ ($1 \\le n, m \\le 9$).", {"x\n"});
  EXPECT_FALSE(reading.input);
  EXPECT_THAT(reading.lack, HasSubstr("samples do not fit"));
}

TEST(Reading, WhereOnlyTheBoundsAreUnderstoodTheSamplesGiveTheLayout) {
  const statement::Reading reading = reading_of(
      "See the samples. Here $1 \\le n \\le 500$ and $0 \\le a_i \\le 99$.", {"3\n5 1 4\n", "2\n9 9\n"});
  EXPECT_EQ(summarise(reading.input.value().format), "n in 1..500; a in 0..99");
  EXPECT_THAT(reading.input->guessed, ElementsAre("the layout"));
  EXPECT_FALSE(reading.is_complete);
}

TEST(Reading, EachBoundHasItsSentenceBesideIt) {
  EXPECT_THAT(reading_of("$N$\n\n$1 \\le N \\le 10^{18}$").input.value().yaml,
              HasSubstr("N: {min: 1, max: 1e18}  # 1 ≤ N ≤ 10^18\n"));
}

TEST(Reading, ASentenceStaysAComment) {
  const statement::Reading reading =
      reading_of("The line contains $n$ ($1 \\le n \\le 9$) \x1b[2J \u2028reference: x.");
  EXPECT_THAT(reading.input.value().yaml, AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\nreference"))));
}

TEST(Reading, AChoiceWithinTheStoryAllowsNoOtherAnswer) {
  EXPECT_FALSE(reading_of("$N$", {"1\n"}, "You may choose any box, in any order.").judging.many_answers);
  EXPECT_TRUE(reading_of("$N$", {"1\n"}, "If several boxes will do, print any.").judging.many_answers);
}

TEST(Reading, TheLargestCaseOfATreeWithOrderedEndsIsLegal) {
  const std::string input =
      "$N$\n\n$u_1$ $v_1$\n\n$\\vdots$\n\n$u_{N-1}$ $v_{N-1}$\n\n$2 \\le N \\le 500$, $1 \\le u_i < v_i \\le "
      "N$. The graph is a tree.";
  const statement::Reading reading = reading_of(input);
  const Format& format = reading.input.value().format;
  Random random(1);
  Case values;
  ASSERT_TRUE(Generator(format).generate({.size_cap = 500}, random, values));
  EXPECT_TRUE(allows(reading, make_input(format, {&values, 1}).value().text));
  EXPECT_FALSE(allows(reading, "3\n1 2\n1 2\n"));
}

}  // namespace
}  // namespace prejudge::testing
