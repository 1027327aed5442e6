#include "testgen/format/case_sizes.h"

namespace prejudge {
namespace {

/// Further sizes are simply as great as these let them be.
constexpr size_t kMostSizes = 6;
constexpr int kMostRounds = 4;

struct Size {
  size_t slot;
  Range extent;
};

std::vector<Size> find_sizes(const Format& format, uint64_t size_cap) {
  std::vector<Size> sizes;
  const auto add = [&](size_t slot, Range extent, Value cap) {
    if (extent.count() > 1) sizes.push_back({slot, extent.within(extent.low, std::max(extent.low, cap))});
  };
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    // A string whose length is given is no size of its own.
    if (variable.source || variable.min.text() == variable.max.text()) continue;
    if (variable.adds_length() || variable.role.makes_room)
      add(i, variable.extent, variable.adds_length() ? size_cap : kNoCap);
  }
  for (const FreeCount& free : free_counts(format)) add(free.count->slot, free.count->extent, size_cap);
  return sizes;
}

/// Searches the caps one at a time. To work out the sizes costs microseconds, so it can afford thousands.
class Planner {
 public:
  /// From the sizes that were reached, in order, to a score: the greater, the better.
  using Goal = std::function<Values(Values)>;

  Planner(const Format& format, uint64_t size_cap, uint64_t values_cap, uint64_t sharing)
      : format_(format),
        values_cap_(values_cap),
        sharing_(sharing),
        sizes_(find_sizes(format, size_cap)),
        loosest_(format.slot_names.size(), kNoCap) {
    for (const Size& size : sizes_) loosest_[size.slot] = size.extent.high;
    sizes_.resize(std::min(sizes_.size(), kMostSizes));
  }

  size_t sizes() const { return sizes_.size(); }
  const Caps& loosest() const { return loosest_; }

  Caps all_capped_at(Value cap) const {
    Caps caps = loosest_;
    for (const Size& size : sizes_) caps[size.slot] = size.extent.clamp(cap);
    return caps;
  }

  /// The greatest cap for all sizes at once that they can all reach, as far as each can reach it at all.
  Caps most_even() const {
    Value cap = 0;
    for (Value step = Value{1} << 63; step > 0; step /= 2) {
      const Caps caps = all_capped_at(cap + step);
      const std::optional<Values> reached = reach(caps);
      bool reaches_all = reached.has_value();
      for (size_t i = 0; i < sizes_.size() && reaches_all; ++i)
        reaches_all = (*reached)[i] >= caps[sizes_[i].slot];
      if (reaches_all) cap += step;
    }
    return all_capped_at(cap);
  }

  Caps with_only(size_t great) const {
    Caps caps = all_capped_at(0);
    caps[sizes_[great].slot] = loosest_[sizes_[great].slot];
    return caps;
  }

  /// The best that it can climb to from any of `starts`. Nothing if it meets no possible case.
  std::optional<Caps> best(const Goal& goal, const std::vector<Caps>& starts) const {
    Point top;
    for (const Caps& start : starts) {
      Point point{start, score(goal, start)};
      for (int round = 0; round < kMostRounds; ++round) {
        const std::optional<Values> before = point.score;
        for (const Size& size : sizes_) climb(goal, size, point);
        if (point.score == before) break;
      }
      if (point.score > top.score) top = std::move(point);
    }
    if (!top.score) return std::nullopt;
    const Values reached = reach(top.caps).value();
    for (size_t i = 0; i < sizes_.size(); ++i) top.caps[sizes_[i].slot] = reached[i];
    return top.caps;
  }

 private:
  struct Point {
    Caps caps;
    std::optional<Values> score;
  };

  std::optional<Values> reach(const Caps& caps) const {
    CaseSizes trial;
    try {
      trial = case_sizes(format_, caps, sharing_);
    } catch (const UsageError&) {
      return std::nullopt;  // Sizes that conflict may leave a later bound undefined.
    }
    if (!trial.is_possible || trial.values > values_cap_) return std::nullopt;
    return mapped(sizes_, [&](const Size& size) { return trial.sizes[size.slot]; });
  }

  std::optional<Values> score(const Goal& goal, const Caps& caps) const {
    std::optional<Values> reached = reach(caps);
    return reached ? std::optional(goal(std::move(*reached))) : std::nullopt;
  }

  /// Every order of magnitude, and then ever shorter steps around the best.
  void climb(const Goal& goal, const Size& size, Point& point) const {
    const auto try_cap = [&](Value cap) {
      Caps caps = point.caps;
      caps[size.slot] = size.extent.clamp(cap);
      std::optional<Values> reached = score(goal, caps);
      if (reached > point.score) point = {std::move(caps), std::move(reached)};
    };
    Value step = 1;
    for (; step <= 2 * size.extent.count(); step *= 2) try_cap(size.extent.low + step - 1);
    for (; step > 0; step /= 2) {
      try_cap(point.caps[size.slot] + step);
      try_cap(point.caps[size.slot] - step);
    }
  }

  const Format& format_;
  uint64_t values_cap_;
  uint64_t sharing_;
  std::vector<Size> sizes_;
  Caps loosest_;
};

}  // namespace

SizePlans plan_sizes(const Format& format, uint64_t size_cap, uint64_t values_cap, uint64_t sharing) {
  const Planner planner(format, size_cap, values_cap, sharing);
  SizePlans plans;
  std::set<Caps> known;
  const auto add = [&](const std::optional<Caps>& caps, std::vector<Caps>& list) {
    if (caps && known.insert(*caps).second) list.push_back(*caps);
  };
  const Caps even = planner.most_even();
  std::vector<Caps> greatest;
  for (size_t i = 0; i < planner.sizes(); ++i) {
    const auto this_one_first = [i](Values sizes) {
      sizes.insert(sizes.begin(), sizes[i]);
      return sizes;
    };
    const std::optional<Caps> caps =
        planner.best(this_one_first, {planner.loosest(), planner.with_only(i), even});
    add(caps, plans.full);
    greatest.push_back(caps.value_or(even));
  }
  const auto least_first = [](Values sizes) {
    std::ranges::sort(sizes);
    return sizes;
  };
  add(planner.best(least_first, {even}), plans.full);
  for (size_t i = 0; i < planner.sizes(); ++i) {
    const auto this_one_alone = [i](const Values& sizes) {
      Values score{sizes[i]};
      for (const Value size : sizes) score.push_back(-size);
      return score;
    };
    add(planner.best(this_one_alone, {greatest[i]}), plans.lopsided);
  }
  if (plans.full.empty()) plans.full.push_back(planner.loosest());
  return plans;
}

}  // namespace prejudge
