#include "testgen/format/solve.h"

namespace prejudge {
namespace {

/// Where nothing else helps, so many neighbours on each side are tried.
constexpr int kScanned = 128;

class Solver {
 public:
  Solver(const Unknown& unknown, Range range, Value wanted)
      : unknown_(unknown), range_(range), wanted_(wanted) {}

  std::optional<Range> solve() {
    add_landmarks();
    sort_points();
    for (const Requirement& requirement : unknown_.requirements)
      add_crossings(unknown_.format.conditions[requirement.condition]);
    for (size_t i = points_.size(); i-- > 0;) {
      add(points_[i] - range_.step);
      add(points_[i] + range_.step);
    }
    sort_points();
    const std::optional<Range> nearest = nearest_stretch();
    return nearest ? nearest : scan();
  }

 private:
  void add(Value point) { points_.push_back(range_.clamp(point)); }

  void sort_points() { sort_unique(points_); }

  bool holds_at(Value point) const {
    unknown_.values[unknown_.slot] = point;
    return unknown_.holds();
  }

  /// Conditions turn at zero, at the other values that they name, and at their multiples.
  void add_landmarks() {
    for (const Value point : {range_.low, range_.high, wanted_, Value{0}}) add(point);
    for (const Requirement& requirement : unknown_.requirements) {
      for (const size_t slot : unknown_.format.conditions[requirement.condition].slots()) {
        const Value other = unknown_.values[slot];
        if (slot == unknown_.slot || other == 0) continue;
        add(other);
        add(wanted_ - wanted_ % other);
      }
    }
  }

  int sign_at(const Expression& condition, size_t comparison, Value point) const {
    unknown_.values[unknown_.slot] = point;
    // An overflow is taken for a great value.
    const Wide imbalance = condition.imbalance(comparison, unknown_.values).value_or(1);
    if (imbalance == 0) return 0;
    return imbalance > 0 ? 1 : -1;
  }

  /// Bisects between neighbouring points wherever the two sides of a comparison change places.
  void add_crossings(const Expression& condition) {
    for (size_t comparison = 0; comparison < condition.comparisons(); ++comparison) {
      const size_t known = points_.size();
      for (size_t i = 1; i < known; ++i) {
        Wide below = range_.index_of(points_[i - 1]);
        Wide above = range_.index_of(points_[i]);
        const int sign = sign_at(condition, comparison, points_[i - 1]);
        if (sign * sign_at(condition, comparison, points_[i]) >= 0) continue;
        while (above - below > 1) {
          const Wide middle = (below + above) >> 1;
          if (sign_at(condition, comparison, range_.at(middle)) == sign) {
            below = middle;
          } else {
            above = middle;
          }
        }
        add(range_.at(above));
      }
      sort_points();
    }
  }

  std::optional<Range> nearest_stretch() const {
    std::vector<Range> stretches;
    bool is_open = false;
    for (const Value point : points_) {
      const bool holds = holds_at(point);
      if (holds && !is_open) stretches.push_back({point, point, range_.step});
      if (holds) stretches.back().high = point;
      is_open = holds;
    }
    const auto distance = [&](const Range& stretch) { return magnitude(stretch.clamp(wanted_) - wanted_); };
    const auto nearest = std::ranges::min_element(
        stretches, [&](const Range& a, const Range& b) { return distance(a) < distance(b); });
    return nearest == stretches.end() ? std::nullopt : std::optional(*nearest);
  }

  std::optional<Range> scan() const {
    for (int steps = 2; steps <= kScanned && steps < range_.count(); ++steps) {
      for (const Value point : {wanted_ - steps * range_.step, wanted_ + steps * range_.step}) {
        if (range_.contains(point) && holds_at(point)) return Range{point, point, range_.step};
      }
    }
    return std::nullopt;
  }

  const Unknown& unknown_;
  Range range_;
  Value wanted_;
  Values points_;
};

}  // namespace

std::optional<Range> allowed_near(const Unknown& unknown, Range range, Value wanted) {
  if (range.empty()) return std::nullopt;
  return Solver(unknown, range, range.clamp(wanted)).solve();
}

}  // namespace prejudge
