#include "grader/fix/trace.h"

#include <charconv>

namespace prejudge {
namespace {

constexpr std::string_view kMark = "@trace";

/// Python's trace names lines, and the others' name statements.
std::multimap<size_t, size_t> statements_by_number(const syntax::Outline& outline) {
  std::multimap<size_t, size_t> statements;
  for (size_t index = 0; index < outline.statements.size(); ++index) {
    const syntax::Statement& statement = outline.statements[index];
    if (!outline.tokens.is_python()) statements.emplace(index, index);
    if (!outline.tokens.is_python() || !statement.is_traced) continue;
    const uint64_t last = outline.tokens[statement.head.end - 1].line;
    for (uint64_t line = outline.line_of(index); line <= last; ++line) statements.emplace(line, index);
  }
  return statements;
}

}  // namespace

Trace read_trace(const syntax::Outline& outline, std::string_view stderr_text) {
  const std::multimap<size_t, size_t> statements = statements_by_number(outline);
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
    for (auto [each, end] = statements.equal_range(number); each != end; ++each) {
      const size_t statement = each->second;
      period.insert(statement);
      if (seen.insert(statement).second) trace.order.push_back(statement);
    }
  }
  return trace;
}

}  // namespace prejudge
