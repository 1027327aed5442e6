// Whatever two outputs differ in, the lines that are shown really are the first that differ.
#include <cmath>

#include "grader/check/compare.h"
#include "testgen/generate/random.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

constexpr uint64_t kTrials = 3000;
const Strings kWords{"5", "50", "5.0", "5.04", "-5", "a", "A", "ab", "b", "0", "1", "11"};
const Strings kGaps{" ", " ", " ", "\n", "\n", "\n", "  ", " \n", "\n\n", "\t", "\r\n"};

/// Absent for `exact`.
const std::vector<std::optional<TokenRules>> kCheckers{
    std::nullopt,
    TokenRules{},
    TokenRules{.ignore_case = true},
    TokenRules{.exact_spaces = true},
    TokenRules{.absolute = 0.05},
    TokenRules{.ignore_case = true, .exact_spaces = true, .relative = 0.01, .nan_is_word = true}};

std::string any_of(const Strings& choices, Random& random) {
  return choices[random.below(choices.size())];
}

std::pair<std::string, std::string> make_similar_texts(Random& random) {
  std::string expected;
  for (uint64_t words = random.below(9); words > 0; --words)
    expected += any_of(kWords, random) + any_of(kGaps, random);
  std::string actual = expected;
  for (uint64_t edits = 1 + random.below(3); edits > 0; --edits) {
    const std::string inserted = random.one_in(3) ? "" : any_of(random.one_in(2) ? kWords : kGaps, random);
    actual.replace(random.below(actual.size() + 1), random.below(random.one_in(8) ? 99 : 3), inserted);
  }
  if (random.one_in(2)) std::swap(expected, actual);
  return {expected, actual};
}

/// With its newline; empty past the end.
std::string line_of(const std::string& text, uint64_t number) {
  size_t start = 0;
  for (; number > 1 && start < text.size(); --number)
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  const size_t end = text.find('\n', start);
  return text.substr(start, end == std::string::npos ? end : end + 1 - start);
}

bool words_agree(const TokenRules& rules, const std::string& expected, const std::string& actual) {
  char* rest = nullptr;
  const double wanted = std::strtod(expected.c_str(), &rest);
  if (*rest != '\0' || (!rules.absolute && !rules.relative))
    return rules.ignore_case ? lower_case(expected) == lower_case(actual) : expected == actual;
  const double got = std::strtod(actual.c_str(), &rest);
  const double tolerance =
      std::max(rules.absolute.value_or(0), rules.relative.value_or(0) * std::abs(wanted));
  return *rest == '\0' && std::abs(got - wanted) <= tolerance + 1e-9;
}

/// How many words the two texts begin with that agree, if not all of them do.
std::optional<size_t> count_agreeing(const TokenRules& rules, const std::string& expected,
                                     const std::string& actual) {
  const Strings wanted = split_words(expected);
  const Strings got = split_words(actual);
  size_t count = 0;
  while (count < std::min(wanted.size(), got.size()) && words_agree(rules, wanted[count], got[count]))
    ++count;
  return count == wanted.size() && count == got.size() ? std::nullopt : std::optional(count);
}

std::string spaces_of(const std::string& line) {
  std::string shape;
  for (const char c : line) {
    if (is_space(c) || shape.empty() || shape.back() != 'w') shape += is_space(c) ? c : 'w';
  }
  return shape;
}

/// For the checkers to which every line end counts.
std::optional<uint64_t> first_differing_line(const std::optional<TokenRules>& rules,
                                             const std::string& expected, const std::string& actual) {
  for (uint64_t number = 1;; ++number) {
    const std::string wanted = line_of(expected, number);
    const std::string got = line_of(actual, number);
    if (wanted.empty() && got.empty()) return std::nullopt;
    if (rules ? spaces_of(wanted) != spaces_of(got) || count_agreeing(*rules, wanted, got) : wanted != got)
      return number;
  }
}

/// The shown line holds the first word that differs, or ends right where that word should have come.
void expect_line_at_word(const std::string& text, size_t agreeing, uint64_t number,
                         const std::string& shown) {
  size_t before = 0;
  for (uint64_t line = 1; line < number; ++line) before += split_words(line_of(text, line)).size();
  if (shown.empty()) {
    EXPECT_EQ(split_words(text).size(), agreeing) << "the text is said to have ended";
    return;
  }
  EXPECT_EQ(shown, line_of(text, number));
  EXPECT_LE(before, agreeing);
  EXPECT_GE(before + split_words(shown).size(), agreeing);
}

