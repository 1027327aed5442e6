#include "testgen/text/validate.h"

#include "testgen/format/spelling.h"
#include "testgen/text/case_parser.h"

namespace prejudge {
namespace {

/// Reads what lies around and between the cases. It throws a Violation.
class InputParser {
 public:
  InputParser(const Format& format, const Content& input)
      : format_(format),
        framing_(format.cases),
        words_(input, format.has_free_layout),
        parser_(format, words_) {}

  void parse(uint64_t& cases, const std::function<void(const Case&)>& each) {
    if (framing_.kind == Framing::Kind::kCounted) read_count();
    Case values;
    for (; has_case(cases); ++cases) {
      const uint64_t read_before = words_.bytes_read();
      read_lines(cases == 0 ? framing_.before : framing_.between);
      if (framing_.kind == Framing::Kind::kUntilTerminator &&
          parser_.take_terminator(framing_.terminator, format_.body))
        parser_.fail("the terminator comes where a case must");
      parser_.read_case(values);
      if (framing_.most == kUnbounded && words_.bytes_read() == read_before)
        parser_.fail("no case starts here");
      if (each) each(values);
    }
    read_lines(framing_.after);
    words_.skip(BlankLines::kSkipped);
    if (words_.at_end()) return;
    std::string last = framing_.terminator.empty() ? "last case" : "terminator";
    if (!framing_.after.empty()) last = "last line";
    parser_.fail(fmt::format("'{}' follows the {}", excerpt_of(words_.next()), last));
  }

 private:
  void read_count() {
    const Variable count{
        .name = "the number of cases", .min = Expression(framing_.least), .max = Expression(framing_.most)};
    announced_ = static_cast<uint64_t>(parser_.read_lone_number(count));
  }

  void read_lines(const Strings& lines) {
    for (const std::string& line : lines) parser_.read_literal_line(line);
  }

  bool has_case(uint64_t cases) {
    if (framing_.kind == Framing::Kind::kUntilEof) return cases == 0 || !is_only_the_ending_left();
    if (framing_.kind != Framing::Kind::kUntilTerminator) return cases < announced_;
    if (parser_.is_at_end(format_.body))
      parser_.fail(fmt::format("the input ends without its terminator '{}'", join(framing_.terminator, " ")));
    return !parser_.take_terminator(framing_.terminator, format_.body);
  }

  bool is_only_the_ending_left() {
    if (parser_.is_at_end(format_.body)) return true;
    if (framing_.after.empty()) return false;
    const Words::Place start = words_.place();
    bool is_ending = true;
    for (const std::string& line : framing_.after) {
      if (!line.empty()) words_.skip(BlankLines::kSkipped);
      const bool is_taken = words_.take(split_words(line));
      if (!is_taken && !line.empty()) is_ending = false;
    }
    is_ending = is_ending && parser_.is_at_end(format_.body);
    words_.go_back(start);
    return is_ending;
  }

  const Format& format_;
  const Framing& framing_;
  Words words_;
  CaseParser parser_;
  uint64_t announced_ = 1;
};

}  // namespace

Validation validate(const Format& format, const Content& input,
                    const std::function<void(const Case&)>& each) {
  Validation result;
  try {
    InputParser(format, input).parse(result.cases, each);
  } catch (Violation& violation) {
    result.violation = std::move(violation);
  }
  return result;
}

std::optional<std::vector<Case>> read_cases(const Format& format, const Content& input) {
  std::vector<Case> cases;
  const Validation validation = validate(format, input, [&](const Case& values) { cases.push_back(values); });
  if (validation.violation) return std::nullopt;
  return cases;
}

}  // namespace prejudge
