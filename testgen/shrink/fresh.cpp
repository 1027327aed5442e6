#include "testgen/shrink/fresh.h"

#include "common/cancel.h"
#include "common/hash.h"
#include "testgen/generate/sources.h"

namespace prejudge {
namespace {

constexpr uint64_t kMostFromOneFamily = 500'000;
constexpr size_t kMostNotable = 200'000;
constexpr size_t kNotSmall = 1000;

/// Depth first, with at most `width` values of each variable, outward from zero.
void add_simplest(const Format& format, size_t index, size_t width, size_t count, Values& values,
                  std::vector<Case>& cases) {
  if (index == values.size()) return cases.push_back(Case::of(values));
  const Range range = format.variables[index].range(values);
  if (range.empty()) return;
  Value up = range.simplest();
  Value down = up - range.step;
  for (size_t taken = 0; taken < std::min<Wide>(width, range.count()) && cases.size() < count; ++taken) {
    const bool goes_up = down < range.low || (up <= range.high && magnitude(up) <= magnitude(down));
    if (goes_up) {
      values[index] = up;
      up += range.step;
    } else {
      values[index] = down;
      down -= range.step;
    }
    add_simplest(format, index + 1, width, count, values, cases);
  }
}

/// Strictly the simplest, and also a small cube: the strictly simplest may all share a first value.
std::vector<Case> smallest_flat_cases(const Format& format, size_t count) {
  std::vector<Case> cases;
  Values values(format.variables.size());
  add_simplest(format, 0, count, count / 2, values, cases);
  size_t width = 2;
  for (; width < count; ++width) {
    Wide cube = 1;
    for (size_t i = 0; i < values.size() && cube <= count; ++i) cube *= width + 1;
    if (cube > count / 2) break;
  }
  add_simplest(format, 0, width, count, values, cases);
  return cases;
}

std::vector<Case> smallest_drawn_cases(const Format& format, size_t count) {
  std::vector<Case> cases;
  Generator generator(format);
  Case values;
  for (uint64_t i = 0; i < 3 * count; ++i) {
    Random random(0, i);
    const Style style{.size_cap = 1 + i % 4, .magnitude_cap = i % 5 == 0 ? kUnbounded : 1 + i / 20 % 4};
    if (!generator.generate(style, random, values)) continue;
    cases.push_back(values);
    if (values.size() > kNotSmall && i > 3) break;  // This format has no small cases.
  }
  return cases;
}

void sort_and_limit(std::vector<Case>& cases, size_t count) {
  sort_unique(cases, is_simpler);
  cases.resize(std::min(cases.size(), count));
}

}  // namespace

std::vector<Case> smallest_cases(const Format& format, size_t count) {
  std::vector<Case> cases =
      format.is_flat ? smallest_flat_cases(format, count) : smallest_drawn_cases(format, count);
  sort_and_limit(cases, count);
  return cases;
}

std::vector<Case> modest_cases(const Format& format, size_t count) {
  constexpr uint64_t kLargestSize = 12;
  constexpr std::array kKinds{CaseKind::kRandom, CaseKind::kRandom, CaseKind::kMax, CaseKind::kEdge};
  std::vector<Case> cases;
  Generator generator(format);
  Case values;
  for (uint64_t i = 0; i < count; ++i) {
    Random random(1, i);
    Style style{.kind = kKinds[i % kKinds.size()], .size_cap = 2 + random.below(kLargestSize - 1)};
    style.variant = random.below(count);
    if (random.one_in(3)) add_tricks(style, random);
    if (!generator.generate(style, random, values)) continue;
    if (values.size() > kNotSmall) break;
    cases.push_back(values);
  }
  sort_and_limit(cases, count);
  return cases;
}

CaseSource notable_cases(const Format& format, const std::vector<CaseSource>& families, const Case& bound) {
  constexpr uint64_t kSample = 20'000;
  std::vector<CaseSource> sources{styled_cases(format, {.kind = CaseKind::kEdge}, kUnbounded, 0),
                                  styled_cases(format, {}, kSample, hash64("", 0))};
  extend(sources, families);
  std::vector<Case> cases;
  Case values;
  for (const CaseSource& source : sources) {
    for (uint64_t i = 0; i < std::min(source.size, kMostFromOneFamily); ++i) {
      if (source.make(i, values) && is_simpler(values, bound)) cases.push_back(values);
    }
    sort_and_limit(cases, kMostNotable);
  }
  return CaseSource::of(std::move(cases));
}

bool is_in_family(const CaseSource& family, const Case& values) {
  Case member;
  for (uint64_t i = 0; i < family.size; ++i) {
    if (i % kMostNotable == 0) throw_if_cancelled();
    if (family.make(i, member) && member == values) return true;
  }
  return false;
}

CaseSource simpler_in_family(const CaseSource& family, uint64_t first, uint64_t end, const Case& bound) {
  std::vector<Case> cases;
  Case member;
  for (uint64_t i = first; i < std::min(end, family.size); ++i) {
    if (family.make(i, member) && is_simpler(member, bound)) cases.push_back(member);
  }
  sort_and_limit(cases, cases.size());
  return CaseSource::of(std::move(cases));
}

}  // namespace prejudge
