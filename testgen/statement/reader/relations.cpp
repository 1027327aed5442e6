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

bool steps_back(const Term& name) {
  return !name.parts.empty() && name.parts.back().is(TermKind::kOperation) && name.parts.back().text == "-";
}

}  // namespace

bool RuleMaker::is_about_indices(const Term& chain) const {
  const auto is_index = [&](const Term& name) {
    return is_running_index(name) && names_.meanings_of(name).empty();
  };
  const auto is_indexed = [&](const Term& name) { return !name.parts.empty() && !is_index(name); };
  const auto has_bare_index = [&](const Term& side) {
    const std::vector<Term> names = find_all(side, TermKind::kName);
    return std::ranges::any_of(names, is_index) && std::ranges::none_of(names, is_indexed);
  };
  const auto index = std::ranges::find_if(chain.parts, has_bare_index);
  if (index == chain.parts.end()) return false;
  // The last side of "1 ≤ j ≤ k_i" is no value that is being bounded.
  const bool is_in_middle = index != chain.parts.begin() && index + 1 != chain.parts.end() &&
                            evaluate(chain.parts[0]) && (index - 1 == chain.parts.begin());
  const auto has_value = [&](const Term& side) {
    return std::ranges::any_of(find_all(side, TermKind::kName), is_indexed) ||
           !find_all(side, TermKind::kVariable).empty();
  };
  return is_in_middle ? !has_value(*(index + 1)) || index + 2 == chain.parts.end()
                      : std::ranges::none_of(chain.parts, has_value);
}

bool RuleMaker::add_chain(const Term& chain) {
  if (is_about_indices(chain)) return true;
  if (const std::optional<bool> is_kept = add_order(chain)) return *is_kept;
  bool is_kept = true;
  for (size_t i = 0; i < chain.signs.size(); ++i)
    is_kept = add_comparisons(chain.parts[i], chain.signs[i], chain.parts[i + 1]) && is_kept;
  if (!claim_->condition || chain.signs[0] == "≠") return is_kept;
  // Conditions are met one value at a time, so in a < b ≤ n, a must know of n.
  for (size_t i = 1; i + 2 < chain.parts.size(); ++i)
    add_comparisons(chain.parts[i], chain.signs[i], chain.parts.back());
  if (chain.signs == Strings{"=", "="}) add_comparisons(chain.parts.front(), "=", chain.parts.back());
  for (const Term& side : chain.parts) {
    for (const size_t id : variables_in(side).value_or(std::vector<size_t>())) {
      const Term value = Term::of_variable(id);
      const Term& least = chain.signs[0] == "=" ? chain.parts.back() : chain.parts.front();
      for (const Term& bound : resolve(least))
        add(Rule::Kind::kOuterBound, id, Term::chain(bound, "≤", value));
      for (const Term& bound : resolve(chain.parts.back()))
        add(Rule::Kind::kOuterBound, id, Term::chain(value, "≤", bound));
    }
  }
  return is_kept;
}

