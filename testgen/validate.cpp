#include "testgen/validate.h"

#include <deque>

#include "common/text.h"
#include "testgen/input.h"
#include "testgen/structure.h"

namespace prejudge {
namespace {

/// The words of an input, line by line.
class Words {
 public:
  explicit Words(const Content& input) : scanner_(input) {}

  uint64_t line() const { return scanner_.line(); }
  bool at_end() { return ahead_.empty() && scanner_.peek() == Scanner::kEnd; }

  void skip_blank_lines() {
    while (ahead_.empty() && is_space(scanner_.peek())) scanner_.advance();
  }

  /// Empty at the end of the line. A word is cut off after `limit` bytes.
  const std::string& next(uint64_t limit) {
    if (ahead_.empty()) {
      scan(word_, limit);
    } else {
      word_ = std::move(ahead_.front());
      ahead_.pop_front();
    }
    return word_;
  }

  void pass_line_end() {
    if (scanner_.peek() == '\n') scanner_.advance();
  }

  /// Takes the current line if it holds just these words.
  bool take_line(const Strings& words) {
    for (size_t i = 0; i <= words.size(); ++i) {
      scan(ahead_.emplace_back(), kMaxValuesInCase);
      if (ahead_.back() != (i < words.size() ? std::string_view(words[i]) : "")) return false;
    }
    ahead_.clear();
    return true;
  }

 private:
  void scan(std::string& word, uint64_t limit) {
    word.clear();
    while (scanner_.peek() != '\n' && is_space(scanner_.peek())) scanner_.advance();
    for (int c = 0; word.size() <= limit && (c = scanner_.peek()) != Scanner::kEnd && !is_space(c);
         scanner_.advance()) {
      word += static_cast<char>(c);
    }
  }

  Scanner scanner_;
  std::deque<std::string> ahead_;
  std::string word_;
};

std::string excerpt(const std::string& word) {
  return fmt::format("{}{}", word.substr(0, 40), word.size() > 40 ? "..." : "");
}

/// A number as a program would print it: no plus sign, exponent or leading zero.
std::optional<Wide> parse_plain(std::string_view word, int decimals) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  const bool padded = digits.size() > 1 && digits[0] == '0' && digits[1] != '.';
  const auto foreign = [&](char c) { return !is_digit(c) && (c != '.' || decimals == 0); };
  if (padded || word == "-0" || std::any_of(digits.begin(), digits.end(), foreign)) return std::nullopt;
  return parse_scaled(word, decimals);
}

class InputParser : public Visitor {
 public:
  InputParser(const Format& format, const Content& input, const std::function<void(const Case&)>& each)
      : format_(format),
        each_(each),
        words_(input),
        values_(format.variables.size()),
        sums_(values_.size()),
        columns_(values_.size()) {}

  void parse(uint64_t& cases) {
    const uint64_t announced = format_.cases == Format::Cases::kCounted ? read_count() : 1;
    const Strings terminator = split_words(format_.terminator);
    for (;; ++cases) {
      if (format_.max_cases == kUnbounded) {
        if (!may_be_blank(format_.lines[0])) words_.skip_blank_lines();
        if (!terminator.empty() && words_.at_end())
          fail(fmt::format("the input ends without its terminator '{}'", format_.terminator));
        if (terminator.empty() ? cases > 0 && words_.at_end() : words_.take_line(terminator)) break;
      } else if (cases == announced) {
        break;
      }
      case_.clear();
      walk(format_, values_, *this);
      if (each_) each_(case_);
    }
    words_.skip_blank_lines();
    if (!words_.at_end())
      fail(fmt::format("'{}' follows the {}", excerpt(words_.next(64)),
                       terminator.empty() ? "last case" : "terminator"));
  }

  bool begin_line(const Line& /*line*/, uint64_t /*rows*/) {
    row_lines_.clear();
    return true;
  }

  void begin_row(const Line& line) {
    if (!may_be_blank(line)) words_.skip_blank_lines();
    keeps_columns_ = line.graph.any();
    first_in_line_ = line.first;
    row_has_words_ = !is_empty_array(line);
    if (line.repeat) row_lines_.push_back(words_.line());
  }

  bool field(size_t index, uint64_t row) {
    const Variable& variable = format_.variables[index];
    const Range range = variable.range(values_);
    std::vector<int64_t>& column = columns_[index];
    if (row == 0 || variable.length) column.clear();
    if (variable.is_string()) {
      read_string(variable, range, values_[index]);
    } else {
      const bool kept = variable.is_ordered() || (keeps_columns_ && index < first_in_line_ + 2);
      for (uint64_t i = 0, count = variable.count(values_); i < count; ++i) {
        values_[index] = read_number(variable, range, i);
        if (kept) column.push_back(values_[index]);
        if (each_) case_.push_back(values_[index]);
      }
    }
    if (const auto breach = variable.length ? check_order(variable, column) : std::nullopt)
      fail(breach->message);
    if (variable.sum && (sums_[index] += values_[index]) > *variable.sum) {
      fail(fmt::format("the sum of {} over all cases passes its maximum {}", variable.name, *variable.sum));
    }
    return true;
  }

