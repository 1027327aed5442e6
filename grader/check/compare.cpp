#include "grader/check/compare.h"

#include <cfloat>
#include <cmath>

namespace prejudge {
namespace {

using Result = Comparison::Result;

/// Beyond this much, a word is compared byte by byte and is no number.
constexpr size_t kLongestHeld = kMiB;
constexpr size_t kLongestShown = 60;

/// The offset of the first byte that differs.
std::optional<uint64_t> find_mismatch(const Content& expected, const Content& actual) {
  Reader left(expected);
  Reader right(actual);
  std::string_view a;
  std::string_view b;
  for (uint64_t offset = 0;;) {
    if (a.empty()) a = left.next();
    if (b.empty()) b = right.next();
    if (a.empty() || b.empty()) return a.empty() && b.empty() ? std::nullopt : std::optional(offset);
    const size_t size = std::min(a.size(), b.size());
    if (a.substr(0, size) != b.substr(0, size))
      return offset +
             static_cast<uint64_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
    a.remove_prefix(size);
    b.remove_prefix(size);
    offset += size;
  }
}

/// An offset in the answer, and one in the output.
struct Offsets {
  uint64_t expected;
  uint64_t actual;
};

Difference difference_at(Offsets offsets, const Content& expected, const Content& actual) {
  return difference_between(line_at(expected, offsets.expected), line_at(actual, offsets.actual));
}

bool skip_spaces(Scanner& scanner) {
  const uint64_t before = scanner.offset();
  while (is_space(scanner.peek())) scanner.advance();
  return scanner.offset() > before;
}

/// Where two texts still differ once all whitespace is gone. Digits that only moved between numbers, as in
/// "1 23" and "12 3", differ too.
std::optional<Offsets> find_mismatch_beyond_whitespace(const Content& expected, const Content& actual) {
  Scanner left(expected);
  Scanner right(actual);
  std::optional<Offsets> first_moved;
  std::array<bool, 2> splits_number{};
  for (int previous = 0;; left.advance(), right.advance()) {
    const Offsets before_gap{left.offset(), right.offset()};
    const bool left_gap = skip_spaces(left);
    const bool right_gap = skip_spaces(right);
    if (left.peek() != right.peek()) {
      // Where a word goes on in one text only, the other's word has ended too soon, on the line before its
      // gap.
      const int without_gap = left_gap ? right.peek() : left.peek();
      const bool word_goes_on = previous != 0 && left_gap != right_gap && without_gap != Scanner::kEnd;
      return word_goes_on ? before_gap : Offsets{left.offset(), right.offset()};
    }
    if (left_gap != right_gap && is_digit(previous) && is_digit(left.peek())) {
      if (!first_moved) first_moved = before_gap;
      splits_number[left_gap ? 0 : 1] = true;
      if (splits_number[0] && splits_number[1]) return first_moved;
    }
    previous = left.peek();
    if (previous == Scanner::kEnd) return std::nullopt;
  }
}

/// Decimal only: strtold would also take nan, inf and hexadecimal.
std::optional<long double> parse_number(const std::string& token) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const long double value = std::strtold(token.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool tokens_agree(const TokenRules& rules, const std::string& expected, const std::string& actual) {
  const bool numeric = rules.absolute || rules.relative;
  if (numeric && !rules.nan_is_word && expected.size() <= 4 &&
      is_among(lower_case(expected), {"nan", "-nan"})) {
    throw JudgeError("the answer holds nan, which no output can be close to");
  }
  if (expected == actual) return true;
  if (const std::optional<long double> wanted = numeric ? parse_number(expected) : std::nullopt) {
    const std::optional<long double> got = parse_number(actual);
    if (!got) return false;
    const long double tolerance =
        std::max<long double>(rules.absolute.value_or(0), rules.relative.value_or(0) * std::fabs(*wanted));
    // Decimal fractions are not exact in binary; the slack keeps a difference of just the tolerance inside.
    const long double slack = 2 * LDBL_EPSILON * std::fabs(*wanted) + 2 * DBL_EPSILON * tolerance;
    return std::fabs(*got - *wanted) <= tolerance + slack;
  }
  return rules.ignore_case && lower_case(expected) == lower_case(actual);
}

/// One of two texts that are compared word by word.
struct WordReader {
  const Content& content;
  Scanner scanner{content};
  /// The start of the current word; empty at the end.
  std::string word;
  uint64_t word_offset = 0;
  /// Where the word before it ended, and on which line; 0 before the first.
  uint64_t previous_end = 0;
  uint64_t previous_line = 0;

  bool is_in_word() { return scanner.peek() != Scanner::kEnd && !is_space(scanner.peek()); }
  bool is_on_new_line() const { return word.empty() || scanner.line() > previous_line; }

  void read_word() {
    word.clear();
    word_offset = scanner.offset();
    for (; word.size() < kLongestHeld && is_in_word(); scanner.advance())
      word += static_cast<char>(scanner.peek());
  }

  void finish_word() {
    previous_end = scanner.offset();
    previous_line = scanner.line();
  }

  ShownLine line_of_word(uint64_t position) const {
    return word.empty() ? ShownLine{previous_line + 1, ""} : line_at(content, word_offset + position);
  }
};

class WordComparison {
 public:
  WordComparison(const TokenRules& rules, const Content& expected, const Content& actual)
      : rules_(rules), left_{expected}, right_{actual} {}

  std::optional<Difference> find_difference() {
    for (;; ++number_) {
      if (!pass_gap())
        return difference_at({left_.scanner.offset(), right_.scanner.offset()}, left_.content,
                             right_.content);
      left_.read_word();
      right_.read_word();
      if (const std::optional<uint64_t> position = compare_words()) return describe(*position);
      if (left_.word.empty()) return std::nullopt;
      if (left_.is_on_new_line() || right_.is_on_new_line())
        lines_match_ = left_.is_on_new_line() && right_.is_on_new_line();
      left_.finish_word();
      right_.finish_word();
    }
  }

 private:
  /// False where the whitespace differs and that counts.
  bool pass_gap() {
    Scanner& left = left_.scanner;
    Scanner& right = right_.scanner;
    if (!rules_.exact_spaces) {
      skip_spaces(left);
      skip_spaces(right);
      return true;
    }
    for (; is_space(left.peek()) && left.peek() == right.peek(); left.advance()) right.advance();
    return !is_space(left.peek()) && !is_space(right.peek());
  }

  bool letters_agree(int a, int b) const {
    return a == b || (rules_.ignore_case && to_lower(static_cast<char>(a)) == to_lower(static_cast<char>(b)));
  }

  /// The position within the words at which they part, unless they agree.
  std::optional<uint64_t> compare_words() {
    const std::string& a = left_.word;
    const std::string& b = right_.word;
    const bool are_whole = !left_.is_in_word() && !right_.is_in_word();
    if (are_whole && tokens_agree(rules_, a, b)) return std::nullopt;
    uint64_t position = 0;
    while (position < std::min(a.size(), b.size()) && letters_agree(a[position], b[position])) ++position;
    if (position < std::max(a.size(), b.size())) return position;
    for (; left_.is_in_word() && right_.is_in_word(); ++position) {
      if (!letters_agree(left_.scanner.peek(), right_.scanner.peek())) return position;
      left_.scanner.advance();
      right_.scanner.advance();
    }
    return left_.is_in_word() || right_.is_in_word() ? std::optional(position) : std::nullopt;
  }

  Difference describe(uint64_t position) const {
    if (rules_.exact_spaces)
      return difference_at({left_.word_offset + position, right_.word_offset + position}, left_.content,
                           right_.content);
    const bool one_moved_on = left_.is_on_new_line() != right_.is_on_new_line();
    const auto shown = [&](const WordReader& side) {
      // Of two lines that began alike, the one that ended first is too short.
      const bool ended_early = lines_match_ && one_moved_on && side.is_on_new_line();
      return ended_early ? line_at(side.content, side.previous_end - 1) : side.line_of_word(position);
    };
    Difference difference = difference_between(shown(left_), shown(right_));
    const bool lines_show_it = !one_moved_on && (lines_match_ || left_.is_on_new_line());
    if (!lines_show_it && !left_.word.empty() && !right_.word.empty())
      difference.words = {number_, left_.word.substr(0, kLongestShown), right_.word.substr(0, kLongestShown)};
    return difference;
  }

  const TokenRules& rules_;
  WordReader left_;
  WordReader right_;
  uint64_t number_ = 1;
  /// Whether the lines of the last words began with the same word.
  bool lines_match_ = true;
};

}  // namespace

Comparison compare_exact(const Content& expected, const Content& actual) {
  const std::optional<uint64_t> offset = find_mismatch(expected, actual);
  if (!offset) return {};
  const Difference first = difference_at({*offset, *offset}, expected, actual);
  const std::optional<Offsets> wrong = find_mismatch_beyond_whitespace(expected, actual);
  if (!wrong) return {.result = Result::kWhitespaceOnly, .difference = first};
  Comparison comparison{.result = Result::kWrong, .difference = first};
  const bool first_is_whitespace = split_words(first.expected) == split_words(first.actual) ||
                                   trim(first.expected).empty() || trim(first.actual).empty();
  const Difference later = difference_at(*wrong, expected, actual);
  if (first_is_whitespace && std::max(later.line, later.expected_line) > first.line)
    comparison.beyond_whitespace = later;
  return comparison;
}

Comparison compare_tokens(const TokenRules& rules, const Content& expected, const Content& actual) {
  const bool looks_for_nan = (rules.absolute || rules.relative) && !rules.nan_is_word;
  if (!looks_for_nan && !find_mismatch(expected, actual)) return {};
  std::optional<Difference> difference = WordComparison(rules, expected, actual).find_difference();
  if (!difference) return {};
  return {.result = Result::kWrong, .difference = std::move(difference)};
}

}  // namespace prejudge
