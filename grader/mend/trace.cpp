#include "grader/mend/trace.h"

#include <charconv>

namespace prejudge {
namespace {

constexpr std::string_view kMark = "@trace";

std::vector<size_t> statements_for(const syntax::Outline& outline, size_t number) {
  if (!outline.tokens.is_python())
    return number < outline.statements.size() ? std::vector{number} : std::vector<size_t>();
  std::vector<size_t> on_line;
  for (size_t index = 0; index < outline.statements.size(); ++index) {
    const syntax::Statement& statement = outline.statements[index];
    const bool spans_line =
        outline.line_of(index) <= number && number <= outline.tokens[statement.head.end - 1].line;
    if (statement.is_traced && spans_line) on_line.push_back(index);
  }
  return on_line;
}

}  // namespace

Trace read_trace(const syntax::Outline& outline, std::string_view stderr_text) {
  Trace trace;
  std::set<size_t> seen;
  std::set<size_t> period;
  size_t periods = 0;
  for (size_t at = stderr_text.find(kMark); at != std::string_view::npos;
       at = stderr_text.find(kMark, at + 1)) {
    const std::string_view rest = stderr_text.substr(at + kMark.size());
    if (rest.starts_with(';')) {
      // The first period holds the program's start.
      if (++periods > 1) trace.late = period;
      period.clear();
    }
    size_t number = 0;
    if (std::from_chars(rest.data(), rest.data() + rest.size(), number).ec != std::errc()) continue;
    for (const size_t statement : statements_for(outline, number)) {
      period.insert(statement);
      if (seen.insert(statement).second) trace.order.push_back(statement);
    }
  }
  return trace;
}

}  // namespace prejudge
