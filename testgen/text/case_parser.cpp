#include "testgen/text/case_parser.h"

#include "testgen/format/spelling.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

std::string describe_branches(const Format& format, const Either& either) {
  Strings lines;
  for (const Line& branch : either.branches) {
    Strings words;
    for (const Line::Item& item : branch.items) {
      const auto* field = std::get_if<Field>(&item);
      words.push_back(field != nullptr ? format.variables[field->variable].name
                                       : std::get<std::string>(item));
    }
    lines.push_back("'" + join(words, " ") + "'");
  }
  return listed(lines);
}

}  // namespace

void CaseParser::fail(std::string message) const {
  throw Violation{words_.line(), std::move(message)};
}

void CaseParser::fail_missing(const std::string& what) const {
  fail(fmt::format("{} is missing: the {} ends", what, words_.at_end() ? "input" : "line"));
}

void CaseParser::read_case(Case& values) {
  if (!walk_next(values)) throw Violation{last_line_, breach().message};
}

Value CaseParser::read_lone_number(const Variable& variable) {
  begin_line();
  const Value value = read_number(variable, variable.range({}), 0);
  end_line();
  return value;
}

void CaseParser::read_literal_line(const std::string& text) {
  begin_line();
  for (const std::string& word : split_words(text)) pass_literal(word);
  end_line();
}

bool CaseParser::take_terminator(const Strings& terminator, const Block& body) {
  const Words::Place start = words_.place();
  words_.skip(blank_lines_before(format(), body));
  last_line_ = words_.line();
  if (words_.take(terminator)) return true;
  words_.go_back(start);
  return false;
}

bool CaseParser::is_at_end(const Block& body) {
  const Words::Place start = words_.place();
  words_.skip(blank_lines_before(format(), body));
  if (words_.at_end()) return true;
  words_.go_back(start);
  return false;
}

void CaseParser::move_to_value(BlankLines blank_lines) {
  words_.forget();
  if (!line_has_begun_ || format().has_free_layout) words_.skip(blank_lines);
  line_has_begun_ = true;
  last_line_ = words_.line();
  if (!row_has_begun_) row_lines_.back().back() = static_cast<uint32_t>(last_line_);
  row_has_begun_ = true;
}

std::string_view CaseParser::next_word() {
  move_to_value(BlankLines::kSkipped);
  return words_.next();
}

void CaseParser::pass_literal(const std::string& word) {
  if (word.empty()) return;
  const std::string_view found = next_word();
  if (found.empty()) fail_missing("'" + word + "'");
  if (found != word) fail(fmt::format("'{}' must come here, not '{}'", word, excerpt_of(found)));
}

void CaseParser::end_line() {
  // A line without words takes a blank one, if that is there.
  if (words_.at_line_end()) return words_.pass_line_end();

  if (line_has_begun_ && !format().has_free_layout)
    fail(fmt::format("'{}' is one value too many for this line", excerpt_of(words_.next())));
}

std::optional<Value> CaseParser::next_number(const Field& field, Range range, uint64_t element) {
  return read_number(variable_of(field), range, element);
}

Value CaseParser::read_number(const Variable& variable, Range range, uint64_t element) {
  const std::string_view word = next_word();
  const std::optional<Value> value = parse_number(variable.type, word);
  if (value && (range.contains(*value) || variable.source)) return *value;
  const std::string name = name_of(variable, element);
  if (word.empty()) fail_missing(name);
  if (value) fail(describe_out_of_bounds(fmt::format("{} = {}", name, word), variable, *value, values_));
  fail(name + " " + describe_misspelling(variable.type, word));
}

