// The rules that a RuleMaker makes of a_1 < a_2 < … < a_n, and of a_i ≠ a_j.
#include "testgen/statement/reader/rule_maker.h"

namespace prejudge::statement {
namespace {

bool has_step(const Term& element, std::string_view sign) {
  return element.parts.back().is(Term::Kind::kOperation) && element.parts.back().text == sign;
}

/// The sides from `first` to `last`, with the signs between them.
Term part_of(const Term& chain, size_t first, size_t last) {
  const auto sides = std::span(chain.parts).subspan(first, last - first + 1);
  const auto signs = std::span(chain.signs).subspan(first, last - first);
  return {Term::Kind::kChain, "", {sides.begin(), sides.end()}, {signs.begin(), signs.end()}};
}

}  // namespace

/// Not x_1 in x_1 < x_2, where those are two variables.
bool RuleMaker::is_one_of_several_elements(const Term& side, const Term& chain) const {
  const auto is_other_element = [&](const Term& other) {
    return other.is(Term::Kind::kName) && other.text == side.text && !other.parts.empty() &&
           other.parts != side.parts;
  };
  if (!side.is(Term::Kind::kName) || side.parts.empty() ||
      std::ranges::none_of(chain.parts, is_other_element))
    return false;
  const std::vector<size_t> meanings = names_.meanings_of(side, claim_.sentence);
  const bool is_variable =
      !meanings.empty() && !declared(meanings[0]).suffix.empty() && !declared_as(side).suffix.empty();
  return !is_variable || has_item(chain.parts, Term::Kind::kEllipsis, &Term::kind);
}

std::optional<bool> RuleMaker::add_order(const Term& chain) {
  std::vector<size_t> elements;
  for (size_t i = 0; i < chain.parts.size(); ++i) {
    if (is_one_of_several_elements(chain.parts[i], chain)) elements.push_back(i);
  }
  if (elements.empty()) return std::nullopt;
  if (elements.size() == 1) return false;
  const Term order = part_of(chain, elements.front(), elements.back());
  const Term series{Term::Kind::kName, order.parts[0].text, {{Term::Kind::kName, "i"}}};
  const auto belongs = [&](const Term& side) {
    return side.is(Term::Kind::kEllipsis) || side.text == series.text;
  };
  const bool has_one_sign = std::set(order.signs.begin(), order.signs.end()).size() == 1;
  if (claim_.condition || !has_one_sign || !std::ranges::all_of(order.parts, belongs)) return false;
  const bool is_order_kept = add_order_of(series, order);

  // What is left bounds the whole series.
  Term bounds = part_of(chain, 0, elements.front());
  bounds.parts.back() = series;
  const Term after = part_of(chain, elements.back(), chain.signs.size());
  extend(bounds.parts, std::span(after.parts).subspan(1));
  extend(bounds.signs, after.signs);
  // No spec can fix one element, as "1 = a_1 < a_2" does.
  const bool fixes_element = is_among("=", bounds.signs);
  const std::string loose_sign = order.signs[0] == "<" || order.signs[0] == "≤" ? "≤" : "≥";
  std::ranges::replace(bounds.signs, std::string("="), loose_sign);
  const bool are_bounds_kept = bounds.signs.empty() || add_chain(bounds);
  return is_order_kept && are_bounds_kept && !fixes_element;
}

bool RuleMaker::add_order_of(const Term& series, const Term& order) {
  const std::string& sign = order.signs[0];
  const Term& first = order.parts.front();
  const Term& last = order.parts.back();
  // A spec orders each row of a matrix by itself.
  const bool spans_rows = first.parts.size() > 1 && first.parts[0] != last.parts[0];
  if (sign == "=" || sign == "∈" || spans_rows) return false;
  if (sign == "≠") return add_distinct(series);
  const bool runs_backward = order.signs.size() == 1 && (has_step(last, "-") || has_step(first, "+"));
  const bool is_ascending = (sign == "<" || sign == "≤") != runs_backward;
  const bool is_strict = sign == "<" || sign == ">";
  return add_series_property(series, {"sorted", is_ascending ? "ascending" : "descending"}) &&
         (!is_strict || add_distinct(series));
}

}  // namespace prejudge::statement
