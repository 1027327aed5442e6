#include "testgen/generate/sources.h"

#include "testgen/generate/extremes.h"

namespace prejudge {
namespace {

/// `count` of the items, evenly spread, with the first and the last.
std::vector<Values> thinned(std::vector<Values> items, uint64_t count) {
  if (items.size() <= count) return items;
  std::vector<Values> kept;
  kept.reserve(count);
  for (uint64_t i = 0; i < count; ++i)
    kept.push_back(std::move(items[i * (items.size() - 1) / std::max<uint64_t>(count - 1, 1)]));
  return kept;
}

Values notable_values(const Variable& variable, Range range) {
  Values values = edge_values(range);
  if (variable.type.kind != Type::Kind::kInteger || !variable.max.is_constant()) return values;
  for (const Value number : primes_and_products(range)) {
    const auto place = std::ranges::lower_bound(values, number, is_simpler_value);
    if (place == values.end() || *place != number) values.insert(place, number);
  }
  return values;
}

/// Every combination of the variables' edge values, thinned as it grows.
CaseSource flat_edge_cases(const Format& format, uint64_t count) {
  constexpr uint64_t kMostBeginnings = 300;
  constexpr uint64_t kMostCombinations = 20'000;
  std::vector<Values> combinations{Values(format.variables.size())};
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    std::vector<Values> longer;
    for (Values& values : thinned(std::move(combinations), kMostBeginnings)) {
      const Range range = variable.range(values);
      for (const Value value :
           notable_values(variable, range.within(range.low, variable.sum.value_or(range.high)))) {
        values[i] = value;
        longer.push_back(values);
      }
    }
    combinations = thinned(std::move(longer), kMostCombinations);
  }
  std::vector<Case> cases =
      mapped(thinned(std::move(combinations), count), [](const Values& values) { return Case::of(values); });
  return CaseSource::of(std::move(cases));
}

/// Sets `values` to those that the family's loops have at `index`. The last loop turns fastest.
void set_loops(const Family& family, uint64_t index, std::span<Value> values) {
  if (values.empty()) return;
  auto rest = static_cast<uint32_t>(index);
  for (size_t i = values.size() - 1; i > 0; --i) {
    const Range& loop = family.loops[i];
    const auto length = static_cast<uint32_t>(loop.high - loop.low + 1);
    values[i] = loop.low + rest % length;
    rest /= length;
  }
  values[0] = family.loops[0].low + rest;
}

/// Sweeps run to a million cases for each verdict, so a family that leaves nothing to chance skips the
/// generator.
CaseSource fixed_family_cases(const Format& format, const Family& family) {
  Environment values = format.blank_environment();
  const size_t first_loop = values.size();
  values.resize(first_loop + family.loops.size());
  return {family.size, [&format, &family, first_loop, values](uint64_t index, Case& result) mutable {
            set_loops(family, index, std::span(values).subspan(first_loop));
            result.clear();
            for (size_t i = 0; i < family.fixed.size(); ++i) {
              values[i] = family.fixed[i]->evaluate(values);
              if (!format.variables[i].allows(values[i], values)) return false;
              result.add(values[i]);
            }
            return true;
          }};
}

}  // namespace

CaseSource styled_cases(const Format& format, const Style& style, uint64_t count, uint64_t seed) {
  if (style.kind == CaseKind::kEdge && format.is_flat) return flat_edge_cases(format, count);
  if (style.kind == CaseKind::kMax && !format.is_flat)
    return cases_in_styles(format, extreme_styles(format, style), count, seed);
  return {count, [own = style, seed, generator = Generator(format)](uint64_t index, Case& result) mutable {
            Random random(seed, index);
            own.variant = index;
            return generator.generate(own, random, result);
          }};
}

CaseSource small_cases(const Format& format, const Style& style, uint64_t count, uint64_t seed) {
  constexpr uint64_t kLargestSize = 8;
  constexpr uint64_t kFirstMagnitude = 20;
  return {count, [style, seed, count, generator = Generator(format)](uint64_t index, Case& result) mutable {
            Random random(seed, index);
            const Style grown = growing_style(index, count, kLargestSize, random);
            Style small = style;
            small.size_cap = std::min(style.size_cap, grown.size_cap);
            small.magnitude_cap = std::min(grown.magnitude_cap, kFirstMagnitude + index);
            return generator.generate(small, random, result);
          }};
}

CaseSource family_cases(const Format& format, const Family& family, const Style& style, uint64_t seed) {
  const auto is_given = [](const std::optional<Expression>& value) { return value.has_value(); };
  const bool is_all_fixed = std::ranges::all_of(family.fixed, is_given);
  if (format.is_flat && !format.has_sums() && is_all_fixed) return fixed_family_cases(format, family);
  return {family.size, [&family, style, seed, generator = Generator(format),
                        loop_values = Values(family.loops.size())](uint64_t index, Case& result) mutable {
            Random random(seed, index);
            set_loops(family, index, loop_values);
            const FamilyMember member{family, loop_values};
            return generator.generate(style, random, result, &member);
          }};
}

CaseSource cases_in_styles(const Format& format, std::vector<Style> given, uint64_t count, uint64_t seed) {
  const auto styles = std::make_shared<const std::vector<Style>>(std::move(given));
  return {styles->empty() ? 0 : count,
          [styles, seed, generator = Generator(format)](uint64_t index, Case& result) mutable {
            Random random(seed, index);
            Style style = (*styles)[index % styles->size()];
            // Later rounds go on through the kinds of graph.
            if (index >= styles->size()) style.variant = index;
            return generator.generate(style, random, result);
          }};
}

CaseSource tricky_cases(const Format& format, const Style& style, uint64_t count, uint64_t seed) {
  constexpr uint64_t kLargestSize = 8;
  return {count, [style, seed, generator = Generator(format)](uint64_t index, Case& result) mutable {
            Random random(seed, index);
            Style tricky = style;
            add_tricks(tricky, random);
            tricky.size_cap = std::min(style.size_cap, 2 + random.below(kLargestSize - 1));
            // With all sizes alike, one series can hold all the values of another.
            if (index % 2 == 0) {
              tricky.kind = CaseKind::kMax;
              tricky.variant = random.one_in(2) ? Shape::kUniform : Shape::kFewValues;
              tricky.is_tricky = tricky.relation == Relation::kNone;
            }
            if (random.one_in(3)) tricky.magnitude_cap = 1 + random.below(kLargestSize);
            return generator.generate(tricky, random, result);
          }};
}

}  // namespace prejudge
