#include "grader/edits/proposals.h"

#include "common/cancel.h"
#include "common/pattern.h"

namespace prejudge::syntax {
namespace {

Strings find_moduli(const Outline& outline, const Symptom& symptom) {
  constexpr size_t kMost = 2;
  const Tokens& tokens = outline.tokens;
  Strings moduli;
  const auto add = [&](std::string_view name) {
    if (!is_among(name, moduli) && moduli.size() < kMost) moduli.emplace_back(name);
  };
  for (const Declared& variable : outline.variables) {
    const std::string line = tokens.text(
        {variable.token, std::min(variable.token + 8, outline.statements[variable.statement].head.end)});
    const bool is_named_so = is_one_of(lower_case(variable.name), {"mod", "modulo", "md"});
    if (is_named_so || contains(line, "998244353") || contains(line, "1000000007")) add(variable.name);
  }
  for (size_t i = 0; i < tokens.code().end && moduli.empty(); ++i) {
    if (tokens.is(i, {"998244353", "1000000007"})) add(tokens.word(i));
  }
  // A source may have forgotten its modulus altogether.
  if (moduli.empty() && Pattern("[0-9]{9}").find(symptom.actual)) moduli = {"1000000007", "998244353"};
  return moduli;
}

}  // namespace

Proposals::Proposals(const Outline& read, const Symptom& seen)
    : outline(read), tokens(read.tokens), symptom(seen), moduli_(find_moduli(read, seen)) {
  for (size_t i = 0; i < tokens.code().end; ++i) {
    if (tokens.is_name(i)) mentions_[tokens.word(i)].push_back(i);
  }
  has_large_numbers_ =
      Pattern("(^|[^.0-9])[0-9]{5}").find(seen.input + " " + seen.expected + " " + seen.actual).has_value();
}

Splice Proposals::over(Span span, std::string text) const {
  return {tokens[span.begin].offset, tokens[span.end - 1].end(), std::move(text)};
}

void Proposals::add(std::vector<Splice> splices, double cost, std::string widened) {
  if (splices.empty()) return;
  const std::string_view source = tokens.source();
  std::ranges::stable_sort(splices, {}, &Splice::begin);
  size_t passed = 0;
  for (const Splice& splice : splices) {
    if (splice.begin < passed || splice.end < splice.begin || contains(splice.text, "\n")) return;
    if (contains(source.substr(splice.begin, splice.end - splice.begin), "\n")) return;
    passed = splice.end;
  }
  const size_t begin = splices[0].begin == 0 ? 0 : source.rfind('\n', splices[0].begin - 1) + 1;
  const size_t end = std::min(source.find('\n', passed), source.size());
  std::string lines = spliced(source, splices, begin, end);
  if (lines == source.substr(begin, end - begin)) return;
  const auto [entry, is_new] = known_.try_emplace({begin, std::move(lines)}, edits_.size());
  if (is_new) edits_.push_back({std::move(splices), statement, cost, std::move(widened)});
  edits_[entry->second].cost = std::min(edits_[entry->second].cost, cost);
}

void Proposals::replace_each(Span span, std::string_view from, const std::string& to, double cost) {
  std::vector<Splice> splices;
  for (size_t i = span.begin; i < span.end; ++i) {
    if (tokens.word(i) == from) splices.push_back(over({i, i + 1}, to));
  }
  if (splices.size() > 1) add(std::move(splices), cost);
}

void Proposals::wrap(Span span, std::string before, std::string after, double cost) {
  const Splice whole = over(span, "");
  add({{whole.begin, whole.begin, std::move(before)}, {whole.end, whole.end, std::move(after)}}, cost);
}

void Proposals::swap(Span first, Span second, double cost) {
  if (first.empty() || second.empty()) return;
  add({over(first, tokens.text(second)), over(second, tokens.text(first))}, cost);
}

void Proposals::reduce(const Term& term, const Term& inner, const Place& place, double cost) {
  if (inner.span.empty()) return;
  const std::string text = tokens.text(inner.span);
  replace(term.span, inner.binding < place.floor ? "(" + text + ")" : text, cost);
}

void Proposals::extend(const Term& term, const Place& place, std::string_view sign,
                       const std::string& operand, double cost) {
  const Binding binding = binding_of(sign, tokens.grammar()).value();
  const bool inner = term.binding < binding;
  const bool outer = binding < place.floor;
  wrap(term.span, fmt::format("{}{}", outer ? "(" : "", inner ? "(" : ""),
       fmt::format("{}{}{}{}", inner ? ")" : "", spaced(sign), operand, outer ? ")" : ""), cost);
}

std::string Proposals::spaced(std::string_view sign) const {
  static const Pattern tight("[[:alnum:]_)][-+*/%<>=]=?[[:alnum:]_(]");
  const bool is_tight = !is_letter(sign[0]) && tight.find(tokens.text(outline.statements[statement].head));
  return is_tight ? std::string(sign) : fmt::format(" {} ", sign);
}

bool Proposals::may_be_number(const Term& term) const {
  using enum Term::Kind;
  if (term.kind == kName) {
    const Declared* variable = outline.find_variable(term.span.begin);
    if (variable == nullptr) return false;
    return variable->family.empty() || variable->family == kNumberFamily;
  }
  if (term.kind == kGroup) return tokens.is(term.span.begin, {"("}) && may_be_number(term.operands[0]);
  if (term.kind == kPrefix) return !tokens.is(term.sign.begin, {"!", "not", "&"});
  if (term.kind == kBinary)
    return term.binding >= Binding::kBitOr && !term.is_comparison() && term.operands[0].kind != kString &&
           term.operands[1].kind != kString;
  if (term.kind == kCall) {
    const size_t name = term.operands[0].span.end - 1;
    return !tokens.is(term.span.begin, {"new"}) &&
           !tokens.is(name,
                      {"input", "split", "range", "list", "map", "set", "sorted", "str", "join", "print",
                       "readline", "enumerate", "zip", "begin", "end", "next", "nextLine", "equals", "dict"});
  }
  return term.kind == kNumber || term.kind == kIndex || term.kind == kMember;
}

bool Proposals::lacks_value_yet(const Declared& variable, const std::vector<size_t>& mentions,
                                size_t token) const {
  if (tokens.is_python() || token <= variable.token) return false;
  const size_t declaration_end = tokens.find({variable.token, token}, {",", ";", ":", ")"});
  if (declaration_end == token) return true;
  // Only Java refuses to compile such a read. In C, it may be where the variable gets its value.
  const auto is_between = [&](size_t mention) { return variable.token < mention && mention < token; };
  return tokens.is_java() && !variable.has_value && std::ranges::none_of(mentions, is_between);
}

std::vector<const Declared*> Proposals::variables_near(size_t token) const {
  std::multimap<size_t, const Declared*> by_distance;
  for (const Declared* variable : outline.variables_at(token)) {
    const auto found = mentions_.find(variable->name);
    if (found == mentions_.end() || lacks_value_yet(*variable, found->second, token)) continue;
    size_t distance = SIZE_MAX;
    for (const size_t mention : found->second)
      distance = std::min(distance, std::max(mention, token) - std::min(mention, token));
    by_distance.emplace(distance, variable);
  }
  return values_in(by_distance);
}

bool Proposals::needs_its_assignment(size_t token) const {
  if (!tokens.is_java() || !tokens.is(token + 1, {"="})) return false;
  const Declared* variable = outline.find_variable(token);
  return variable != nullptr && (!variable->has_value || variable->is_constant);
}

std::vector<SourceEdit> propose_edits(const Outline& outline, const std::vector<size_t>& statements,
                                      const Symptom& symptom) {
  Proposals proposals(outline, symptom);
  for (const size_t statement : statements) {
    throw_if_cancelled();
    proposals.statement = statement;
    for (const Part& part : outline.statements[statement].parts) propose_for_part(proposals, part);
    propose_for_statement(proposals);
    if (!outline.tokens.is_python()) propose_wider_types(proposals);
  }
  if (!outline.tokens.is_python()) propose_widening_all(proposals);
  propose_bare_output(proposals);
  return proposals.take();
}

}  // namespace prejudge::syntax
