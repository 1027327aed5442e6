#include "testgen/statement/language/term.h"

#include <cmath>

namespace prejudge::statement {
namespace {

using Kind = Term::Kind;

long double operate(char sign, long double left, long double right) {
  switch (sign) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '%':
      return std::fmod(left, right);
    default:
      return std::pow(left, right);
  }
}

std::optional<long double> call_function(const std::string& function,
                                         const std::vector<long double>& values) {
  if (values.empty()) return std::nullopt;
  if (function == "min") return std::ranges::min(values);
  if (function == "max") return std::ranges::max(values);
  if (function == "abs") return std::abs(values[0]);
  if (function == "sqrt") return std::sqrt(values[0]);
  if (function == "floor") return std::floor(values[0]);
  if (function == "ceil") return std::ceil(values[0]);
  return std::nullopt;
}

}  // namespace

Term Term::number(Wide value) {
  return {.kind = Kind::kNumber, .text = fmt::to_string(value)};
}

Term Term::operation(std::string sign, Term left, Term right) {
  return {.kind = Kind::kOperation, .text = std::move(sign), .parts = {std::move(left), std::move(right)}};
}

Term Term::call(std::string name, std::vector<Term> arguments) {
  return {.kind = Kind::kCall, .text = std::move(name), .parts = std::move(arguments)};
}

Term Term::chain(Term left, std::string sign, Term right) {
  return {.kind = Kind::kChain, .parts = {std::move(left), std::move(right)}, .signs = {std::move(sign)}};
}

Term Term::list(std::vector<Term> items) {
  return items.size() == 1 ? std::move(items[0]) : Term{.parts = std::move(items)};
}

bool is_named(const Term& term) {
  if (term.is_call("abs") || term.is(Kind::kTuple)) return std::ranges::all_of(term.parts, is_named);
  return term.is(Kind::kName) || term.is(Kind::kVariable);
}

std::vector<Term> find_all(const Term& term, Term::Kind kind) {
  if (term.is(kind)) return {term};
  std::vector<Term> found;
  if (term.is(Kind::kName)) return found;
  for (const Term& part : term.parts) extend(found, find_all(part, kind));
  return found;
}

std::optional<long double> evaluate(const Term& term, const ValueOf& value_of) {
  if (term.is(Kind::kNumber)) return std::strtold(term.text.c_str(), nullptr);
  if (term.is(Kind::kVariable) && value_of) return value_of(term.variable);
  if (!term.is(Kind::kOperation) && !term.is(Kind::kCall)) return std::nullopt;
  std::vector<long double> values;
  for (const Term& part : term.parts) {
    const std::optional<long double> value = evaluate(part, value_of);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  return term.is(Kind::kCall) ? call_function(term.text, values)
                              : operate(term.text[0], values[0], values[1]);
}

std::optional<Wide> whole_value(const Term& term, const ValueOf& value_of) {
  constexpr long double kGreatestExact = 0x1p64L;
  const std::optional<long double> value = evaluate(term, value_of);
  if (!value || !(std::abs(*value) <= kGreatestExact) || *value != std::floor(*value)) return std::nullopt;
  return static_cast<Wide>(*value);
}

Term plus(const Term& term, Wide amount) {
  if (amount == 0) return term;
  if (const std::optional<Wide> value = whole_value(term)) return Term::number(*value + amount);
  const bool is_sum = term.is(Kind::kOperation) && (term.text == "+" || term.text == "-");
  if (const std::optional<Wide> last = is_sum ? whole_value(term.parts[1]) : std::nullopt)
    return plus(term.parts[0], amount + (term.text == "+" ? *last : -*last));
  return Term::operation(amount > 0 ? "+" : "-", term, Term::number(amount > 0 ? amount : -amount));
}

}  // namespace prejudge::statement