bool CaseParser::next_letters(const Field& field, Range lengths, uint64_t element, Letters& letters) {
  const Variable& variable = variable_of(field);
  const bool follows_a_value = line_has_begun_;
  move_to_value(blank_lines_before(variable.type, lengths));
  if (words_.at_end() && (!follows_a_value || lengths.low > 0)) fail_missing(name_of(variable, element));
  const bool is_text = variable.type.kind == Type::Kind::kText;
  if (is_text && follows_a_value) words_.pass_one_space();
  const std::string_view word = is_text ? words_.rest_of_line() : words_.next();
  if (word.empty() && lengths.low > 0) fail_missing(name_of(variable, element));
  if (!parse_letters(variable.type, word, letters))
    fail(name_of(variable, element) + " " + describe_misspelling(variable.type, word));
  return true;
}

std::optional<Value> CaseParser::next_length(const Field& array, Range lengths) {
  if (!array.length->is_free) return lengths.high;
  const bool follows_a_value = line_has_begun_;
  move_to_value(lengths.low == 0 ? BlankLines::kKept : BlankLines::kSkipped);
  if (words_.at_end() && !follows_a_value) fail_missing(variable_of(array).name);
  const Words::Place start = words_.place();
  Value length = 0;
  while (!words_.next().empty()) ++length;
  words_.go_back(start);
  return length;
}

CaseParser::Fit CaseParser::fit_of(const Line& branch) {
  const std::span<const Line::Item> items = single_words(format(), branch);
  bool has_literal = false;
  bool values_fit = true;
  for (const Line::Item& item : items) {
    if (format().has_free_layout) words_.skip(BlankLines::kSkipped);
    const std::string_view word = words_.next();
    if (const auto* field = std::get_if<Field>(&item)) {
      if (!may_hold(variable_of(*field), word)) values_fit = false;
      continue;
    }
    if (word != std::get<std::string>(item)) return Fit::kNot;
    has_literal = true;
  }
  const bool must_end = items.size() == branch.items.size() && !format().has_free_layout;
  if (values_fit && (!must_end || words_.at_line_end())) return Fit::kWholly;
  return has_literal ? Fit::kByLiterals : Fit::kNot;
}

/// A branch that fits by its literals alone is read too, since it can say best what is wrong.
size_t CaseParser::next_branch(const Either& either) {
  words_.skip(BlankLines::kSkipped);
  const Words::Place start = words_.place();
  std::optional<size_t> nearest;
  for (size_t branch = 0; branch < either.branches.size(); ++branch) {
    const Fit fit = fit_of(either.branches[branch]);
    words_.go_back(start);
    if (fit == Fit::kWholly) return branch;
    if (fit == Fit::kByLiterals && !nearest) nearest = branch;
  }
  if (nearest) return *nearest;
  const std::string branches = describe_branches(format(), either);
  if (words_.at_end()) fail_missing("one of " + branches);
  fail(fmt::format("'{}' is none of {}", excerpt_of(trim(words_.rest_of_line())), branches));
}

bool CaseParser::has_row(const Repeat& repeat, uint64_t row, Range counts) {
  if (!repeat.count.is_free) return row < counts.high;
  if (repeat.terminator.empty()) {
    if (row == 0) return true;
    last_line_ = words_.line();
    if (!words_.at_line_end()) return true;
    if (!repeat.ends_between_cases) words_.pass_line_end();
    return false;
  }
  if (is_at_end(repeat.body))
    fail(fmt::format("the input ends without the terminator '{}'", join(repeat.terminator, " ")));
  return !take_terminator(repeat.terminator, repeat.body);
}

bool CaseParser::begin_rows(const Repeat& /*repeat*/, Range /*counts*/) {
  row_lines_.emplace_back();
  row_has_begun_ = true;
  return true;
}

void CaseParser::begin_row(uint64_t /*row*/) {
  row_lines_.back().push_back(static_cast<uint32_t>(words_.line()));
  row_has_begun_ = false;
}

void CaseParser::end_rows(bool are_legal) {
  const std::optional<size_t>& row = breach().position;
  if (!are_legal && row) throw Violation{row_lines_.back()[*row], breach().message};
  row_lines_.pop_back();
  row_has_begun_ = true;
}

}  // namespace prejudge