std::optional<bool> RuleMaker::add_order(const Term& chain) {
  const auto is_of_series = [&](const Term& side) {
    if (!side.is(TermKind::kName) || side.parts.empty()) return false;
    const auto is_alike = [&](const Term& other) {
      return other.text == side.text && !other.parts.empty() && other.parts != side.parts;
    };
    const std::vector<size_t> meanings = names_.meanings_of(side, claim_->sentence);
    const bool is_one_of_few =
        !meanings.empty() && !declared(meanings[0]).suffix.empty() && !declared_as(side).suffix.empty();
    return std::ranges::any_of(chain.parts, is_alike) &&
           (!is_one_of_few || std::ranges::any_of(chain.parts, is_ellipsis));
  };
  const auto first = std::ranges::find_if(chain.parts, is_of_series);
  if (first == chain.parts.end()) return std::nullopt;
  const auto end = std::find_if(chain.parts.rbegin(), chain.parts.rend(), is_of_series).base();
  const auto signs =
      std::span(chain.signs)
          .subspan(static_cast<size_t>(first - chain.parts.begin()), static_cast<size_t>(end - first - 1));
  const Term series{TermKind::kName, first->text, {{TermKind::kName, "i"}}};
  const auto belongs = [&](const Term& side) { return is_ellipsis(side) || side.text == series.text; };
  if (claim_->condition || signs.empty() || !std::all_of(first, end, belongs) ||
      std::ranges::count(signs, signs[0]) != std::ssize(signs))
    return false;

  const std::string& sign = signs[0];
  const bool differs_by_row = first->parts.size() > 1 && first->parts[0] != (end - 1)->parts[0];
  bool is_kept = sign != "=" && !differs_by_row;
  if (is_kept && sign != "≠") {
    const bool runs_backward =
        signs.size() == 1 && (steps_back(*(end - 1)) || contains(first->parts.back().text, "+"));
    const bool is_ascending = (sign == "<" || sign == "≤") != runs_backward;
    is_kept = add_series_property(series, {"sorted", is_ascending ? "ascending" : "descending"});
  }
  if (is_kept && sign != "≤" && sign != "≥") is_kept = add_distinct(series);

  Term rest{TermKind::kChain,
            "",
            {chain.parts.begin(), first},
            {chain.signs.begin(), chain.signs.begin() + (first - chain.parts.begin())}};
  rest.parts.push_back(series);
  rest.parts.insert(rest.parts.end(), end, chain.parts.end());
  rest.signs.insert(rest.signs.end(), chain.signs.begin() + (end - chain.parts.begin() - 1),
                    chain.signs.end());
  // No spec can fix one element, as "1 = a_1 < a_2" does.
  is_kept = is_kept && !is_among("=", rest.signs);
  std::ranges::replace(rest.signs, std::string("="), std::string(sign == "<" || sign == "≤" ? "≤" : "≥"));
  return (rest.signs.empty() || add_chain(rest)) && is_kept;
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
  if (claim_->condition || sign == "≠") return add_condition(comparison);
  // The characters of "0 ≤ s_i ≤ 1" are digits.
  for (const Term* side : {&left, &right}) {
    const std::vector<size_t> named = is_named(*side) && !side->is_call("abs")
                                          ? names_.meanings_of(*side, claim_->sentence)
                                          : std::vector<size_t>();
    if (!named.empty() && is_text(named[0]))
      return declared(named[0]).is_joined && whole_value(side == &left ? right : left) &&
             add_characters(*side, {side == &left ? right : left});
  }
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
  if (own && other && own == other && names_.is_series(own->at(0))) return add_distinct_rows(*own);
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
    Rule within_case{Rule::Kind::kCondition,
                     0,
                     Term::chain(Term::call("total", {summand}), "≤", most),
                     {},
                     claim_->sentence,
                     claim_->strength};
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
  if (claim_->condition) whole = Term::call("or", {Term::call("not", {*claim_->condition}), condition});
  const std::vector<Term> meanings = resolve(whole);
  // In a condition, a string would stand for its length.
  const auto is_bare_text = [&](const Term& side) {
    const std::vector<size_t> named =
        side.is_call("abs") ? std::vector<size_t>() : variables_in(side).value_or(std::vector<size_t>());
    return std::ranges::any_of(named, [&](size_t id) { return is_text(id); });
  };
  for (const Term& chain : find_all(whole, TermKind::kChain)) {
    if (std::ranges::any_of(chain.parts, is_bare_text)) return false;
  }
  for (const Term& each : meanings) add(Rule::Kind::kCondition, 0, each);
  return !meanings.empty();
}

std::vector<Term> RuleMaker::resolve(const Term& term) const {
  const Term whole = names_.with_products(term);
  std::vector<Term> names = find_all(whole, TermKind::kName);
  extend(names, find_all(whole, TermKind::kVariable));
  // The name with the most meanings leads. Among equals it is a series, whose index the others may use.
  Term leader;
  std::vector<size_t> meanings;
  for (const Term& name : names) {
    const std::vector<size_t> own = names_.meanings_of(name, claim_->sentence);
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
  if (term.is(TermKind::kVariable)) return names_.has(term.variable) ? std::optional(term) : std::nullopt;
  if (term.is(TermKind::kName)) {
    const std::vector<size_t> meanings =
        term == partner_name ? std::vector{partner} : names_.meanings_of(term, claim_->sentence);
    if (const std::optional<size_t> id = names_.meaning_beside(meanings, partner)) {
      const bool is_other_row = !term.parts.empty() && term.parts.back().is(TermKind::kOperation);
      const bool has_other_index = term.parts.size() == 1 && partner_name.parts.size() == 1 &&
                                   declared_as(term).is_indexed && declared_as(partner_name).is_indexed &&
                                   term.parts[0].text != partner_name.parts[0].text &&
                                   names_.place_of(*id).within == names_.place_of(partner).within;
      if (names_.is_element(term, *id) || is_other_row || has_other_index) return std::nullopt;
      return Term::of_variable(*id);
    }
    if (lengths_.contains(term.text)) return Term::of_variable(lengths_.at(term.text));
    if (!is_running_index(term) || !names_.is_series(partner)) return std::nullopt;
    const Part* rows = names_.place_of(partner).rows();
    const bool is_of_row =
        rows != nullptr &&
        (!declared(partner).is_array() || (partner_name.parts.size() > 1 && partner_name.parts[0] == term));
    const Wide first = is_of_row ? rows->first_index : declared(partner).first_index;
    return plus(Term::call(is_of_row ? "row" : "place", {Term::of_variable(partner)}), first - 1);
  }
  if (term.is(TermKind::kLiteral) || is_ellipsis(term) || term.is(TermKind::kTuple)) return std::nullopt;
  Term result = term;
  for (Term& part : result.parts) {
    std::optional<Term> own = resolve_beside(part, partner_name, partner);
    if (!own) return std::nullopt;
    part = std::move(*own);
  }
  if (!result.is_call("abs") || result.parts.size() != 1) return result;
  if (result.parts[0].is_call("abs")) return result.parts[0];
  return result.parts[0].is(TermKind::kVariable) && is_text(result.parts[0].variable) ? result.parts[0]
                                                                                      : result;
}

}  // namespace prejudge::statement