  void end_row() {
    if (!row_has_words_) return;
    if (const std::string& extra = words_.next(64); !extra.empty())
      fail(fmt::format("'{}' is one value too many for this line", excerpt(extra)));
    words_.pass_line_end();
  }

  void end_line(const Line& line) {
    const auto report = [&](const std::optional<Breach>& breach) {
      if (breach)
        throw Violation{row_lines_.empty() ? words_.line() : row_lines_[breach->position], breach->message};
    };
    for (size_t i = line.first; i < line.end && line.repeat; ++i) {
      if (row_lines_.empty()) columns_[i].clear();
      if (!format_.variables[i].length) report(check_order(format_.variables[i], columns_[i]));
    }
    if (line.graph.any())
      report(check_graph(line.graph, format_.vertices(line, values_), columns_[line.first],
                         columns_[line.first + 1]));
  }

 private:
  [[noreturn]] void fail(std::string message) const { throw Violation{words_.line(), std::move(message)}; }

  /// A blank line is the value of a lone string that may be empty.
  bool may_be_blank(const Line& line) const {
    const Variable& first = format_.variables[line.first];
    return first.is_string() && first.hull.low == 0;
  }

  bool is_empty_array(const Line& line) const {
    for (size_t i = line.first; i < line.end; ++i) {
      if (format_.variables[i].count(values_) > 0) return false;
    }
    return true;
  }

  uint64_t read_count() {
    Variable count;
    count.name = "the number of cases";
    count.min = Expression(static_cast<int64_t>(format_.min_cases));
    count.max = Expression(static_cast<int64_t>(format_.max_cases));
    words_.skip_blank_lines();
    const int64_t value = read_number(count, count.range({}), 0);
    end_row();
    return static_cast<uint64_t>(value);
  }

  void check_bounds(const std::string& subject, const Variable& variable, Range range, Wide value) const {
    const auto bound = [&](const Expression& expression) {
      const std::string number = format_scaled(expression.evaluate(values_), variable.decimals);
      return expression.is_constant() ? number : expression.text() + " = " + number;
    };
    if (value < range.low) fail(fmt::format("{} is below its minimum {}", subject, bound(variable.min)));
    if (value > variable.max.evaluate(values_))
      fail(fmt::format("{} is above its maximum {}", subject, bound(variable.max)));
    fail(fmt::format("{} is off its step of {} from {}", subject,
                     format_scaled(variable.step, variable.decimals), bound(variable.min)));
  }

  int64_t read_number(const Variable& variable, Range range, uint64_t element) {
    const std::string& word = words_.next(64);
    const std::optional<Wide> value = parse_plain(word, variable.decimals);
    if (value && range.contains(*value)) return static_cast<int64_t>(*value);
    const std::string name =
        variable.length ? fmt::format("{}[{}]", variable.name, element + 1) : variable.name;
    if (word.empty())
      fail(fmt::format("{} is missing: the {} ends", name, words_.at_end() ? "input" : "line"));
    if (value) check_bounds(name + " = " + word, variable, range, *value);
    fail(fmt::format("{} must be a plain {}, not '{}'", name,
                     variable.decimals > 0 ? "number with at most " +
                                                 counted(static_cast<uint64_t>(variable.decimals), "decimal")
                                           : "whole number",
                     excerpt(word)));
  }

  void read_string(const Variable& variable, Range range, int64_t& length) {
    if (words_.at_end()) fail(variable.name + " is missing: the input ends");
    const std::string& word = words_.next(kMaxValuesInCase);
    length = static_cast<int64_t>(word.size());
    if (!range.contains(length))
      check_bounds(fmt::format("the length of {}, {},", variable.name, length), variable, range, length);
    if (each_) case_.push_back(length);
    for (const char c : word) {
      const size_t index = variable.chars.find(c);
      if (index == std::string::npos)
        fail(fmt::format("{} holds '{}', which is not among its chars", variable.name, c));
      if (each_) case_.push_back(static_cast<int64_t>(index));
    }
  }

  const Format& format_;
  const std::function<void(const Case&)>& each_;
  Words words_;
  Environment values_;
  std::vector<Wide> sums_;
  std::vector<std::vector<int64_t>> columns_;
  std::vector<uint64_t> row_lines_;
  Case case_;
  bool keeps_columns_ = false;
  bool row_has_words_ = true;
  size_t first_in_line_ = 0;
};

}  // namespace

Validation validate(const Format& format, const Content& input,
                    const std::function<void(const Case&)>& each) {
  Validation result;
  try {
    InputParser(format, input, each).parse(result.cases);
  } catch (Violation& violation) {
    result.violation = std::move(violation);
  }
  return result;
}

std::optional<std::vector<Case>> read_cases(const Format& format, const Content& input) {
  std::vector<Case> cases;
  if (validate(format, input, [&](const Case& values) { cases.push_back(values); }).violation)
    return std::nullopt;
  return cases;
}

bool is_legal(const Format& format, const Case& values) {
  std::optional<Input> input = make_input(format, {&values, 1});
  return input && input->cases > 0 && !validate(format, Content(std::move(input->text))).violation;
}

}  // namespace prejudge
