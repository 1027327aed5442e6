#include "grader/syntax/declarer.h"

#include "grader/syntax/terms.h"

namespace prejudge::syntax {

Declarer::Declarer(Outline& outline) : outline_(outline), tokens_(outline.tokens) {
  for (const Macro& macro : tokens_.macros()) add_macro(macro);
}

void Declarer::add_macro(const Macro& macro) {
  if (macro.body.empty()) return;
  const size_t statement = outline_.statements.size();
  Statement& added =
      outline_.statements.emplace_back(Statement{Statement::Kind::kDeclaration, macro.body, macro.body});
  const bool names_type = is_number(macro.body);
  if (names_type) number_aliases_.insert(macro.name);
  if (!names_type && !tokens_.has(macro.body, {";", "for", "{"}))
    added.parts.push_back({Part::Role::kValue, macro.body, true});
  const size_t first = macro.body.begin + (tokens_.is(macro.body.begin, {"("}) ? 1 : 0);
  const bool is_value = !macro.has_parameters && tokens_[first].kind == Token::Kind::kNumber;
  const std::string family(is_value ? kNumberFamily : macro.name);
  outline_.declare({.name = macro.name,
                    .token = macro.body.begin,
                    .statement = statement,
                    .scope = tokens_.code(),
                    .family = family,
                    .base_family = family,
                    .is_constant = true});
}

bool Declarer::is_number(Span type) const {
  for (size_t i = type.begin; i < type.end; ++i) {
    if (!is_number_type(tokens_.word(i)) && !number_aliases_.contains(tokens_.word(i))) return false;
  }
  return !type.empty();
}

bool Declarer::add_alias(Span span) {
  if (tokens_.is(span.begin, {"typedef"}) && is_number(span.inside()))
    number_aliases_.insert(tokens_.word(span.end - 1));
  if (tokens_.is(span.begin, {"using"}) && is_number({span.begin + 3, span.end}))
    number_aliases_.insert(tokens_.word(span.begin + 1));
  return tokens_.is(span.begin, {"typedef", "using"});
}

void Declarer::add_name(size_t token, size_t statement, Span scope, std::string_view family) {
  outline_.declare({tokens_.word(token), token, statement, scope, std::string(family), std::string(family)});
}

void Declarer::add_names(const Declaration& declaration, size_t statement, size_t scope_end) {
  std::string base = join(split_words(tokens_.text(declaration.type)), "");
  if (is_number(declaration.type)) base = kNumberFamily;
  if (is_one_of(base, {"auto", "var"})) base.clear();
  for (const Declaration::Name& name : declaration.names) {
    Declared variable{tokens_.word(name.token), name.token, statement, {name.token, scope_end}, base, base};
    for (size_t i = 0; i < name.sizes.size() && !base.empty(); ++i) variable.family += "[]";
    variable.has_value = name.has_value || declaration.is_static;
    variable.is_constant = declaration.is_constant;
    outline_.declare(std::move(variable));
  }
}

/// A list in braces is no expression, but its elements are.
void Declarer::add_value(Span value, Part part, size_t statement) {
  if (value.empty()) return;
  if (tokens_.is(value.begin, {"{"})) {
    for (const Span element : tokens_.split(value.inside(), {","})) add_value(element, part, statement);
    return;
  }
  part.span = value;
  outline_.statements[statement].parts.push_back(std::move(part));
}

void Declarer::add(const Declaration& declaration, size_t statement, size_t scope_end, Place place) {
  const size_t first = outline_.variables.size();
  add_names(declaration, statement, scope_end);
  for (Declared& variable : std::span(outline_.variables).subspan(first)) {
    variable.has_value = variable.has_value || place == Place::kFileOrClass;
    // A field is known in all of its class, whose closing brace ends the scope.
    if (place == Place::kFileOrClass && tokens_.is_java()) variable.scope.begin = tokens_[scope_end].partner;
  }
  const bool is_constant = !tokens_.is_java() && (place == Place::kFileOrClass || declaration.is_static);
  for (const Declaration::Name& name : declaration.names) {
    for (const Span size : name.sizes)
      add_value(size, {.role = Part::Role::kValue, .is_constant = true}, statement);
    const bool is_pointer =
        !name.sizes.empty() && !name.values.empty() && !tokens_.is(name.values[0].begin, {"{"});
    const bool is_converted = is_number(declaration.type) && !is_pointer && !name.is_reference;
    const Part part{.role = Part::Role::kValue,
                    .is_constant = is_constant ||
                                   (is_pointer && tokens_[name.values[0].begin].kind == Token::Kind::kString),
                    .type = is_converted ? tokens_.text(declaration.type) : ""};
    for (const Span value : name.values) add_value(value, part, statement);
  }
}

void Declarer::add_parameters(Span list, size_t statement, size_t scope_end) {
  const size_t first = outline_.variables.size();
  for (const Declaration& parameter : read_parameters(tokens_, list))
    add_names(parameter, statement, scope_end);
  for (Declared& variable : std::span(outline_.variables).subspan(first)) variable.has_value = true;
}

}  // namespace prejudge::syntax
