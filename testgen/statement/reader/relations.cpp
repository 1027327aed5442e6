// The rules that a RuleMaker makes of comparisons.
#include "testgen/statement/reader/rule_maker.h"

namespace prejudge::statement {
namespace {

using TermKind = Term::Kind;

bool is_ellipsis(const Term& term) {
  return term.is(TermKind::kEllipsis);
}

/// a_1, …, a_n is a_i. The length of several things is the length of each.
std::vector<Term> subjects_in(const Term& side) {
  if ((side.is_call("abs") || side.is_call("total")) && side.parts.size() == 1) {
    return mapped(subjects_in(side.parts[0]), [&](const Term& each) {
      return each.is_call(side.text) ? each : Term::call(side.text, {each});
    });
  }
  std::vector<Term> items = side.items();
  if (std::erase_if(items, is_ellipsis) == 0) return items;
  std::vector<Term> series;
  for (Term& item : items) {
    Term& name = item.is_call("abs") ? item.parts[0] : item;
    if (name.is(TermKind::kName) && !name.parts.empty()) name.parts = {{TermKind::kName, "i"}};
    if (!has_item(series, item)) series.push_back(item);
  }
  return series;
}

}  // namespace

/// As "1 ≤ i ≤ n" and "1 ≤ j ≤ k_i" are, and "1 ≤ p_i < i" is not.
bool RuleMaker::is_about_indices(const Term& chain) const {
  const auto is_index = [&](const Term& name) {
    return is_running_index(name) && names_.meanings_of(name).empty();
  };
  const auto is_element = [&](const Term& name) { return !name.parts.empty() && !is_index(name); };
  const auto has_value = [&](const Term& side) {
    return std::ranges::any_of(find_all(side, TermKind::kName), is_element) ||
           !find_all(side, TermKind::kVariable).empty();
  };
  const auto has_index = [&](const Term& side) {
    return std::ranges::any_of(find_all(side, TermKind::kName), is_index);
  };
  const std::vector<Term>& sides = chain.parts;
  if (sides.size() == 3 && evaluate(sides[0]) && has_index(sides[1]) && !has_value(sides[1])) return true;
  return std::ranges::any_of(sides, has_index) && std::ranges::none_of(sides, has_value);
}

bool RuleMaker::add_chain(const Term& chain) {
  if (is_about_indices(chain)) return true;
  if (const std::optional<bool> is_kept = add_order(chain)) return *is_kept;
  const std::vector<Term>& sides = chain.parts;
  const bool bounds_digits = chain.signs == Strings{"≤", "≤"} && whole_value(sides[0]) &&
                             whole_value(sides[2]) && names_characters(sides[1]) &&
                             is_text(known_variables_in(sides[1]).front());
  if (bounds_digits) return add_characters(sides[1], {sides[0], {TermKind::kEllipsis}, sides[2]});
  bool is_kept = true;
  for (size_t i = 0; i < chain.signs.size(); ++i)
    is_kept = add_comparisons(sides[i], chain.signs[i], sides[i + 1]) && is_kept;
  if (claim_.condition && chain.signs[0] != "≠") add_consequences(chain);
  return is_kept;
}

/// A chain that holds in some rows only gives conditions. Its variables need bounds too.
void RuleMaker::add_consequences(const Term& chain) {
  const std::vector<Term>& sides = chain.parts;
  // Conditions are met one value at a time, so in a < b ≤ n, a must know of n.
  for (size_t i = 0; i + 2 < sides.size(); ++i) {
    if (!evaluate(sides[i])) add_comparisons(sides[i], chain.signs[i], sides.back());
  }
  const Term& least = chain.signs[0] == "=" ? sides.back() : sides.front();
  for (const Term& side : sides) {
    for (const size_t id : known_variables_in(side)) {
      const Term value = Term::of_variable(id);
      for (const Term& bound : resolve(least))
        add(Rule::Kind::kOuterBound, id, Term::chain(bound, "≤", value));
      for (const Term& bound : resolve(sides.back()))
        add(Rule::Kind::kOuterBound, id, Term::chain(value, "≤", bound));
    }
  }
}

/// As s and s_i do, and |s| does not.
bool RuleMaker::names_characters(const Term& side) const {
  if (!find_all(side, TermKind::kCall).empty()) return false;
  return std::ranges::any_of(known_variables_in(side), [&](size_t id) { return is_text(id); });
}

bool RuleMaker::add_comparisons(const Term& left, const std::string& sign, const Term& right) {
  if (sign == "∈" && right.is_call("interval") && right.parts.size() == 2)
    return add_comparisons(right.parts[0], "≤", left) && add_comparisons(left, "≤", right.parts[1]);
  if (sign == "∈") return add_choice(left, right.is_call("set") ? right.parts : right.items());
  const bool is_choice = sign == "=" && (right.is(TermKind::kLiteral) ||
                                         (right.is(TermKind::kList) && evaluate(right.parts.at(0))));
  if (is_choice) return add_choice(left, right.items());
  if (sign == ">" || sign == "≥") return add_comparisons(right, sign == ">" ? "<" : "≤", left);
  bool is_kept = true;
  for (const Term& first : subjects_in(left)) {
    for (const Term& second : subjects_in(right)) is_kept = add_comparison(first, sign, second) && is_kept;
  }
  return is_kept;
}

bool RuleMaker::add_comparison(const Term& left, const std::string& sign, const Term& right) {
  if (left.is(TermKind::kTuple) || right.is(TermKind::kTuple))
    return sign == "≠" && add_tuple_comparison(left, right);
  const Term comparison = Term::chain(left, sign, right);
  if (claim_.condition || sign == "≠") return add_condition(comparison);
  if (names_characters(left) || names_characters(right)) return false;
  const std::vector<Term> meanings = resolve(comparison);
  const auto is_kept = [&](const Term& each) {
    if (each.parts[0] == each.parts[1]) return true;
    if (sign != "=") return add_inequality(each.parts[0], sign, each.parts[1]);
    const bool is_bound = each.parts[0].is(TermKind::kVariable) || each.parts[1].is(TermKind::kVariable);
    if (is_bound)
      return add_inequality(each.parts[0], "≤", each.parts[1]) &&
             add_inequality(each.parts[1], "≤", each.parts[0]);
    add(Rule::Kind::kCondition, 0, each);
    return true;
  };
  const bool is_withdrawn = find_all(comparison, TermKind::kName).empty();
  return meanings.empty() ? is_withdrawn : std::ranges::all_of(meanings, is_kept);
}

bool RuleMaker::add_tuple_comparison(const Term& left, const Term& right) {
  if (left.kind != right.kind || left.parts.size() != right.parts.size()) return false;
  const std::optional<std::vector<size_t>> own = variables_in(left);
  const std::optional<std::vector<size_t>> other = variables_in(right);
  if (own && !own->empty() && own == other && names_.is_series(own->at(0))) return add_distinct_rows(*own);
  if (own && other && own->size() == 2 && std::ranges::is_permutation(*own, *other))
    return add_graph("simple");
  Term differs = Term::call("or", {});
  for (size_t i = 0; i < left.parts.size(); ++i)
    differs.parts.push_back(Term::chain(left.parts[i], "≠", right.parts[i]));
  return add_condition(differs);
}

bool RuleMaker::add_inequality(const Term& lesser, const std::string& sign, const Term& greater) {
  if (find_all(Term::chain(lesser, sign, greater), TermKind::kVariable).empty()) return true;
  if (lesser.is_call("total") && whole_value(greater))
    return add_total(lesser.parts[0], plus(greater, sign == "<" ? -1 : 0));
  if (lesser.is_call("abs") && lesser.parts[0].is(TermKind::kVariable)) {
    const Term negated = Term::operation("-", Term::number(0), greater);
    return add_inequality(negated, sign, lesser.parts[0]) && add_inequality(lesser.parts[0], sign, greater);
  }
  add(Rule::Kind::kInequality, 0, Term::chain(lesser, sign, greater));
  return true;
}

bool RuleMaker::add_total(const Term& summand, const Term& most) {
  if (summand.is(TermKind::kVariable)) {
    Rule within_case =
        rule_of(Rule::Kind::kCondition, 0, Term::chain(Term::call("total", {summand}), "≤", most));
    add(Rule::Kind::kSum, summand.variable, most).alternatives = {std::move(within_case)};
    return true;
  }
  // A spec has sums of single variables only. With one case in an input, the bound on that case is enough.
  const auto is_series = [&](const Term& each) { return names_.is_series(each.variable); };
  if (std::ranges::any_of(find_all(summand, TermKind::kVariable), is_series)) return false;
  add(Rule::Kind::kOneCase, 0, Term::chain(summand, "≤", most));
  return add_inequality(summand, "≤", most);
}

bool RuleMaker::add_condition(const Term& condition) {
  Term whole = condition;
  if (claim_.condition) whole = Term::call("or", {Term::call("not", {*claim_.condition}), condition});
  const std::vector<Term> meanings = resolve(whole);
  // In a condition, a string would stand for its length.
  for (const Term& chain : find_all(whole, TermKind::kChain)) {
    if (std::ranges::any_of(chain.parts, [&](const Term& side) { return names_characters(side); }))
      return false;
  }
  for (const Term& each : meanings) add(Rule::Kind::kCondition, 0, each);
  return !meanings.empty();
}

}  // namespace prejudge::statement
