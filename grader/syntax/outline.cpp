#include "grader/syntax/outline.h"

namespace prejudge::syntax {

Outline::Outline(std::string source, Grammar grammar) : tokens(std::move(source), grammar) {
  if (tokens.is_python()) {
    read_python(*this);
  } else {
    read_braces(*this);
  }
}

bool Outline::prints(const Statement& statement) const {
  return statement.kind == Statement::Kind::kPlain &&
         tokens.has(statement.head, {"print", "println", "printf", "puts", "putchar", "cout"});
}

std::span<const size_t> Outline::variables_named(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? std::span<const size_t>() : found->second;
}

void Outline::declare(Declared variable) {
  by_name_[variable.name].push_back(variables.size());
  variables.push_back(std::move(variable));
}

const Declared* Outline::find_variable(size_t token) const {
  const bool is_member =
      tokens.is(token - 1, {".", "::"}) || (tokens.is(token - 1, {"->"}) && !tokens.is_java());
  if (is_member) return nullptr;
  const Declared* innermost = nullptr;
  for (const size_t place : variables_named(tokens.word(token))) {
    const Declared& variable = variables[place];
    if (!variable.scope.holds(token)) continue;
    if (innermost == nullptr || variable.scope.size() < innermost->scope.size()) innermost = &variable;
  }
  return innermost;
}

std::vector<const Declared*> Outline::variables_at(size_t token) const {
  std::map<std::string_view, const Declared*> by_name;
  for (const Declared& variable : variables) {
    if (!variable.scope.holds(token)) continue;
    const Declared*& known = by_name[variable.name];
    if (known == nullptr || variable.scope.size() < known->scope.size()) known = &variable;
  }
  return values_in(by_name);
}

std::optional<size_t> Outline::enclosing(size_t statement, Statement::Kind kind) const {
  std::optional<size_t> outer = statements[statement].parent;
  while (outer && statements[*outer].kind != kind) outer = statements[*outer].parent;
  return outer;
}

}  // namespace prejudge::syntax
