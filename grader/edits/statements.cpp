// Edits of a statement as a whole.
#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

/// The one that follows it in the same block.
const Statement* next_sibling(const Outline& outline, size_t index) {
  const Statement& statement = outline.statements[index];
  for (const Statement& later : std::span(outline.statements).subspan(index + 1)) {
    if (later.span.begin >= statement.span.end) return later.parent == statement.parent ? &later : nullptr;
  }
  return nullptr;
}

Splice deletion(const Proposals& proposals, const Statement& statement) {
  const Tokens& tokens = proposals.tokens;
  if (!tokens.is_python()) return proposals.over(statement.span, statement.is_sole_body ? ";" : "");
  const Statement* parent = statement.parent ? &proposals.outline.statements[*statement.parent] : nullptr;
  const bool is_only = parent != nullptr && parent->head.end + 1 == statement.span.begin &&
                       parent->span.end == statement.span.end;
  const bool has_own_line = tokens[statement.span.begin].indent && !tokens.is(statement.span.end, {";"});
  return proposals.over(statement.span, has_own_line && !is_only ? "" : "pass");
}

/// Lines that were printed for debugging often come in pairs, or more.
void delete_with_other_prints(Proposals& proposals, const Statement& statement) {
  constexpr size_t kMostPrints = 8;
  const auto lines = [](const std::string& text) { return std::ranges::count(text, '\n'); };
  if (lines(proposals.symptom.actual) <= lines(proposals.symptom.expected)) return;
  std::vector<Splice> deletions{deletion(proposals, statement)};
  for (const Statement& later : std::span(proposals.outline.statements).subspan(proposals.statement + 1)) {
    if (!proposals.outline.prints(later) || deletions.size() == kMostPrints) continue;
    deletions.push_back(deletion(proposals, later));
    proposals.add({deletions.front(), deletions.back()}, cost::kFair);
    proposals.add(deletions, cost::kFair + 0.5);
  }
}

void delete_statement(Proposals& proposals, const Statement& statement) {
  if (proposals.needs_its_assignment(statement.head.begin)) return;
  const bool is_print = proposals.outline.prints(statement);
  proposals.add({deletion(proposals, statement)}, is_print ? cost::kCommon - 0.5 : cost::kFair);
  if (is_print) delete_with_other_prints(proposals, statement);
}

void change_jump(Proposals& proposals, const Statement& jump) {
  const Tokens& tokens = proposals.tokens;
  const bool is_break = tokens.is(jump.head.begin, {"break"});
  proposals.replace({jump.head.begin, jump.head.begin + 1}, is_break ? "continue" : "break", cost::kFair);
  if (is_break && tokens.is_python()) proposals.replace(jump.head, "exit()", cost::kRare);
}

void change_branch(Proposals& proposals, const Statement& branch) {
  const Tokens& tokens = proposals.tokens;
  const size_t keyword = branch.head.begin;
  if (tokens.is(keyword, {"elif"})) return proposals.replace({keyword, keyword + 1}, "if", cost::kFair);
  if (tokens.is(keyword - 1, {"else"}))
    return proposals.replace({keyword - 1, keyword + 1}, "if", cost::kFair);
  if (!tokens.is(branch.span.end, {"else", "elif"}) && tokens.find(branch.span, {"else"}) == branch.span.end)
    proposals.replace({keyword, keyword + 1}, "while", cost::kRare);
  const bool follows_branch = std::ranges::any_of(proposals.outline.statements, [&](const Statement& other) {
    return other.kind == Statement::Kind::kBranch && other.span.end == keyword &&
           other.parent == branch.parent;
  });
  if (follows_branch)
    proposals.replace({keyword, keyword + 1}, tokens.is_python() ? "elif" : "else if", cost::kRare);
}

