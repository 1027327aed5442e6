#include "testgen/infer/model.h"

namespace prejudge::infer {
namespace {

using Kind = Guessed::Kind;
using Form = Size::Form;

constexpr size_t kManyValues = 30;

/// The least and the greatest of `values` less `others`, place by place.
Range differences(const Values& values, const Values& others) {
  Range seen = kNothingSeen;
  for (size_t i = 0; i < values.size(); ++i) widen(seen, values[i] - others[i]);
  return seen;
}

size_t count_distinct(const Values& values, size_t enough) {
  std::set<Value> distinct;
  for (size_t i = 0; i < values.size() && distinct.size() < enough; ++i) distinct.insert(values[i]);
  return distinct.size();
}

class BoundFinder {
 public:
  BoundFinder(Model& model, Guessed& variable) : model_(model), variable_(variable) {}

  void find() {
    variable_.range = variable_.seen;
    const bool is_related = variable_.is_integer() || variable_.has_length();
    const bool is_settled = variable_.is_permutation || variable_.source || !variable_.at_most.empty();
    if (!is_related || is_settled) return;
    for (const size_t id : variable_.visible) compare_with(model_.variables[id]);
    if (variable_.is_integer() && !is_equal_) compare_with_place();
    if (variable_.is_integer() && !is_equal_) compare_with_products();
    find_parity();
    lower_least();
  }

 private:
  /// On which of them a variable may be bounded by another.
  enum class Sides { kUpper, kBoth };

  void compare_with(const Guessed& earlier) {
    const bool can_change = earlier.seen.count() > 1 || earlier.role.is_size || earlier.range != earlier.seen;
    if (is_equal_ || !can_change || !(earlier.is_integer() || earlier.has_length())) return;
    const Values others = model_.values_at(earlier.id, variable_.id);
    if (is_far_below(others)) return;
    const Range gap = differences(variable_.values, others);
    const bool is_sizing = earlier.role.is_size || earlier.has_length();
    // That the values of a series all lie above some size is chance.
    const bool may_lie_above = !is_sizing || !variable_.role.has_series() || earlier.part == variable_.part;
    add_bounds({.form = Form::kPlain, .variable = earlier.id}, gap,
               may_lie_above ? Sides::kBoth : Sides::kUpper);
    if (is_sizing && gap.high <= 0) is_within_size_ = true;
  }

  /// Of many values that some number bounds, a few would come near it.
  bool is_far_below(const Values& others) const {
    constexpr Value kFar = 100;
    const auto is_far = [](Value value, Value other) { return kFar * (magnitude(value) + 1) < other; };
    return others.size() >= kManyValues && always(variable_.values, others, is_far);
  }

  void compare_with_place() {
    constexpr Value kTelling = 3;
    const bool has_places = variable_.role.has_series() && !variable_.role.is_in_branch;
    if (!has_places || model_.evidence.columns[variable_.id].lengths().high < kTelling) return;
    const Values places = model_.places_in_series(variable_.id);
    const Range gap = differences(variable_.values, places);
    variable_.avoids_place =
        is_within_size_ && gap.low < 0 && gap.high > 0 && !are_ever_equal(variable_.values, places);
    if (gap.count() == 1 || gap.high >= -1) add_bounds({.per_row = 1}, gap, Sides::kUpper);
    if (is_equal_) variable_.order = {};
  }

  void add_bounds(const Bound& bound, Range gap, Sides sides) {
    const auto with = [&](Value plus) {
      Bound shifted = bound;
      shifted.plus = static_cast<int64_t>(plus);
      return shifted;
    };
    is_equal_ = gap.count() == 1 && magnitude(gap.low) <= 1;
    if (is_equal_) {
      variable_.at_least = variable_.at_most = {with(gap.low)};
    } else if (gap.high <= 0) {
      variable_.at_most.push_back(with(std::max<Value>(gap.high, -1)));
    } else if (gap.low >= 0 && sides == Sides::kBoth) {
      variable_.at_least.push_back(with(std::min<Value>(gap.low, 1)));
    }
  }

  /// As for a cell of a grid, or of a square.
  void compare_with_products() {
    const std::vector<size_t>& visible = variable_.visible;
    if (!variable_.at_most.empty() || variable_.seen.low < 0) return;
    for (size_t i = 0; i < visible.size(); ++i) {
      if (i > 0) compare_with_product(visible[i - 1], visible[i]);
      compare_with_product(visible[i], visible[i]);
    }
  }

  void compare_with_product(size_t first, size_t second) {
    const auto is_factor = [](const Guessed& each) {
      const bool can_change = each.range.count() > 1;
      return each.is_integer() && can_change && each.seen.low >= 1 && each.seen.high <= INT32_MAX &&
             !each.role.has_series();
    };
    if (!is_factor(model_.variables[first]) || !is_factor(model_.variables[second])) return;
    Values products = model_.values_at(first, variable_.id);
    std::ranges::transform(products, model_.values_at(second, variable_.id), products.begin(),
                           std::multiplies());
    const Range gap = differences(variable_.values, products);
    // Most numbers lie below some product, so that alone says little.
    const auto is_not_reached = [](Value value, Value product) { return value != product || product == 1; };
    const bool is_telling = !always(variable_.values, products, is_not_reached) ||
                            (first != second && !variable_.role.has_series());
    if (gap.high <= 0 && is_telling)
      variable_.at_most.push_back({.form = Form::kProduct, .variable = first, .second = second});
  }

