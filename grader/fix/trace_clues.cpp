#include "common/cancel.h"
#include "grader/fix/trace.h"

namespace prejudge {
namespace {

using syntax::Declared;
using syntax::Outline;
using syntax::Span;
using syntax::Statement;
using syntax::Tokens;

/// The innermost loop that is, or is around, each of `statements`, which are in one function.
std::optional<size_t> loop_around_all(const Outline& outline, const std::vector<size_t>& statements) {
  std::optional<size_t> loop = statements[0];
  for (; loop; loop = outline.statements[*loop].parent) {
    const Statement& candidate = outline.statements[*loop];
    if (candidate.kind == Statement::Kind::kFunction) return std::nullopt;
    const auto is_within = [&](size_t statement) {
      // Python passes a loop's line in every round. In the other languages that is a new start of the loop.
      if (statement == *loop) return outline.tokens.is_python();
      return candidate.span.holds(outline.statements[statement].head.begin);
    };
    if (candidate.kind == Statement::Kind::kLoop && std::ranges::all_of(statements, is_within)) break;
  }
  return loop;
}

/// Whether the name at `token` is read whenever its statement runs.
bool is_plain_read(const Tokens& tokens, Span head, size_t token) {
  if (tokens.has({head.begin, token}, {"&&", "||", "?", "and", "or", "sizeof"})) return false;
  size_t next = token + 1;
  while (tokens.is(next, {"["})) next = tokens.after(next);
  if (tokens.is(next, {"="}) || tokens.is(token - 1, {"&", ">>"}) || tokens.is(token - 2, {"&"}))
    return false;
  return tokens.is(token - 1,
                   {"++", "--", "<", "<=", ">", ">=", "==", "!=", "+", "-", "*", "/", "%", "return"}) ||
         tokens.is(next, {"++", "--", "+=", "-=", "*=", "/=", "<", "<=", ">", ">=", "==", "!=", "+", "-", "*",
                          "/", "%"});
}

/// Of a `for`, the step is left out: it runs after the body.
Span first_part_of(const Tokens& tokens, const Statement& statement) {
  if (!tokens.is(statement.head.begin, {"for"})) return statement.head;
  const std::vector<Span> clauses = tokens.split({statement.head.begin + 2, statement.head.end - 1}, {";"});
  return clauses.size() == 3 ? Span{clauses[0].begin, clauses[1].end} : statement.head;
}

/// The token, if the first use of `variable` is a read.
std::optional<size_t> find_first_read(const Outline& outline, const Trace& trace, const Declared& variable) {
  const Tokens& tokens = outline.tokens;
  const bool is_array = variable.family != variable.base_family;
  for (const size_t index : trace.order) {
    const Statement& statement = outline.statements[index];
    std::vector<size_t> mentions;
    for (size_t i = statement.head.begin; i < statement.head.end; ++i) {
      // A macro may do anything to its arguments, and to what it names itself.
      const syntax::Macro* macro = variable.scope.holds(i) ? tokens.find_macro(i) : nullptr;
      if (macro != nullptr && tokens.has(macro->body, {variable.name})) return std::nullopt;
      if (i != variable.token && tokens.word(i) == variable.name && outline.find_variable(i) == &variable)
        mentions.push_back(i);
    }
    if (mentions.empty()) continue;
    const Span first_part = first_part_of(tokens, statement);
    const auto is_read = [&](size_t token) {
      return first_part.holds(token) && is_array == tokens.is(token + 1, {"["}) &&
             is_plain_read(tokens, first_part, token);
    };
    // In `sum = sum + 1`, the write comes last.
    const bool is_assigned = mentions.size() > 1 && mentions[0] == statement.head.begin && !is_array &&
                             tokens.is(mentions[0] + 1, {"="}) &&
                             tokens.find(statement.head, {","}) == statement.head.end;
    const size_t first = mentions[is_assigned ? 1 : 0];
    const bool has_bodies = statement.parts.empty();
    const bool is_macro = tokens.find_macro(statement.head.begin) != nullptr;
    return is_read(first) && !has_bodies && !is_macro ? std::optional(first) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Diagnostic> find_spinning_loop(const Outline& outline, const Trace& trace) {
  std::map<std::optional<size_t>, std::vector<size_t>> by_function;
  for (const size_t statement : trace.late)
    by_function[outline.enclosing(statement, Statement::Kind::kFunction)].push_back(statement);
  std::set<size_t> loops;
  for (const auto& [function, statements] : by_function) {
    if (const std::optional<size_t> loop = loop_around_all(outline, statements)) loops.insert(*loop);
  }
  // One that started later is in a function that the first one calls.
  const auto first =
      std::ranges::find_if(trace.order, [&](size_t statement) { return loops.contains(statement); });
  if (first == trace.order.end()) return std::nullopt;
  return Diagnostic::cause(code::kSpinningLoop,
                           "the run spins in this loop, and had not left it when it was stopped",
                           outline.line_of(*first));
}

std::optional<Diagnostic> find_uninitialised_read(const Outline& outline, const Trace& trace) {
  if (outline.tokens.grammar() != syntax::Grammar::kC) return std::nullopt;
  for (const Declared& variable : outline.variables) {
    throw_if_cancelled();
    if (variable.has_value || variable.base_family != syntax::kNumberFamily) continue;
    const std::optional<size_t> read = find_first_read(outline, trace, variable);
    if (!read) continue;
    return Diagnostic::cause(
        code::kUninitialisedRead,
        fmt::format("'{}' is read here before it has a value: line {} declares it without one", variable.name,
                    outline.tokens[variable.token].line),
        outline.tokens[*read].line);
  }
  return std::nullopt;
}

}  // namespace prejudge
