#include "testgen/format/case_sizes.h"
#include "testgen/generate/drawer.h"

namespace prejudge {

const Expression* Drawer::fixed_value(size_t index) const {
  if (member_ == nullptr) return nullptr;
  const std::optional<Expression>& expression = member_->family.fixed[index];
  return expression ? &*expression : nullptr;
}

/// The variable's range, less what a sum or the rules of later rows leave no room for.
Range Drawer::possible_range(size_t index, Range range, Position position) const {
  const Variable& variable = format().variables[index];
  if (variable.sum) {
    Value share = *variable.sum / std::max(style_->sharing, format().cases.least);
    if (variable.role.has_series()) {
      Wide still_to_come = variable.role.is_array ? position.total - position.index : 1;
      for (const Rows& rows : rows_)
        still_to_come = std::min<Wide>(still_to_come * (rows.count - rows.row), kMaxValuesInCase);
      share -= sum_so_far(index);
      // A maximal case spreads what is left evenly. Any other just leaves enough.
      share = style_->kind == CaseKind::kMax ? share / still_to_come
                                             : share - (still_to_come - 1) * variable.extent.low;
    }
    range = range.within(range.low, std::max(share, variable.extent.low));
  }
  return variable.role.is_size ? within_row_limits(format(), repeats_, index, range, values_) : range;
}

Range Drawer::capped_size(size_t slot, Range range, bool has_own_minimum) const {
  // Leave some choice above a minimum that depends on another size.
  const Wide slack = has_own_minimum ? 0 : style_->size_cap / 2;
  return under_cap(range.within(range.low, std::max<Wide>(range.low + slack, style_->size_cap)), style_->caps,
                   slot);
}

/// `range` under the style's caps, but with at least `needed` members if it had them.
Range Drawer::capped(size_t index, Range range, uint64_t needed) const {
  constexpr uint64_t kRetriesUnderCap = 3;
  const Variable& variable = format().variables[index];
  if (range.empty()) return range;
  if (variable.adds_length())
    return capped_size(index, range, variable.min.is_constant() && range.low == variable.extent.low);
  if (variable.role.makes_room) range = under_cap(range, style_->caps, index);
  if (style_->magnitude_cap == kUnbounded || variable.type.kind == Type::Kind::kChoice) return range;
  if (retries() > kRetriesUnderCap) needed = std::max(needed, retries());
  const Wide reach = std::min<Wide>(std::max(style_->magnitude_cap, needed), range.count()) * range.step;
  return range.within(range.simplest() - reach, range.simplest() + reach);
}

Shape Drawer::choose_shape(size_t index, uint64_t count) {
  const Variable& variable = format().variables[index];
  const Range range = variable.type.is_string() ? variable.type.common_letters() : variable.extent;
  if (!style_->shapes.empty()) return Shape::of(style_->shapes[index], range, count, *random_);
  if (!style_->favourites.empty() && !variable.adds_length() && random_->one_in(2))
    return Shape::picking({style_->favourites.begin(), style_->favourites.end()});
  if (style_->is_tricky && random_->one_in(2)) {
    constexpr std::array kTricks{Shape::kAllZero, Shape::kCounting, Shape::kPrimes, Shape::kFewValues};
    return Shape::of(kTricks[random_->below(kTricks.size())], range, count, *random_);
  }
  // Half of the draws name a shape. The others take one of the two most varied.
  uint64_t kind = random_->below(2 * Shape::kCommonKinds);
  if (kind >= Shape::kCommonKinds) kind = kind % 2 == 0 ? Shape::kUniform : Shape::kMixed;
  if (style_->kind != CaseKind::kRandom) {
    // Successive variants cover every shape; later rounds give the variables different ones.
    kind = (style_->variant + style_->variant / Shape::kCommonKinds * index) % Shape::kCommonKinds;
  }
  return Shape::of(static_cast<Shape::Kind>(kind), range, count, *random_);
}

/// A row that has failed would only fail again in the same shape.
Shape Drawer::present_shape(size_t index) {
  if (retries() == 0) return plans_[index].shape;
  return Shape::of(retries() % 4 == 2 ? Shape::kMixed : Shape::kUniform, {}, 0, *random_);
}

bool Drawer::plan_series(size_t index, Range range, uint64_t count) {
  const Variable& variable = format().variables[index];
  Values& values = plans_[index].values;
  const bool is_maximal = style_->kind == CaseKind::kMax && variable.adds_length();
  const Shape shape = is_maximal ? Shape::of(Shape::kAllMax, range, count, *random_) : present_shape(index);
  if (variable.source) {
    const Values& members = series_of(*variable.source).members();
    if (!shape.fill(variable.order, {0, Value{members.size()} - 1}, count, *random_, values)) return false;
    for (Value& value : values) value = members[static_cast<size_t>(value)];
    return true;
  }
  if (variable.sum && count > 0) {
    const Value left = *variable.sum / std::max(style_->sharing, format().cases.least) - sum_so_far(index);
    range = range.within(
        range.low,
        std::max<Value>(left / count, range.low + (variable.order.distinct ? count - 1 : 0) * range.step));
  }
  const Range likely = capped(index, range, count);
  const bool is_too_tight = variable.order.distinct && likely.count() < count;
  return shape.fill(variable.order, is_too_tight ? range : likely, count, *random_, values);
}

std::optional<Value> Drawer::planned_value(const Field& field, uint64_t element) {
  const Variable& variable = variable_of(field);
  if (!variable.role.has_series() || fixed_value(field.variable) != nullptr) return std::nullopt;
  const Values& planned = plans_[field.variable].values;
  if (field.length) return planned.empty() ? std::nullopt : std::optional(planned[element]);
  const Rows& rows = rows_.back();
  if (rows.edges) {
    // An edge that the rules depend on must stay, whatever else in its row has failed.
    const std::optional<Value> value = rows.edges->value_of(field.variable, rows.row);
    const bool is_needed = rows.repeat->graph && field.variable <= rows.repeat->graph->to;
    if (value && (is_needed || rows.retries == 0)) return value;
  }
  const size_t taken = series_of(field.variable).size();
  if (taken >= planned.size() || (rows.retries > 0 && !variable.order.any())) return std::nullopt;
  return planned[taken];
}

std::optional<Value> Drawer::next_number(const Field& field, Range range, uint64_t element) {
  if (plain_range_) {
    chose_freely_ = true;
    return plans_[field.variable].shape.value(*plain_range_, element, position_of(field, element).total,
                                              *random_);
  }
  std::optional<Value> value = planned_value(field, element);
  if (!value) {
    const Position position = position_of(field, element);
    const bool is_member = variable_of(field).source && fixed_value(field.variable) == nullptr;
    value =
        is_member ? choose_member(field, position) : choose(field.variable, range, position, field.on_value);
  }
  if (value) related_values_.note(field.variable, *value);
  return value;
}

std::optional<Value> Drawer::choose_member(const Field& field, Position position) {
  constexpr int kDraws = 10;
  chose_freely_ = true;
  const Values& members = series_of(variable_of(field).source.value()).members();
  if (members.empty()) return std::nullopt;
  Value value = members[static_cast<size_t>(pick(field.variable, {0, Value{members.size()} - 1}, position))];
  for (int draw = 0; draw < kDraws && !would_meet(field.on_value, field.variable, value); ++draw)
    value = members[random_->below(members.size())];
  return value;
}

/// A number, or a string's length.
std::optional<Value> Drawer::choose(size_t index, Range range, Position position,
                                    const Requirements& requirements) {
  const Range possible = possible_range(index, range, position);
  if (const Expression* fixed = fixed_value(index)) {
    const Value value = fixed->evaluate(values_);
    return possible.contains(value) ? std::optional(value) : std::nullopt;
  }
  chose_freely_ = true;
  if (possible.empty()) return std::nullopt;
  const Range likely = capped(index, possible, format().variables[index].role.is_array ? position.total : 1);
  if (requirements.empty()) return pick(index, likely, position);
  return meet(requirements, index, likely, possible, [&](Range part) { return pick(index, part, position); });
}

/// Where it finds no value that meets the requirements it returns one that does not, for the walk to name.
Value Drawer::meet(const Requirements& requirements, size_t slot, Range likely, Range possible,
                   const std::function<Value(Range)>& pick) {
  const Value wanted = pick(likely);
  if (would_meet(requirements, slot, wanted)) return wanted;
  if (const std::optional<Range> allowed = allowed_near(unknown(requirements, slot), likely, wanted)) {
    const Value again = pick(*allowed);
    return would_meet(requirements, slot, again) ? again : allowed->clamp(wanted);
  }
  if (likely == possible) return wanted;
  return allowed_near(unknown(requirements, slot), possible, wanted).value_or(likely).clamp(wanted);
}

Value Drawer::pick(size_t index, Range range, Position position) {
  const Variable& variable = format().variables[index];
  const bool is_size = variable.adds_length() || variable.role.makes_room;
  if (is_size && style_->kind == CaseKind::kMax && !(variable.role.has_series() && retries() > 0))
    return range.high;
  if (!variable.role.has_series())
    return variable.adds_length() ? pick_size(range) : pick_single(index, range);
  if (retries() > 0) return present_shape(index).value(range, position.index, position.total, *random_);
  const std::optional<Value> relation =
      variable.type.is_string() ? std::nullopt : related_values_.next(index, *random_);
  if (relation && range.contains(*relation)) return *relation;
  return plans_[index].shape.value(range, position.index, position.total, *random_);
}

Value Drawer::pick_size(Range range) {
  constexpr uint64_t kSmallCap = 100;
  constexpr uint64_t kEdgeSizes = 4;
  if (style_->kind == CaseKind::kMax) return range.high;
  if (style_->kind == CaseKind::kEdge)
    return range.at(std::min<Wide>(style_->variant / Shape::kCommonKinds % kEdgeSizes, range.count() - 1));
  return style_->size_cap < kSmallCap ? range.at(random_->below(range.count()))
                                      : mixed_value(range, *random_);
}

Value Drawer::pick_single(size_t index, Range range) {
  if (!style_->favourites.empty() && !random_->one_in(4)) {
    if (const std::optional<Value> favourite = pick_within(style_->favourites, range, *random_))
      return *favourite;
  }
  if (!style_->shapes.empty())
    return Shape::of(style_->shapes[index], range, 1, *random_).value(range, style_->variant, 1, *random_);
  if (style_->is_tricky && random_->one_in(2)) {
    const Shape::Kind trick = random_->one_in(2) ? Shape::kPrimes : Shape::kAllZero;
    return Shape::of(trick, range, 1, *random_).value(range, random_->next(), 1, *random_);
  }
  if (style_->kind == CaseKind::kRandom) return mixed_value(range, *random_);
  if (style_->kind == CaseKind::kMax) {
    if (style_->variant == 0) return range.high;
    // Near the top rather than at it, so that one remembered answer does not serve for all.
    return range.at(range.count() - 1 - random_->below(range.count() / 100 + 1));
  }
  const Values edges = edge_values(range);
  if (random_->one_in(2)) return edges[random_->below(edges.size())];
  return random_->one_in(2) ? range.low : range.high;
}

}  // namespace prejudge