  void find_parity() {
    constexpr size_t kTelling = 3;
    const Values& values = variable_.values;
    const auto is_alike = [&](Value value) { return (value - values[0]) % 2 == 0; };
    variable_.keeps_parity =
        !is_equal_ && std::ranges::all_of(values, is_alike) && count_distinct(values, kTelling) == kTelling;
  }

  /// Whether the least value seen is far from 1 only because values were drawn at random from a wide range.
  bool is_least_by_chance() const {
    constexpr Value kLargestRealBound = 10;
    constexpr Value kGaps = 5;
    constexpr size_t kMostCounted = 10'000;
    const Range& seen = variable_.seen;
    if (seen.low <= kLargestRealBound || count_distinct(variable_.values, kManyValues) < kManyValues)
      return false;
    const Value usual_gap = seen.count() / Value{count_distinct(variable_.values, kMostCounted)};
    return seen.low <= kGaps * usual_gap;
  }

  void lower_least() {
    Value& least = variable_.range.low;
    const bool has_one_length = variable_.seen.count() == 1 && variable_.values.size() > 1;
    const bool is_size = variable_.role.is_size || (variable_.has_length() && !has_one_length);
    if (is_size || is_within_size_ || is_least_by_chance()) least = std::min<Value>(least, 1);
    // The place or the size is then all that limits it.
    if (is_equal_) least = std::min<Value>(least, 1 + variable_.at_most[0].plus);
  }

  Model& model_;
  Guessed& variable_;
  bool is_equal_ = false;
  bool is_within_size_ = false;
};

void raise_least(Guessed& variable, Value wanted) {
  variable.range.low = std::max(variable.range.low, std::min(wanted, variable.seen.low));
}

/// Nothing is left empty that never was.
void keep_room_in(const Size& size, Model& model) {
  if (size.form == Form::kPlain) raise_least(model.variables[size.variable], 1 - size.plus - size.per_row);
}

/// A size goes only as low as leaves room for what it bounds.
void keep_room(Model& model) {
  for (const Part& part : model.layout.parts) {
    keep_room_in(part.count, model);
    for (const LineShape& shape : part.lines) keep_room_in(shape.length, model);
  }
  for (auto id = model.order.rbegin(); id != model.order.rend(); ++id) {
    Guessed& variable = model.variables[*id];
    if (variable.keeps_parity && (variable.seen.low - variable.range.low) % 2 != 0) ++variable.range.low;
    const Value least = variable.has_length() && !variable.at_least.empty() ? 1 : variable.range.low;
    for (const Bound& bound : variable.at_most) {
      if (bound.form == Form::kPlain && bound.times == 1)
        raise_least(model.variables[bound.variable], least - bound.plus);
    }
  }
}

/// Drops the bounds that the others imply. `sign` is 1 for upper bounds, and -1 for lower ones.
void drop_implied(const Model& model, Guessed& variable, std::vector<Bound> Guessed::*side, int sign) {
  const std::vector<Bound> all = variable.*side;
  const auto passes_through = [&](const Bound& near, const Bound& far) {
    if (!(near.form == Form::kPlain && far.form == Form::kPlain)) return false;
    return std::ranges::any_of(model.variables[near.variable].*side, [&](const Bound& link) {
      return link.form == Form::kPlain && link.variable == far.variable &&
             sign * (near.plus + link.plus) <= sign * far.plus;
    });
  };
  std::erase_if(variable.*side, [&](const Bound& bound) {
    const Range extent = extent_of(bound, variable, model);
    const bool is_loose = sign > 0 ? variable.range.high <= extent.low : variable.range.low >= extent.high;
    return is_loose ||
           std::ranges::any_of(all, [&](const Bound& near) { return passes_through(near, bound); });
  });
}

void simplify(const Model& model, Guessed& variable) {
  if (!variable.is_vertex && !variable.has_length()) {
    drop_implied(model, variable, &Guessed::at_most, 1);
    drop_implied(model, variable, &Guessed::at_least, -1);
  }
  variable.needs_greatest = std::ranges::none_of(variable.at_most, [&](const Bound& bound) {
    return extent_of(bound, variable, model).high <= variable.range.high;
  });
  variable.needs_least = std::ranges::none_of(variable.at_least, [&](const Bound& bound) {
    return extent_of(bound, variable, model).low >= variable.range.low;
  });
}

}  // namespace

Range extent_of(const Bound& bound, const Guessed& bounded, const Model& model) {
  Range base{1, model.evidence.columns[bounded.id].lengths().high};
  if (bound.form != Form::kConstant) base = model.variables[bound.variable].range;
  if (bound.form == Form::kProduct) {
    const Range& factor = model.variables[bound.second].range;
    base = {base.low * factor.low, base.high * factor.high};
  }
  return {bound.times * base.low + bound.plus, bound.times * base.high + bound.plus};
}

void find_bounds(Model& model) {
  for (const size_t id : model.order) {
    Guessed& variable = model.variables[id];
    if (variable.has_length() && !variable.at_most.empty()) {
      variable.range = {1, variable.seen.high};
    } else if (variable.kind != Kind::kWords && !variable.is_vertex) {
      BoundFinder(model, variable).find();
    }
  }
}

void tidy_bounds(Model& model) {
  for (Guessed& variable : model.variables) {
    variable.all_at_least = variable.at_least;
    variable.all_at_most = variable.at_most;
  }
  keep_room(model);
  for (const size_t id : model.order) simplify(model, model.variables[id]);
}

void restore_bounds(Model& model) {
  for (Guessed& variable : model.variables) {
    variable.at_least = variable.all_at_least;
    variable.at_most = variable.all_at_most;
  }
}

}  // namespace prejudge::infer
