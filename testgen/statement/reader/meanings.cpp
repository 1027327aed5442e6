// How a RuleMaker puts variables in the place of names.
#include "testgen/statement/reader/rule_maker.h"

namespace prejudge::statement {

std::vector<Term> RuleMaker::resolve(const Term& term) const {
  const Term whole = names_.with_products(term);
  std::vector<Term> names = find_all(whole, Term::Kind::kName);
  extend(names, find_all(whole, Term::Kind::kVariable));
  // The name with the most meanings leads. Among equals it is a series, whose index the others may use.
  Term leader;
  std::vector<size_t> meanings;
  for (const Term& name : names) {
    const std::vector<size_t> own = names_.meanings_of(name, claim_.sentence);
    const bool is_later =
        !own.empty() && own.size() == meanings.size() && names_.comes_before(meanings[0], own[0]);
    if (own.size() <= meanings.size() && !is_later) continue;
    leader = name;
    meanings = own;
  }
  if (meanings.empty() && !names_.places().empty()) meanings = {names_.places()[0].variable};
  std::vector<Term> terms;
  for (const size_t meaning : meanings) {
    if (std::optional<Term> resolved = resolve_beside(whole, leader, meaning))
      terms.push_back(std::move(*resolved));
  }
  return terms;
}

std::optional<Term> RuleMaker::resolve_beside(const Term& term, const Term& partner_name,
                                              size_t partner) const {
  using Kind = Term::Kind;
  if (term.is(Kind::kVariable)) return names_.has(term.variable) ? std::optional(term) : std::nullopt;
  if (term.is(Kind::kName)) return resolve_name(term, partner_name, partner);
  if (term.is(Kind::kLiteral) || term.is(Kind::kEllipsis) || term.is(Kind::kTuple)) return std::nullopt;
  Term result = term;
  for (Term& part : result.parts) {
    std::optional<Term> own = resolve_beside(part, partner_name, partner);
    if (!own) return std::nullopt;
    part = std::move(*own);
  }
  if (!result.is_call("abs") || result.parts.size() != 1) return result;
  // In a rule, a string stands for its length.
  const Term& inner = result.parts[0];
  const bool is_length = inner.is(Kind::kVariable) && is_text(inner.variable);
  return is_length || inner.is_call("abs") ? inner : result;
}

std::optional<Term> RuleMaker::resolve_name(const Term& name, const Term& partner_name,
                                            size_t partner) const {
  const std::vector<size_t> meanings =
      name == partner_name ? std::vector{partner} : names_.meanings_of(name, claim_.sentence);
  const std::optional<size_t> id = names_.meaning_beside(meanings, partner);
  if (!id && lengths_.contains(name.text)) return Term::of_variable(lengths_.at(name.text));
  if (!id) return resolve_index(name, partner_name, partner);

  // A spec compares values within one row. So it cannot say a_{i+1} < b_i, or a_i < b_j.
  const bool is_of_next_row = !name.parts.empty() && name.parts.back().is(Term::Kind::kOperation);
  const auto has_one_index = [](const Term& each) {
    return each.parts.size() == 1 && declared_as(each).is_indexed;
  };
  const bool is_of_any_row = has_one_index(name) && has_one_index(partner_name) &&
                             name.parts[0].text != partner_name.parts[0].text &&
                             names_.place_of(*id).within == names_.place_of(partner).within;
  if (is_of_next_row || is_of_any_row || names_.is_element(name, *id)) return std::nullopt;
  return Term::of_variable(*id);
}

/// As the i of p_i < i.
std::optional<Term> RuleMaker::resolve_index(const Term& name, const Term& partner_name,
                                             size_t partner) const {
  if (!is_running_index(name) || !names_.is_series(partner)) return std::nullopt;
  const Part* rows = names_.place_of(partner).rows();
  const bool is_first_of_two = partner_name.parts.size() > 1 && partner_name.parts[0] == name;
  const bool numbers_rows = rows != nullptr && (!declared(partner).is_array() || is_first_of_two);
  const Wide first = numbers_rows ? rows->first_index : declared(partner).first_index;
  return plus(Term::call(numbers_rows ? "row" : "place", {Term::of_variable(partner)}), first - 1);
}

}  // namespace prejudge::statement
