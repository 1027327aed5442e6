#include "testgen/statement/reader/bounds.h"

namespace prejudge::statement {
namespace {

/// How many inequalities a bound may be passed through.
constexpr size_t kLongestDerivation = 6;
constexpr size_t kMostTerms = 3;

End opposite(End end) {
  return end == End::kLeast ? End::kMost : End::kLeast;
}

bool is_tighter(long double first, long double second, End end) {
  return end == End::kMost ? first < second : first > second;
}

Term tightest(const std::vector<Term>& terms, End end) {
  return terms.size() == 1 ? terms[0] : Term::call(end == End::kMost ? "min" : "max", terms);
}

/// Whether it is a sum or a product with the variable in it.
bool grows_with(const Term& term, size_t variable) {
  if (term.is(Term::Kind::kVariable)) return term.variable == variable;
  const bool is_growing = term.is(Term::Kind::kOperation) && (term.text == "+" || term.text == "*");
  return is_growing &&
         std::ranges::any_of(term.parts, [&](const Term& part) { return grows_with(part, variable); });
}

}  // namespace

Bounds::Bounds(const std::vector<const Rule*>& rules, const std::vector<ValueType>& types, const Names& names)
    : rules_(rules), types_(types), names_(names) {}

const Term* Bounds::other_side(const Rule& rule, size_t variable, End end) {
  const size_t own = end == End::kMost ? 0 : 1;
  return rule.term.parts[own] == Term::of_variable(variable) ? &rule.term.parts[1 - own] : nullptr;
}

std::optional<size_t> Bounds::other_end(size_t variable) const {
  const Part* rows = names_.place_of(variable).rows();
  const auto is_its_graph = [&](const Rule* rule) {
    return rule->kind == Rule::Kind::kGraph && names_.place_of(rule->variable).rows() == rows;
  };
  if (rows == nullptr || rows->parts.size() < 2 || std::ranges::none_of(rules_, is_its_graph))
    return std::nullopt;
  if (rows->parts[0].variable == variable) return rows->parts[1].variable;
  return rows->parts[1].variable == variable ? std::optional(rows->parts[0].variable) : std::nullopt;
}

bool Bounds::needs_steady_bounds(size_t variable) const {
  return other_end(variable) || std::ranges::any_of(rules_, [&](const Rule* rule) {
           return rule->kind == Rule::Kind::kProperty && rule->variable == variable;
         });
}

bool Bounds::may_be_absent(const Term& term, size_t variable) const {
  return !names_.is_series(variable) &&
         std::ranges::any_of(find_all(term, Term::Kind::kVariable),
                             [&](const Term& each) { return names_.is_series(each.variable); });
}

bool Bounds::may_use(size_t viewer, size_t variable) const {
  if (!names_.is_visible(variable, viewer) || types_[variable] == ValueType::kReal) return false;
  const bool is_column = !names_.is_array(viewer);
  const bool is_of_same_row = names_.place_of(variable).rows() == names_.place_of(viewer).rows();
  return !(is_column && is_of_same_row && needs_steady_bounds(viewer));
}

std::optional<Term> Bounds::extreme(const Term& term, End end, std::optional<size_t> viewer,
                                    std::set<size_t> open) const {
  if (evaluate(term)) return term;
  if (term.is(Term::Kind::kVariable)) {
    if (viewer && may_use(*viewer, term.variable)) return term;
    if (open.size() > kLongestDerivation || !open.insert(term.variable).second) return std::nullopt;
    const Limit limit = stated_limit(term.variable, end, viewer, open);
    return limit.terms.empty() ? std::nullopt : std::optional(tightest(limit.terms, end));
  }
  if (term.is_call("row") || term.is_call("place")) {
    const size_t series = term.parts[0].variable;
    const bool is_in_its_rows =
        viewer && term.is_call("row") && names_.place_of(*viewer).rows() == names_.place_of(series).rows();
    if (viewer && (is_in_its_rows || series == *viewer) && !needs_steady_bounds(*viewer)) return term;
    if (end == End::kLeast) return Term::number(1);
    return extreme(names_.length_of(series, term.is_call("row")), end, viewer, open);
  }
  const bool is_monotonic = term.is(Term::Kind::kOperation)
                                ? term.text != "%"
                                : is_among(term.text, {"min", "max", "floor", "ceil", "sqrt"});
  if (!is_monotonic) return std::nullopt;
  Term result = term;
  for (size_t i = 0; i < term.parts.size(); ++i) {
    const bool is_reversed = i == 1 && (term.text == "-" || term.text == "/");
    std::optional<Term> part = extreme(term.parts[i], is_reversed ? opposite(end) : end, viewer, open);
    if (!part) return std::nullopt;
    result.parts[i] = std::move(*part);
  }
  return result;
}

Limit Bounds::stated_limit(size_t variable, End end, std::optional<size_t> viewer,
                           const std::set<size_t>& open) const {
  Limit limit;
  for (const Rule* rule : rules_) {
    const Term* side = rule->kind == Rule::Kind::kInequality ? other_side(*rule, variable, end) : nullptr;
    if (side == nullptr || limit.terms.size() > kMostTerms || may_be_absent(*side, variable)) continue;
    const std::optional<Term> bound = extreme(*side, end, viewer, open);
    if (!bound) continue;
    // The ends of an edge have the same bounds, which give the vertices.
    const bool is_other_end = side->is(Term::Kind::kVariable) && other_end(variable) == side->variable;
    const bool is_strict = rule->term.signs[0] == "<" && !is_other_end;
    const bool is_real = types_[variable] == ValueType::kReal;
    limit.is_strict = limit.is_strict || (is_strict && is_real);
    limit.terms.push_back(is_strict && !is_real ? plus(*bound, end == End::kMost ? -1 : 1) : *bound);
    limit.sentences.insert(rule->sentence);
  }
  return limit;
}

/// From a sum that it is part of, from a series, or from bounds that hold in some rows.
Limit Bounds::outer_limit(size_t variable, End end) const {
  Limit limit;
  for (const Rule* rule : rules_) {
    const Term* side = nullptr;
    if (rule->kind == Rule::Kind::kOuterBound || rule->kind == Rule::Kind::kInequality)
      side = other_side(*rule, variable, end);
    if (end == End::kMost && rule->kind == Rule::Kind::kSum && rule->variable == variable) side = &rule->term;
    if (end == End::kMost && rule->kind == Rule::Kind::kInequality &&
        grows_with(rule->term.parts[0], variable))
      side = &rule->term.parts[1];
    const std::optional<Term> bound =
        side == nullptr ? std::nullopt : extreme(*side, end, variable, {variable});
    if (!bound || has_item(limit.terms, *bound)) continue;
    limit.terms.push_back(*bound);
    limit.sentences.insert(rule->sentence);
  }
  if (!limit.terms.empty()) limit.terms = {tightest(limit.terms, opposite(end))};
  return limit;
}

void Bounds::drop_idle_terms(Limit& limit, End end) const {
  std::vector<Term> kept;
  std::optional<Term> constant;
  std::optional<long double> implied;
  for (const Term& term : limit.terms) {
    const std::optional<long double> value = evaluate(extreme(term, end, std::nullopt, {}).value_or(term));
    if (evaluate(term)) {
      if (!constant || is_tighter(*value, *evaluate(*constant), end)) constant = term;
    } else if (!has_item(kept, term)) {
      kept.push_back(term);
      if (value && (!implied || is_tighter(*value, *implied, end))) implied = value;
    }
  }
  if (constant && (!implied || is_tighter(*evaluate(*constant), *implied, end))) kept.push_back(*constant);
  limit.terms = std::move(kept);
}

Limit Bounds::limit_of(size_t variable, End end) const {
  Limit limit = stated_limit(variable, end, variable, {variable});
  if (limit.terms.empty()) limit = outer_limit(variable, end);
  drop_idle_terms(limit, end);
  return limit;
}

bool Bounds::absorbs(const Rule& inequality) const {
  for (const End end : {End::kMost, End::kLeast}) {
    const Term& own = inequality.term.parts[end == End::kMost ? 0 : 1];
    const Term& other = inequality.term.parts[end == End::kMost ? 1 : 0];
    if (!own.is(Term::Kind::kVariable) || extreme(other, end, own.variable, {own.variable}) != other)
      continue;
    // Division rounds down in a spec, which would loosen a lower bound.
    const bool is_rounded = end == End::kLeast && other.text == "/" && !evaluate(other);
    if (!is_rounded) return true;
  }
  return false;
}

}  // namespace prejudge::statement
