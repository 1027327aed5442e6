#include "testgen/statement/reader/names.h"

namespace prejudge::statement {
namespace {

/// Unless none is left.
void prefer(std::vector<size_t>& variables, const std::function<bool(size_t)>& is_better) {
  if (std::ranges::any_of(variables, is_better)) std::erase_if(variables, std::not_fn(is_better));
}

}  // namespace

Names::Names(const Outline& outline) : outline_(outline), places_(places_in(outline.parts)) {
  for (size_t i = 0; i < places_.size(); ++i) order_[places_[i].variable] = i;
}

bool Names::is_series(size_t variable) const {
  return outline_.variables[variable].is_array() || place_of(variable).rows() != nullptr;
}

bool Names::is_visible(size_t earlier, size_t later) const {
  const std::vector<const Part*>& outer = place_of(earlier).within;
  const bool is_around = std::ranges::mismatch(outer, place_of(later).within).in1 == outer.end();
  return comes_before(earlier, later) && is_around && !outline_.variables[earlier].is_array();
}

std::vector<size_t> Names::members_of(const Part& rows) const {
  std::vector<size_t> members;
  for (const Place& place : places_) {
    if (place.rows() == &rows) members.push_back(place.variable);
  }
  return members;
}

std::vector<size_t> Names::meanings_of(const Term& name, std::optional<size_t> sentence) const {
  if (name.is(Term::Kind::kVariable))
    return has(name.variable) ? std::vector{name.variable} : std::vector<size_t>();
  const Declared wanted = declared_as(name);
  const auto declared = [&](size_t id) -> const Declared& { return outline_.variables[id]; };
  std::vector<size_t> found = mapped(places_, &Place::variable);
  std::erase_if(found, [&](size_t id) {
    const Declared& each = declared(id);
    const bool has_elements = each.suffix.empty() && (is_series(id) || each.length || each.is_text());
    const bool may_be_meant = wanted.suffix.empty() || each.suffix == wanted.suffix || has_elements;
    return wanted.base.empty() || lower_case(each.base) != lower_case(wanted.base) || !may_be_meant;
  });
  // Letter case may be a slip, but only among plain numbers.
  std::erase_if(found, [&](size_t id) {
    return declared(id).base != wanted.base && (is_series(id) || wanted.is_indexed);
  });
  prefer(found, [&](size_t id) { return declared(id).base == wanted.base; });
  prefer(found, [&](size_t id) { return sentence == declared(id).sentence; });
  if (!wanted.is_indexed || !wanted.suffix.empty())
    prefer(found, [&](size_t id) { return declared(id).suffix == wanted.suffix; });
  const bool has_index = !name.parts.empty();
  prefer(found, [&](size_t id) { return (declared(id).is_indexed || declared(id).length) == has_index; });
  return found;
}

std::optional<size_t> Names::meaning_beside(const std::vector<size_t>& meanings, size_t partner) const {
  std::vector<size_t> found = meanings;
  const std::vector<const Part*>& own = place_of(partner).within;
  const auto is_in_other_kind = [&](size_t id) {
    const std::vector<const Part*>& other = place_of(id).within;
    const auto [first, second] = std::ranges::mismatch(own, other);
    return first != own.end() && second != other.end() && (*first)->is(Part::Kind::kKind);
  };
  std::erase_if(found, is_in_other_kind);
  prefer(found, [&](size_t id) { return place_of(id).within == own; });
  prefer(found,
         [&](size_t id) { return outline_.variables[id].suffix == outline_.variables[partner].suffix; });
  prefer(found, [&](size_t id) { return is_visible(id, partner); });
  return found.empty() ? std::nullopt : std::optional(found.back());
}

bool Names::is_element(const Term& name, size_t variable) const {
  return name.is(Term::Kind::kName) && !declared_as(name).suffix.empty() &&
         outline_.variables[variable].suffix.empty();
}

Term Names::with_products(const Term& term) const {
  constexpr size_t kMostFactors = 3;
  Term result = term;
  if (!term.is(Term::Kind::kName)) {
    for (Term& part : result.parts) part = with_products(part);
    return result;
  }
  if (term.text.size() < 2 || term.text.size() > kMostFactors || !meanings_of(term).empty()) return term;
  const Term first{Term::Kind::kName, term.text.substr(0, 1)};
  result.text.erase(0, 1);
  return meanings_of(first).empty() ? term : Term::operation("*", first, with_products(result));
}

std::optional<Term> Names::size_before(const Term& size, size_t variable) const {
  Term result = with_products(size);
  if (result.is(Term::Kind::kName)) {
    std::vector<size_t> meanings = meanings_of(result);
    std::erase_if(meanings, [&](size_t id) { return !is_visible(id, variable); });
    return meanings.empty() ? std::nullopt : std::optional(Term::of_variable(meanings.back()));
  }
  if (result.is_empty() || result.is(Term::Kind::kTuple)) return std::nullopt;
  for (Term& part : result.parts) {
    std::optional<Term> own = size_before(part, variable);
    if (!own) return std::nullopt;
    part = std::move(*own);
  }
  return result;
}

}  // namespace prejudge::statement