void expect_word_difference(const TokenRules& rules, const std::string& expected, const std::string& actual,
                            const Difference& shown) {
  const size_t agreeing = count_agreeing(rules, expected, actual).value();
  expect_line_at_word(expected, agreeing, shown.expected_line, shown.expected);
  expect_line_at_word(actual, agreeing, shown.line, shown.actual);
  if (shown.words) {
    EXPECT_EQ(std::tuple(shown.words->number, shown.words->expected, shown.words->actual),
              std::tuple(agreeing + 1, split_words(expected).at(agreeing), split_words(actual).at(agreeing)));
  } else {
    EXPECT_TRUE(count_agreeing(rules, shown.expected, shown.actual))
        << "the two lines must be seen to differ";
  }
}

TEST(Difference, TheLinesShownAreTheFirstThatDifferUnderEveryChecker) {
  std::vector<uint64_t> rejected(kCheckers.size());
  for (uint64_t trial = 0; trial < kTrials * kCheckers.size() && !HasFailure(); ++trial) {
    Random random(10, trial);
    const auto [expected, actual] = make_similar_texts(random);
    const std::optional<TokenRules>& rules = kCheckers[trial % kCheckers.size()];
    SCOPED_TRACE(::testing::PrintToString(std::tuple(trial % kCheckers.size(), expected, actual)));
    const Comparison comparison = rules ? compare_tokens(*rules, Content(expected), Content(actual))
                                        : compare_exact(Content(expected), Content(actual));
    const bool lines_count = !rules || rules->exact_spaces;
    const std::optional<uint64_t> line = first_differing_line(rules, expected, actual);
    const bool differs =
        lines_count ? line.has_value() : count_agreeing(*rules, expected, actual).has_value();
    ASSERT_EQ(comparison.result != Comparison::Result::kAccepted, differs);
    if (!differs) continue;
    ++rejected[trial % kCheckers.size()];
    const Difference& shown = comparison.difference.value();
    if (!lines_count) {
      expect_word_difference(*rules, expected, actual, shown);
      continue;
    }
    EXPECT_EQ(std::tuple(shown.line, shown.expected, shown.actual),
              std::tuple(*line, line_of(expected, *line), line_of(actual, *line)));
    if (const std::optional<Difference>& later = comparison.beyond_whitespace) {
      EXPECT_EQ(later->expected, line_of(expected, later->expected_line));
      EXPECT_EQ(later->actual, line_of(actual, later->line));
    }
  }
  EXPECT_THAT(rejected, ::testing::Each(::testing::Gt(kTrials / 2)));
}

TEST(Difference, OfALongLineThePartThatDiffersIsShown) {
  for (uint64_t trial = 0; trial < 40; ++trial) {
    Random random(11, trial);
    // Also past the size of a block, and of a word that is held whole.
    const std::string run(trial < 2 ? kMiB + 9 : random.below(70'000), 'x');
    const Content expected("same\n" + run + "L" + std::string(999, 'y') + "\n");
    const Content actual("same\n" + run + "R" + std::string(999, 'y') + "\n");
    const Difference shown =
        (trial % 2 == 0 ? compare_exact(expected, actual) : compare_tokens({}, expected, actual))
            .difference.value();
    EXPECT_EQ(shown.line, 2U);
    EXPECT_THAT(shown.expected,
                AllOf(HasSubstr("Ly"), ::testing::EndsWith("..."), ::testing::SizeIs(::testing::Lt(210))));
    EXPECT_EQ(shown.actual, replace_all(shown.expected, "L", "R"));
  }
}

TEST(Difference, ComesWithTheLinesAroundIt) {
  const Content expected(std::string("1\n2\n3\n5\n6\n"));
  const Content actual(std::string("1\n2\n3\n50\n6\n7\n8\n"));
  Strings rows;
  for (const LinePair& pair :
       lines_around(compare_exact(expected, actual).difference.value(), expected, actual))
    rows.push_back(
        fmt::format("{}: {} {}", pair.line, pair.expected.value_or("-"), pair.actual.value_or("-")));
  EXPECT_THAT(rows, ElementsAre("2: 2 2", "3: 3 3", "4: 5 50", "5: 6 6", "6: - 7"));
}

}  // namespace
}  // namespace prejudge::testing
