// Edits that add something to a term: 1, a modulus, a call around it, or a further condition.
#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

using Kind = Term::Kind;
using Use = Place::Use;

constexpr size_t kMostAddedVariables = 4;

std::string library_function(const Tokens& tokens, std::string_view name) {
  return fmt::format("{}{}(", tokens.is_java() ? "Math." : "", name);
}

bool ends_with_constant(const Term& term) {
  return term.kind == Kind::kNumber ||
         (term.binding == Binding::kSum && term.operands[1].kind == Kind::kNumber);
}

void add_one(Proposals& proposals, const Term& term, const Place& place) {
  // A constant has edits of its own, and so has what stands within brackets.
  if (ends_with_constant(term) || term.kind == Kind::kGroup) return;
  if (place.use == Use::kOperand && place.floor <= Binding::kProduct && place.floor >= Binding::kSum &&
      proposals.tokens.is(term.span.end, {"+", "-"}))
    return;
  const bool is_compared =
      place.use == Use::kValue && place.floor >= Binding::kPythonComparison && !place.is_result;
  const double cost = place.use == Use::kOperand ? cost::kRare : is_compared ? cost::kFair : cost::kCommon;
  proposals.extend(term, place, "+", "1", cost);
  proposals.extend(term, place, "-", "1", cost);
}

/// A digit or a half that was to be dropped, or a double that was to be counted.
void scale(Proposals& proposals, const Term& term, const Place& place) {
  const char* division = proposals.tokens.is_python() ? "//" : "/";
  for (const char* divisor : {"2", "10"}) {
    proposals.extend(term, place, division, divisor, cost::kRare + 0.5);
    proposals.extend(term, place, "%", divisor, cost::kRare + 0.5);
  }
  proposals.extend(term, place, "*", "2", cost::kRare + 0.5);
}

/// Python counts from 0, and many a task from 1.
void start_range(Proposals& proposals, const Term& call) {
  const Term& stop = call.operands[1];
  if (stop.span.empty() || stop.kind == Kind::kList) return;
  proposals.wrap(stop.span, "1, ", "", cost::kCommon + 0.5);
  proposals.wrap(stop.span, "1, ", proposals.spaced("+") + "1", cost::kFair);
  size_t added = 0;
  for (const Declared* variable : proposals.variables_near(stop.span.begin)) {
    if (variable->family != kNumberFamily || variable->statement == proposals.statement) continue;
    if (++added > kMostAddedVariables) break;
    proposals.wrap(stop.span, fmt::format("{}, ", variable->name), "", cost::kRare);
    proposals.wrap(stop.span, fmt::format("{}{}1, ", variable->name, proposals.spaced("+")), "", cost::kRare);
  }
}

void add_to_result(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  for (const std::string& modulus : proposals.moduli()) {
    proposals.extend(term, place, "%", modulus, cost::kCommon);
    if (!tokens.is_python() && tokens.has(term.span, {"-"}))
      proposals.extend(term, place, "+", modulus, cost::kFair);
  }
  proposals.wrap(term.span, library_function(tokens, "abs"), ")", cost::kRare);
  proposals.wrap(term.span, library_function(tokens, "max"), ", 0)", cost::kRare);
  if (tokens.is_python()) proposals.wrap(term.span, "int(", ")", cost::kRare);
  if (!tokens.is_python() && term.binding == Binding::kWhole)
    proposals.wrap(term.span, "(long)", "", cost::kRare);
  size_t added = 0;
  for (const Declared* variable : proposals.variables_near(term.span.begin)) {
    if (variable->family != kNumberFamily || ++added > kMostAddedVariables) continue;
    const std::string name(variable->name);
    for (const char* sign : {"+", "-", "*"}) proposals.extend(term, place, sign, name, cost::kContrived);
    for (const char* bound : {"min", "max"})
      proposals.wrap(term.span, library_function(tokens, bound), ", " + name + ")", cost::kContrived);
  }
}

void add_to_assignment(Proposals& proposals, const Term& term) {
  const Tokens& tokens = proposals.tokens;
  const Term& target = term.operands[0];
  const Term& value = term.operands[1];
  if (!proposals.may_be_number(target) || !proposals.may_be_number(value)) return;
  const std::string name = tokens.text(target.span);
  const std::string sign = tokens.text(term.sign);
  if (sign == "=" && value.kind != Kind::kNumber) {
    for (const char* bound : {"min", "max"})
      proposals.wrap(value.span, library_function(tokens, bound) + name + ", ", ")", cost::kRare);
  }
  if (!is_one_of(sign, {"+=", "-=", "*="})) return;
  const bool needs_brackets = sign != "+=" && value.binding < Binding::kProduct;
  const std::string operand = needs_brackets ? "(" + tokens.text(value.span) + ")" : tokens.text(value.span);
  for (const std::string& modulus : proposals.moduli()) {
    proposals.replace(term.span, fmt::format("{0} = ({0} {1} {2}) % {3}", name, sign[0], operand, modulus),
                      cost::kCommon);
  }
}

