#include "grader/explain/patterns.h"

#include "testgen/expression/decimal.h"
#include "testgen/expression/range.h"

namespace prejudge {
namespace {

/// A line as its whole numbers, and the text around them.
struct Fields {
  std::string frame;
  std::vector<Wide> numbers;

  explicit Fields(std::string_view line) {
    for (size_t at = 0; at < line.size();) {
      const size_t digits = at + (line[at] == '-' ? 1 : 0);
      size_t end = std::min(line.find_first_not_of("0123456789", digits), line.size());
      const bool has_fraction =
          end > digits && end + 1 < line.size() && line[end] == '.' && is_digit(line[end + 1]);
      if (has_fraction) end = std::min(line.find_first_not_of("0123456789", end + 1), line.size());
      if (end == digits) end = at + 1;
      const std::string_view piece = line.substr(at, end - at);
      const std::optional<Wide> number =
          is_digit(piece.back()) && !has_fraction ? parse_scaled(piece, 0) : std::nullopt;
      if (number) numbers.push_back(*number);
      frame += number ? "\n" : piece;  // No line holds a newline of its own.
      at = end;
    }
  }
};

std::string describe_whitespace(const std::string& expected, const std::string& actual) {
  if (contains(actual, "\r\n") && !contains(expected, "\r"))
    return "the lines end in CR LF, and should end in LF alone";
  if (actual + "\n" == expected)
    return actual.ends_with('\n') ? "a blank line is missing at the end" : "the last line has no newline";
  if (replace_all(actual, " \n", "\n") == expected) return "there is a space at the end of a line";
  if (actual == expected + "\n") return "there is an extra blank line at the end";
  return "only the spaces or blank lines differ";
}

std::string without_whitespace(const std::string& text) {
  return join(split_words(text), "");
}

/// Spaces that part or join numbers change the answer.
bool differ_in_whitespace_only(const std::string& expected, const std::string& actual) {
  return without_whitespace(expected) == without_whitespace(actual) &&
         Fields(expected).numbers == Fields(actual).numbers;
}

/// Only one mark at the end of a word counts as punctuation: elsewhere, as in a grid, marks are the answer.
Strings words_without_punctuation(const std::string& text) {
  Strings words = split_words(text);
  for (std::string& word : words) {
    const char before = word.size() > 1 ? word[word.size() - 2] : ' ';
    if ((is_letter(before) || is_digit(before)) && contains(".,:;!", {&word.back(), 1})) word.pop_back();
  }
  return words;
}

bool is_prompt(std::string_view text) {
  text = trim(text);
  return std::ranges::any_of(text, is_letter) && contains(":?>", text.substr(text.size() - 1));
}

bool starts_with_prompt(std::string_view expected, std::string_view actual) {
  expected = trim(expected);
  actual = trim(actual);
  return !expected.empty() && actual.ends_with(expected) &&
         is_prompt(actual.substr(0, actual.size() - expected.size()));
}

Strings visible_lines(const std::string& text) {
  Strings lines;
  for (const std::string& line : split(text, '\n')) {
    if (!trim(line).empty()) lines.emplace_back(trim(line));
  }
  return lines;
}

/// What is left of `lines` without `wanted`, if those are all there and in order.
std::optional<Strings> lines_besides(const Strings& wanted, const Strings& lines) {
  Strings others;
  size_t found = 0;
  for (const std::string& line : lines) {
    if (found < wanted.size() && line == wanted[found]) {
      ++found;
    } else {
      others.push_back(line);
    }
  }
  return found == wanted.size() ? std::optional(others) : std::nullopt;
}

std::optional<Diagnostic> recognise_line_difference(const Strings& wanted, const Strings& got) {
  if (got.size() < wanted.size() && std::equal(got.begin(), got.end(), wanted.begin())) {
    const size_t missing = wanted.size() - got.size();
    const std::string lines =
        missing == 1 ? "the last line is" : fmt::format("the last {} are", counted(missing, "line"));
    return Diagnostic::cause(code::kMissingLines, lines + " missing: the output stops early");
  }
  std::optional<Strings> extra = lines_besides(wanted, got);
  if (!extra || extra->empty()) return std::nullopt;
  if (std::all_of(extra->begin(), extra->end(), is_prompt))
    return Diagnostic::cause(code::kPrompt, "a prompt is printed: print the answer only");
  if (extra->size() == 1 && std::equal(wanted.begin(), wanted.end(), got.begin()))
    return Diagnostic::cause(code::kExtraLines, "there is an extra last line");
  if (wanted.empty()) return std::nullopt;
  constexpr size_t kLongestQuoted = 40;
  for (std::string& line : *extra)
    line = fmt::format("'{}{}'", line.substr(0, kLongestQuoted), line.size() > kLongestQuoted ? "..." : "");
  return Diagnostic::cause(code::kExtraLines,
                           fmt::format("the expected lines are all there, with {} extra: {}",
                                       with_commas(extra->size()), listed(*extra, 3)));
}

/// Of one line. Nothing if its numbers are wrong in no single way.
std::optional<NumberPattern> find_pattern(const std::vector<Wide>& wanted, const std::vector<Wide>& got) {
  std::vector<size_t> wrong;
  std::set<Wide> offsets;
  for (size_t i = 0; i < got.size(); ++i) {
    if (got[i] == wanted[i]) continue;
    if (magnitude(got[i]) > INT64_MAX / 2 || magnitude(wanted[i]) > INT64_MAX / 2) return std::nullopt;
    wrong.push_back(i);
    offsets.insert(got[i] - wanted[i]);
  }
  if (wrong.size() == 2 && got[wrong[0]] == wanted[wrong[1]] && got[wrong[1]] == wanted[wrong[0]])
    return NumberPattern{.swapped = {wrong[0], wrong[1]}};
  if (offsets.size() != 1) return std::nullopt;
  return NumberPattern{.offset = static_cast<int64_t>(*offsets.begin())};
}

}  // namespace

std::optional<Diagnostic> recognise_text_difference(const std::string& expected, const std::string& actual) {
  if (expected == actual) return std::nullopt;
  if (differ_in_whitespace_only(expected, actual))
    return Diagnostic::cause(code::kWhitespace, describe_whitespace(expected, actual));
  if (trim(actual).empty()) return Diagnostic::cause(code::kNoOutput, "the solution printed nothing");
  if (split_words(lower_case(expected)) == split_words(lower_case(actual)))
    return Diagnostic::cause(code::kLetterCase, "only the letter case differs");
  if (words_without_punctuation(expected) == words_without_punctuation(actual))
    return Diagnostic::cause(code::kPunctuation, "only the punctuation differs");
  if (starts_with_prompt(expected, actual))
    return Diagnostic::cause(code::kPrompt,
                             "there is text before the answer, such as a prompt: print the answer only");
  return recognise_line_difference(visible_lines(expected), visible_lines(actual));
}

Diagnostic NumberPattern::as_cause() const {
  if (offset == 0) {
    return Diagnostic::cause(
        code::kSwappedFields,
        fmt::format("fields {} and {} are swapped, on every failing input that was tried", swapped.first + 1,
                    swapped.second + 1));
  }
  return Diagnostic::cause(
      code::kConstantOffset,
      fmt::format("every wrong number is off by {} (too {}), on every failing input that was tried",
                  std::abs(offset), offset > 0 ? "large" : "small"));
}

std::optional<NumberDifference> recognise_number_difference(const std::string& expected,
                                                            const std::string& actual) {
  const Strings wanted_lines = visible_lines(expected);
  const Strings got_lines = visible_lines(actual);
  if (wanted_lines.size() != got_lines.size()) return std::nullopt;
  std::optional<NumberDifference> found;
  for (size_t line = 0; line < wanted_lines.size(); ++line) {
    if (wanted_lines[line] == got_lines[line]) continue;
    const Fields wanted(wanted_lines[line]);
    const Fields got(got_lines[line]);
    if (wanted.frame != got.frame) return std::nullopt;
    const std::optional<NumberPattern> pattern = find_pattern(wanted.numbers, got.numbers);
    if (!pattern || (found && found->pattern != *pattern)) return std::nullopt;
    if (!found) found = {*pattern};
    found->lines.insert(wanted_lines[line]);
  }
  return found;
}

}  // namespace prejudge