/// For a branch that has dealt with its case, and runs on into what is meant for the others.
void leave_after(Proposals& proposals, const Statement& statement) {
  const Outline& outline = proposals.outline;
  const Tokens& tokens = proposals.tokens;
  const bool ends_branch = outline.enclosing(proposals.statement, Statement::Kind::kBranch) &&
                           next_sibling(outline, proposals.statement) == nullptr;
  if (!ends_branch) return;
  Strings jumps;
  if (outline.enclosing(proposals.statement, Statement::Kind::kLoop)) jumps = {"continue", "break"};
  if (outline.prints(statement)) jumps.emplace_back(tokens.is_python() ? "exit()" : "return");
  if (outline.prints(statement) && tokens.grammar() == Grammar::kC) jumps.emplace_back("return 0");
  for (const std::string& jump : jumps) {
    if (tokens.is_python()) {
      proposals.wrap(statement.span, "", "; " + jump, cost::kFair + 0.5);
    } else {
      const bool needs_braces = statement.is_sole_body;
      proposals.wrap(statement.span, needs_braces ? "{ " : "",
                     fmt::format(" {};{}", jump, needs_braces ? " }" : ""), cost::kFair + 0.5);
    }
  }
}

/// Moves the last statement of a block out of it, and the first after a block into it.
void change_indent(Proposals& proposals, const Statement& statement) {
  const Tokens& tokens = proposals.tokens;
  const Token& first = tokens[statement.span.begin];
  if (!first.indent) return;
  const auto indent_like = [&](size_t token) {
    const Token& model = tokens[token];
    if (!model.indent) return;
    const std::string indent = tokens.source().substr(model.offset - *model.indent, *model.indent);
    proposals.add({{first.offset - *first.indent, first.offset, indent}}, cost::kFair + 0.5);
  };
  for (const Statement& other : proposals.outline.statements) {
    const bool ends_with_it = other.span.end == statement.span.end && other.span.begin < statement.span.begin;
    if (ends_with_it || other.span.end == statement.span.begin) indent_like(other.span.begin);
  }
}

/// For a variable of C or C++ that starts with whatever was in its place.
void initialise(Proposals& proposals) {
  const Tokens& tokens = proposals.tokens;
  for (const Declared& variable : proposals.outline.variables) {
    if (variable.statement != proposals.statement || variable.has_value ||
        variable.base_family != kNumberFamily)
      continue;
    const size_t end = tokens.find({variable.token, variable.scope.end}, {",", ";"});
    const bool is_array = variable.family != kNumberFamily;
    proposals.wrap({variable.token, end}, "", proposals.spaced("=") + (is_array ? "{0}" : "0"), cost::kFair);
    if (!is_array) proposals.wrap({variable.token, end}, "", proposals.spaced("=") + "1", cost::kRare);
  }
}

}  // namespace

void propose_for_statement(Proposals& proposals) {
  const Tokens& tokens = proposals.tokens;
  const Statement& statement = proposals.outline.statements[proposals.statement];
  if (statement.kind == Statement::Kind::kBranch) change_branch(proposals, statement);
  if (statement.kind == Statement::Kind::kDeclaration && !tokens.is_java()) initialise(proposals);
  if (statement.kind == Statement::Kind::kJump) change_jump(proposals, statement);
  if (statement.kind == Statement::Kind::kOther && statement.is_sole_body && statement.head.empty())
    proposals.replace(statement.span, "", cost::kCommon);  // As in `if (n > 0);`.
  if (statement.kind != Statement::Kind::kPlain && statement.kind != Statement::Kind::kJump &&
      statement.kind != Statement::Kind::kReturn)
    return;
  if (tokens.is_python()) change_indent(proposals, statement);
  if (statement.kind != Statement::Kind::kReturn || !tokens.is_java()) delete_statement(proposals, statement);
  if (statement.kind == Statement::Kind::kPlain) leave_after(proposals, statement);
  const Statement* next = next_sibling(proposals.outline, proposals.statement);
  if (statement.kind == Statement::Kind::kPlain && next != nullptr && next->kind == Statement::Kind::kPlain &&
      !statement.is_sole_body)
    proposals.swap(statement.head, next->head, cost::kRare + 0.5);
}

}  // namespace prejudge::syntax