/// A negative remainder, or a product that an `int` cannot hold.
void add_to_arithmetic(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  const Term& left = term.operands[0];
  const size_t sign = term.sign.begin;
  if (tokens.is(sign, {"%"}) && tokens.has(left.span, {"-"}) && !tokens.is_python() &&
      place.floor <= Binding::kProduct) {
    const std::string modulus = tokens.text(term.operands[1].span);
    proposals.wrap(term.span, "(", fmt::format(" + {0}) % {0}", modulus), cost::kFair);
  }
  if (tokens.is(sign, {"/", "//"}) && place.floor <= Binding::kProduct) {
    const std::string divisor = tokens.text(term.operands[1].span);
    proposals.wrap(left.span, "(", fmt::format(" + {} - 1)", divisor), cost::kRare);
  }
  const bool may_overflow = tokens.is(sign, {"*", "<<", "+"}) && left.binding >= Binding::kPrefix;
  if (tokens.is_python() || !proposals.has_large_numbers() || !may_overflow || left.kind == Kind::kNumber)
    return;
  proposals.wrap(left.span, tokens.is_java() ? "(long) " : "(long long)", "", cost::kCommon);
}

/// For a special case that was forgotten.
void add_to_condition(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  if (!term.is_comparison() && term.kind != Kind::kPrefix && term.kind != Kind::kGroup) {
    const bool is_whole = term.binding == Binding::kWhole;
    const std::string negation = tokens.is_python() ? "not " : "!";
    proposals.wrap(term.span, is_whole ? negation : negation + "(", is_whole ? "" : ")", cost::kFair);
  }
  if (place.floor != Binding::kList || term.kind == Kind::kGroup) return;
  std::set<std::string> names;
  for (size_t i = term.span.begin; i < term.span.end && names.size() < kMostAddedVariables; ++i) {
    if (tokens.is_name(i) && proposals.may_be_number({Kind::kName, {i, i + 1}}))
      names.emplace(tokens.word(i));
  }
  const char* both = tokens.is_python() ? "and" : "&&";
  const char* either = tokens.is_python() ? "or" : "||";
  for (const std::string& name : names) {
    for (const char* value : {"0", "1"}) {
      proposals.extend(term, place, both, name + proposals.spaced("!=") + value, cost::kContrived);
      proposals.extend(term, place, either, name + proposals.spaced("==") + value, cost::kContrived);
    }
    for (auto other = names.upper_bound(name); other != names.end(); ++other)
      proposals.extend(term, place, both, name + proposals.spaced("!=") + *other, cost::kContrived);
  }
}

/// With the decimals or the leading zeros that the answer has.
void pad_printed(Proposals& proposals, const Term& printed) {
  const std::string answer(trim(proposals.symptom.expected));
  const size_t point = answer.find('.');
  if (split_words(answer).size() != 1 || answer.size() <= trim(proposals.symptom.actual).size()) return;
  if (point != std::string::npos)
    proposals.wrap(printed.span, "format(", fmt::format(", \".{}f\")", answer.size() - point - 1),
                   cost::kFair);
  if (answer.starts_with('0'))
    proposals.wrap(printed.span, "str(", fmt::format(").zfill({})", answer.size()), cost::kFair);
}

/// Python prints a list with its brackets.
void unpack_printed(Proposals& proposals, const Term& call) {
  const Term& printed = call.operands[1];
  if (printed.span.empty() || printed.kind == Kind::kList || printed.kind == Kind::kString) return;
  pad_printed(proposals, printed);
  if (proposals.tokens.is(printed.span.begin, {"*"}))
    return proposals.wrap(printed.span, "", ", sep=\"\"", cost::kFair);
  proposals.wrap(printed.span, "*", "", cost::kCommon);
  proposals.wrap(printed.span, "*", ", sep=\"\"", cost::kFair);
}

}  // namespace

void propose_additions(Proposals& proposals, const Term& term, const Place& place) {
  const Tokens& tokens = proposals.tokens;
  const bool is_number =
      proposals.may_be_number(term) && (place.use == Use::kValue || place.use == Use::kOperand);
  if (is_number) add_one(proposals, term, place);
  if (is_number && place.is_result && term.kind != Kind::kNumber) add_to_result(proposals, term, place);
  if (is_number && place.use == Use::kValue && term.kind != Kind::kNumber) scale(proposals, term, place);
  if (is_number && term.kind == Kind::kBinary) add_to_arithmetic(proposals, term, place);
  if (term.binding == Binding::kAssignment) add_to_assignment(proposals, term);
  if (place.use == Use::kCondition && !term.span.empty()) add_to_condition(proposals, term, place);
  if (!tokens.is_python() || term.kind != Kind::kCall) return;
  const std::string callee = tokens.text(term.operands[0].span);
  if (callee == "print") unpack_printed(proposals, term);
  if (callee == "range") start_range(proposals, term);
}

}  // namespace prejudge::syntax
