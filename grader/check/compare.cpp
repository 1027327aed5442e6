#include "grader/check/compare.h"

#include <cfloat>
#include <cmath>

#include "common/error.h"
#include "common/text.h"

namespace prejudge {
namespace {

using Result = Comparison::Result;

constexpr uint64_t kContext = 100;
constexpr size_t kLongestPiece = 4096;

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

std::string line_around(const Content& content, uint64_t offset) {
  const uint64_t start = offset - std::min(offset, kContext / 2);
  const std::string window = content.slice(start, 2 * kContext);
  const size_t at = std::min<uint64_t>(offset - start, window.size());
  const size_t begin = at == 0 ? 0 : window.rfind('\n', at - 1) + 1;
  const size_t newline = window.find('\n', at);
  const bool goes_on = newline == std::string::npos && window.size() == 2 * kContext;
  return (begin == 0 && start > 0 ? "..." : "") +
         window.substr(begin, newline == std::string::npos ? newline : newline + 1 - begin) +
         (goes_on ? "..." : "");
}

Comparison differ_at(Result result, const Content& expected, uint64_t expected_offset, const Content& actual,
                     uint64_t actual_offset) {
  Scanner lines(actual);
  while (lines.offset() < actual_offset && lines.peek() != Scanner::kEnd) lines.advance();
  return {result, Difference{lines.line(), line_around(expected, expected_offset),
                             line_around(actual, actual_offset)}};
}

bool skip_spaces(Scanner& scanner) {
  const uint64_t before = scanner.offset();
  while (is_space(scanner.peek())) scanner.advance();
  return scanner.offset() > before;
}

/// Equal once all whitespace is gone, unless that only moved digits between numbers, as in "1 23" and "12 3".
Comparison compare_without_whitespace(const Content& expected, const Content& actual) {
  Scanner left(expected);
  Scanner right(actual);
  std::optional<std::pair<uint64_t, uint64_t>> first_moved;
  std::array<bool, 2> splits_number{};
  for (int previous = 0;; left.advance(), right.advance()) {
    const bool left_gap = skip_spaces(left);
    const bool right_gap = skip_spaces(right);
    if (left.peek() != right.peek())
      return differ_at(Result::kWrong, expected, left.offset(), actual, right.offset());
    if (left_gap != right_gap && is_digit(previous) && is_digit(left.peek())) {
      if (!first_moved) first_moved = {left.offset(), right.offset()};
      splits_number[left_gap ? 0 : 1] = true;
      if (splits_number[0] && splits_number[1])
        return differ_at(Result::kWrong, expected, first_moved->first, actual, first_moved->second);
    }
    previous = left.peek();
    if (previous == Scanner::kEnd) return {};
  }
}

/// The next run of spaces or of other bytes; a very long one comes in pieces.
void read_run(Scanner& scanner, std::string& run) {
  run.clear();
  const bool spaces = is_space(scanner.peek());
  for (int c = 0;
       run.size() < kLongestPiece && (c = scanner.peek()) != Scanner::kEnd && is_space(c) == spaces;
       scanner.advance()) {
    run += static_cast<char>(c);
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
  if (numeric && expected.size() <= 4 && is_among(lower_case(expected), {"nan", "-nan"})) {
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

}  // namespace

Comparison compare_exact(const Content& expected, const Content& actual) {
  const std::optional<uint64_t> offset = find_mismatch(expected, actual);
  if (!offset) return {};
  Comparison loose = compare_without_whitespace(expected, actual);
  return loose.result == Result::kWrong
             ? loose
             : differ_at(Result::kWhitespaceOnly, expected, *offset, actual, *offset);
}

Comparison compare_tokens(const TokenRules& rules, const Content& expected, const Content& actual) {
  if (!rules.absolute && !rules.relative && !find_mismatch(expected, actual)) return {};
  Scanner left(expected);
  Scanner right(actual);
  for (std::string a, b;;) {
    const bool inside_token = a.size() == kLongestPiece;
    if (!rules.exact_spaces && (!inside_token || is_space(left.peek()) == is_space(right.peek()) ||
                                left.peek() == Scanner::kEnd || right.peek() == Scanner::kEnd)) {
      skip_spaces(left);
      skip_spaces(right);
    }
    read_run(left, a);
    read_run(right, b);
    if (!tokens_agree(rules, a, b))
      return differ_at(Result::kWrong, expected, left.offset() - a.size(), actual, right.offset() - b.size());
    if (a.empty()) return {};
  }
}

}  // namespace prejudge
