#include "testgen/generate/sources.h"
#include "common/hash.h"
#include "testgen/generate/extremes.h"
#include "testgen/groups/groups.h"
#include "testgen/groups/plan.h"

namespace prejudge {
namespace {

using Kind = TestGroup::Kind;

CaseSource reordered(const CaseSource& source, CaseOrder order) {
  std::vector<Case> made;
  Effort effort;
  for (uint64_t i = 0; i < source.size; ++i) {
    Case values;
    const Made one = source.make(i, values);
    effort.add(one.effort);
    if (one) made.push_back(std::move(values));
  }
  if (order != CaseOrder::kRepeated) std::sort(made.rbegin(), made.rend());
  std::vector<Case> cases;
  for (size_t i = 0; i < made.size(); ++i) {
    const size_t from_either_end = i % 2 == 0 ? i / 2 : made.size() - 1 - i / 2;
    cases.push_back(made[order == CaseOrder::kLargeThenSmall ? from_either_end : i]);
    if (order == CaseOrder::kRepeated) cases.push_back(made[i]);
  }
  const CaseSource ordered = CaseSource::of(std::move(cases));
  return {ordered.size, [ordered, effort](uint64_t index, Case& result) {
            ordered.make(index, result);
            return Made(true, index == 0 ? effort : Effort());
          }};
}

CaseSource cases_as_made(const Format& format, const TestGroup& group, uint64_t seed, uint64_t per_input) {
  constexpr uint64_t kLeastCap = 10;
  Style style{.size_cap = group.size_cap, .sharing = per_input};
  if (group.kind == Kind::kFamily) return family_cases(format, group.family, style, seed);
  if (group.kind == Kind::kListed) return CaseSource::of(group.listed);
  if (group.kind == Kind::kExtremes)
    return cases_in_styles(format, extreme_styles(format, style), group.count, seed);
  if (group.kind == Kind::kLopsided)
    return cases_in_styles(format, lopsided_styles(format, style), group.count, seed);
  if (group.kind == Kind::kEdge) style.kind = CaseKind::kEdge;
  if (group.kind == Kind::kMax || group.kind == Kind::kMaxCases) style.kind = CaseKind::kMax;
  if (per_input > 1 && group.kind != Kind::kMax)
    style.values_cap = std::max(kValuesPerInput / per_input, kLeastCap);
  if (group.kind == Kind::kSmall) return small_cases(format, style, group.count, seed);
  if (group.kind == Kind::kTricky) return tricky_cases(format, style, group.count, seed);
  return styled_cases(format, style, group.count, seed);
}

}  // namespace

CaseSource make_source(const Format& format, const TestGroup& group, uint64_t seed, uint64_t per_input) {
  const CaseSource source = cases_as_made(format, group, hash64(group.name, seed), per_input);
  return group.order == CaseOrder::kAsMade ? source : reordered(source, group.order);
}

std::optional<Case> scale_down(const Format& format, const TestGroup& group, uint64_t seed, uint64_t index,
                               uint64_t size_cap) {
  const Style full{.kind = group.kind == Kind::kMax ? CaseKind::kMax : CaseKind::kRandom,
                   .size_cap = group.size_cap};
  std::vector<Style> styles =
      group.kind == Kind::kMax ? extreme_styles(format, full) : lopsided_styles(format, full);
  for (Style& style : styles) {
    const auto is_length = [&](size_t slot) {
      return slot >= format.variables.size() || format.variables[slot].adds_length();
    };
    Value largest = 1;
    for (size_t slot = 0; slot < style.caps.size(); ++slot) {
      if (style.caps[slot] != kNoCap && is_length(slot)) largest = std::max(largest, style.caps[slot]);
    }
    // A shape may need its sizes in their proportions, as two edges for each vertex.
    for (size_t slot = 0; slot < style.caps.size() && largest > size_cap; ++slot) {
      if (style.caps[slot] != kNoCap && is_length(slot))
        style.caps[slot] = style.caps[slot] * size_cap / largest;
    }
    style.size_cap = std::min(style.size_cap, size_cap);
  }
  Case values;
  const CaseSource source = cases_in_styles(format, std::move(styles), index + 1, hash64(group.name, seed));
  return source.size > index && source.make(index, values) ? std::optional(values) : std::nullopt;
}

std::vector<CaseSource> family_sources(const Format& format, const std::vector<TestGroup>& groups,
                                       uint64_t seed, uint64_t per_input) {
  std::vector<CaseSource> sources;
  for (const TestGroup& group : groups) {
    if (group.kind == Kind::kFamily) sources.push_back(make_source(format, group, seed, per_input));
  }
  return sources;
}

}  // namespace prejudge
