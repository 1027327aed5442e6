#include "testgen/statement/reader/spelling.h"

namespace prejudge::statement {
namespace {

enum Binding { kOr = 1, kAnd, kComparison, kSum, kProduct, kPower, kAtom };

std::string bracketed(const std::string& text, int binding, int context) {
  return binding < context ? "(" + text + ")" : text;
}

}  // namespace

std::string spell_number(Wide number) {
  constexpr size_t kFewestZeros = 4;
  const std::string digits = fmt::to_string(number);
  const size_t zeros = digits.size() - 1 - std::min(digits.find_last_not_of('0'), digits.size() - 1);
  return zeros < kFewestZeros ? digits : fmt::format("{}e{}", digits.substr(0, digits.size() - zeros), zeros);
}

Speller::Speller(const Outline& outline, const Names& names, const std::vector<ValueType>& types)
    : names_(names), types_(types), spelled_(outline.variables.size()) {
  for (const Place& place : names.places()) {
    for (const Part* part : place.within) taken_.insert(part->keyword);
  }
  for (const bool is_named : {true, false}) {
    for (const Place& place : names.places()) {
      const Declared& variable = outline.variables[place.variable];
      if (variable.base.empty() == is_named) continue;
      std::string name = variable.base + variable.suffix;
      std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c); });
      if (name.empty() || !is_letter(name[0])) name = types[place.variable] == ValueType::kText ? "s" : "x";
      spelled_[place.variable] = take_name(name);
    }
  }
}

std::string Speller::take_name(const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; !taken_.insert(name).second; ++number) name = fmt::format("{}_{}", wanted, number);
  return name;
}

std::optional<std::string> Speller::index_of_rows(const Part& rows) const {
  return row_indices_.contains(&rows) ? std::optional(row_indices_.at(&rows)) : std::nullopt;
}

std::optional<std::string> Speller::index_of_array(size_t variable) const {
  return array_indices_.contains(variable) ? std::optional(array_indices_.at(variable)) : std::nullopt;
}

std::string Speller::spell(const Term& term, int context) {
  if (const std::optional<Wide> value = whole_value(term))
    return bracketed(spell_number(*value), *value < 0 ? kSum : kAtom, context);
  if (term.is(Term::Kind::kVariable))
    return types_[term.variable] == ValueType::kText ? "len(" + name_of(term.variable) + ")"
                                                     : name_of(term.variable);
  if (term.is(Term::Kind::kOperation)) return spell_operation(term, context);
  if (term.is(Term::Kind::kCall)) return spell_call(term, context);
  if (term.is(Term::Kind::kChain)) return bracketed(spell_chain(term), kComparison, context);
  throw UsageError("a spec cannot say it");
}

std::string Speller::spell_operation(const Term& term, int context) {
  constexpr int kGreatestExponent = 62;
  const Term& left = term.parts[0];
  const Term& right = term.parts[1];
  if (term.text == "-" && whole_value(left) == 0) return bracketed("-" + spell(right, kPower), kSum, context);
  // In min(2^n, 10^5), the power must not overflow.
  if (term.text == "^" && whole_value(left) == 2 && !evaluate(right))
    return bracketed(fmt::format("2^min({}, {})", spell(right), kGreatestExponent), kPower, context);
  if (term.text == "^") return bracketed(spell(left, kAtom) + "^" + spell(right, kAtom), kPower, context);
  const int binding = term.text == "+" || term.text == "-" ? kSum : kProduct;
  return bracketed(spell(left, binding) + term.text + spell(right, binding + 1), binding, context);
}

std::string Speller::spell_call(const Term& term, int context) {
  const std::string& name = term.text;
  if (term.parts.empty()) throw UsageError("a spec cannot say it");
  const Term& first = term.parts[0];
  if (name == "row" || name == "place") {
    std::string& index =
        name == "row" ? row_indices_[names_.place_of(first.variable).rows()] : array_indices_[first.variable];
    if (index.empty()) index = take_name(taken_.contains("i") ? "j" : "i");
    return index;
  }
  if (name == "floor") return spell(first, context);
  if (name == "ceil" && first.text == "/")
    return spell(
        Term::operation("/", plus(Term::operation("+", first.parts[0], first.parts[1]), -1), first.parts[1]),
        context);
  if (name == "not") return bracketed("not " + spell(first, kAtom), kAnd, context);
  if (name == "or")
    return bracketed(join(mapped(term.parts, [&](const Term& part) { return spell(part, kAnd); }), " or "),
                     kOr, context);
  if (name == "total" && first.is(Term::Kind::kVariable)) return "sum(" + name_of(first.variable) + ")";
  return fmt::format("{}({})", name,
                     join(mapped(term.parts, [&](const Term& part) { return spell(part); }), ", "));
}

std::string Speller::spell_chain(const Term& chain) {
  static const std::map<std::string, std::string> signs{{"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"=", "=="}};
  std::string text = spell(chain.parts[0], kSum);
  for (size_t i = 0; i < chain.signs.size(); ++i) {
    const std::string& sign = chain.signs[i];
    text +=
        fmt::format(" {} {}", signs.contains(sign) ? signs.at(sign) : sign, spell(chain.parts[i + 1], kSum));
  }
  return text;
}

}  // namespace prejudge::statement
