#include "testgen/sources.h"

#include "common/error.h"
#include "common/hash.h"
#include "common/text.h"
#include "testgen/input.h"
#include "testgen/plan.h"

namespace prejudge {
namespace {

using Kind = TestGroup::Kind;
using Order = TestGroup::Order;

/// `count` of the items, evenly spread, with the first and the last.
template <class Item>
std::vector<Item> thinned(std::vector<Item> items, uint64_t count) {
  if (items.size() <= count) return items;
  std::vector<Item> kept;
  kept.reserve(count);
  for (uint64_t i = 0; i < count; ++i)
    kept.push_back(std::move(items[i * (items.size() - 1) / std::max<uint64_t>(count - 1, 1)]));
  return kept;
}

/// Every combination of the variables' edge values, thinned as it grows.
std::vector<Case> flat_edge_cases(const Format& format, uint64_t count) {
  constexpr uint64_t kMostCombinations = 20'000;
  std::vector<Case> cases{Case(format.variables.size())};
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    std::vector<Case> longer;
    for (Case& values : thinned(std::move(cases), 300)) {
      for (const int64_t value :
           edge_values(variable.range(values).within(INT64_MIN, variable.sum.value_or(INT64_MAX)))) {
        values[i] = value;
        longer.push_back(values);
      }
    }
    cases = thinned(std::move(longer), kMostCombinations);
  }
  return thinned(std::move(cases), count);
}

/// Sets `parameters` to the values that the family's loops have at `index`. The last loop turns fastest.
void set_loops(const Family& family, uint64_t index, std::span<int64_t> parameters) {
  for (size_t i = parameters.size(); i-- > 0;) {
    const Range& loop = family.loops[i];
    const auto length = static_cast<uint32_t>(Range::distance(loop.low, loop.high) + 1);
    const auto position = static_cast<uint32_t>(index);
    parameters[i] = loop.low + (i == 0 ? position : position % length);
    if (i > 0) index = position / length;
  }
}

/// Sweeps run to a million cases for each verdict, so a family that leaves nothing to chance skips the
/// generator.
CaseSource fixed_family_source(const Format& format, const TestGroup& group) {
  const size_t count = format.variables.size();
  return {group.count,
          [&format, &family = group.family, count, values = Environment(count + group.family.loops.size())](
              uint64_t index, Case& result) mutable {
            set_loops(family, index, std::span(values).subspan(count));
            result.resize(count);
            for (size_t i = 0; i < count; ++i) {
              result[i] = values[i] = family.pins[i]->evaluate(values);
              if (!format.variables[i].allows(values[i], values)) return false;
            }
            return true;
          }};
}

CaseSource family_source(const Format& format, const TestGroup& group, Style style, uint64_t seed) {
  const auto is_pinned = [](const std::optional<Expression>& pin) { return pin.has_value(); };
  if (format.is_plain && std::all_of(group.family.pins.begin(), group.family.pins.end(), is_pinned)) {
    return fixed_family_source(format, group);
  }
  return {group.count, [&group, style, seed, generator = Generator(format),
                        parameters = Case(group.family.loops.size())](uint64_t index, Case& result) mutable {
            Random random(seed, index);
            set_loops(group.family, index, parameters);
            const Pins pins{group.family.pins, parameters};
            return generator.generate(style, random, result, &pins);
          }};
}

CaseSource drawn_source(const Format& format, const TestGroup& group, Style base, uint64_t seed) {
  return {group.count, [base, seed, kind = group.kind, count = group.count, generator = Generator(format)](
                           uint64_t index, Case& result) mutable {
            Random random(seed, index);
            Style style = base;
            style.variant = index;
            if (kind == Kind::kSmall) {
              const Style grown = growing_style(index, count, 8, random);
              style.size_cap = std::min(style.size_cap, grown.size_cap);
              style.magnitude_cap = std::min<uint64_t>(grown.magnitude_cap, 20 + index);
            }
            return generator.generate(style, random, result);
          }};
}

CaseSource reordered(const CaseSource& source, Order order) {
  std::vector<Case> made;
  for (uint64_t i = 0; i < source.size; ++i) {
    if (Case values; source.make(i, values)) made.push_back(std::move(values));
  }
  if (order != Order::kRepeated) std::sort(made.rbegin(), made.rend(), is_simpler);
  std::vector<Case> cases;
  for (size_t i = 0; i < made.size(); ++i) {
    const size_t from_either_end = i % 2 == 0 ? i / 2 : made.size() - 1 - i / 2;
    cases.insert(cases.end(), order == Order::kRepeated ? 2 : 1,
                 made[order == Order::kLargeThenSmall ? from_either_end : i]);
  }
  return CaseSource::of(std::move(cases));
}

CaseSource joined(std::vector<CaseSource> parts) {
  uint64_t size = 0;
  for (const CaseSource& part : parts) size += part.size;
  return {size, [parts = std::move(parts)](uint64_t index, Case& result) {
            size_t part = 0;
            for (; index >= parts[part].size; ++part) index -= parts[part].size;
            return parts[part].make(index, result);
          }};
}

/// Exactly `count` cases that fit one input, spread over `source`. It must be read once, in order.
CaseSource exactly(const Format& format, uint64_t count, CaseSource source, CaseSource substitutes) {
  auto room = std::make_shared<InputBuilder>(format);
  return {count, [=, source = std::move(source), substitutes = std::move(substitutes)](uint64_t index,
                                                                                       Case& result) {
            const auto accept = [&] {
              room->add(result);
              room->take_body();
              return room->cases() > index;
            };
            const auto spread =
                static_cast<uint64_t>(Wide{index} * (source.size - 1) / std::max<uint64_t>(count - 1, 1));
            if (source.size > 0 && source.make(count < source.size ? spread : index % source.size, result) &&
                accept())
              return true;
            for (uint64_t attempt = 0; attempt < 200; ++attempt) {
              if (substitutes.make(index * 200 + attempt, result) && accept()) return true;
            }
            throw UsageError(fmt::format("no input of this problem holds {}", counted(count, "case")));
          }};
}

}  // namespace

CaseSource make_source(const Format& format, const TestGroup& group, uint64_t seed, uint64_t per_input) {
  seed = hash64(group.name, seed);
  Style style{.size_cap = group.size_cap, .sharing = per_input};
  if (group.kind == Kind::kEdge) style.kind = CaseKind::kEdge;
  if (group.kind == Kind::kMax) style.kind = CaseKind::kMax;
  if (per_input > 1 && group.kind != Kind::kMax && group.kind != Kind::kFamily)
    style.values_cap = std::max<uint64_t>(kValuesPerInput / per_input, 10);
  const CaseSource source = group.kind == Kind::kFamily ? family_source(format, group, style, seed)
                            : group.kind == Kind::kEdge && format.is_flat
                                ? CaseSource::of(flat_edge_cases(format, group.count))
                                : drawn_source(format, group, style, seed);
  return group.order == Order::kAsMade ? source : reordered(source, group.order);
}

CaseSource make_kind_source(const Format& format, const std::vector<TestGroup>& groups, CaseKind kind,
                            std::optional<uint64_t> count, uint64_t seed) {
  if (count && (*count < format.min_cases || *count > format.max_cases)) {
    throw UsageError(fmt::format("an input of this problem cannot hold {}", counted(*count, "case")));
  }
  TestGroup group{.kind = kind == CaseKind::kMax ? Kind::kMax : Kind::kRandom, .count = 100};
  const uint64_t usual = std::max(cases_per_input(format, group), format.min_cases);
  const uint64_t sharing = std::max<uint64_t>(count.value_or(usual), 1);
  group.count = sharing;
  const CaseSource substitutes = make_source(format, group, seed + 1, sharing);
  // A format that holds one case in an input shows its other shapes under other seeds.
  if (kind != CaseKind::kRandom && sharing == 1) {
    group = {.kind = kind == CaseKind::kMax ? Kind::kMax : Kind::kEdge, .count = 4 * Shape::kKinds};
    const CaseSource all = make_source(format, group, seed, 1);
    const CaseSource one{std::min<uint64_t>(all.size, 1), [all, seed](uint64_t, Case& result) {
                           return all.make((seed - 1) % all.size, result);
                         }};
    return exactly(format, count.value_or(1), one, substitutes);
  }
  if (kind != CaseKind::kEdge)
    return exactly(format, count.value_or(usual), make_source(format, group, seed, sharing), substitutes);

  std::vector<CaseSource> parts;
  for (const Order order : {Order::kAsMade, Order::kDescending, Order::kRepeated, Order::kLargeThenSmall}) {
    const bool all = order == Order::kAsMade && format.is_flat;
    parts.push_back(make_source(
        format, {.kind = Kind::kEdge, .count = all ? kUnbounded : 4 * Shape::kKinds, .order = order}, seed,
        sharing));
  }
  const uint64_t boundaries = joined(parts).size;
  std::vector<CaseSource> families;
  for (const TestGroup& family : groups) {
    if (family.kind == Kind::kFamily) families.push_back(make_source(format, family, seed, sharing));
  }
  const CaseSource rest = joined(std::move(families));
  const bool has_sum = std::any_of(format.variables.begin(), format.variables.end(),
                                   [](const Variable& v) { return v.sum.has_value(); });
  if (!count && format.max_cases == kUnbounded && !has_sum) return joined({joined(parts), rest});
  // The boundaries come first; the families fill what is left, in a seeded spread.
  const uint64_t wanted = count.value_or(usual);
  if (wanted > boundaries && rest.size > 0) {
    parts.push_back({wanted - boundaries, [rest, seed](uint64_t index, Case& result) {
                       return rest.make(Random(seed, index).below(rest.size), result);
                     }});
  }
  const CaseSource edges = parts[0];
  return exactly(format, wanted, joined(std::move(parts)),
                 {kUnbounded, [edges, substitutes](uint64_t index, Case& result) {
                    return index % 2 == 0 && edges.size > 0
                               ? edges.make(Random(index).below(edges.size), result)
                               : substitutes.make(index, result);
                  }});
}

}  // namespace prejudge
