#include "testgen/generate/drawer.h"

#include "testgen/format/case_sizes.h"
#include "testgen/generate/shapes.h"

namespace prejudge {

Drawer::Drawer(const Format& format)
    : Walker(format),
      repeats_(repeats_in(format.body)),
      plans_(format.variables.size()),
      related_values_(format) {}

Drawer::Result Drawer::draw(const Style& style, const FamilyMember* member, Random& random, Case& result) {
  style_ = &style;
  member_ = member;
  random_ = &random;
  is_too_large_ = chose_freely_ = false;
  work_ = furthest_ = 0;
  shortfall_.reset();
  if (member != nullptr) {
    values_.resize(format().slot_names.size());
    extend(values_, member->loop_values);
  }
  related_values_.begin_case(style.relation);
  if (format().is_flat ? draw_flat(result) : walk(result)) return Result::kDrawn;
  if (!chose_freely_) return Result::kImpossible;
  return is_too_large_ ? Result::kTooLarge : Result::kBlocked;
}

bool Drawer::draw_flat(Case& result) {
  result.clear();
  for (size_t i = 0; i < format().variables.size(); ++i) {
    const std::optional<Value> value = choose(i, format().variables[i].range(values_), {}, {});
    if (!value) return false;
    values_[i] = *value;
    result.add(*value);
  }
  return true;
}

bool Drawer::has_room(uint64_t count) {
  is_too_large_ = values_so_far() + count > style_->values_cap;
  return !is_too_large_;
}

Drawer::Position Drawer::position_of(const Field& field, uint64_t element) const {
  if (field.length) return {element, static_cast<uint64_t>(values_[field.length->slot])};
  if (variable_of(field).role.is_in_rows) return {rows_.back().row, rows_.back().count};
  return {};
}

std::optional<Value> Drawer::choose_count(const Count& count, Range range, const Requirements& requirements) {
  if (range.empty()) return std::nullopt;
  if (!count.is_free) return range.high;
  chose_freely_ = true;
  const Range likely = capped_size(count.slot, range, count.least.is_constant());
  return meet(requirements, count.slot, likely, range, [this](Range part) { return pick_size(part); });
}

std::optional<Value> Drawer::next_length(const Field& array, Range lengths) {
  return choose_count(array.length.value(), lengths, array.on_length);
}

bool Drawer::begin_field(const Field& field, uint64_t count) {
  work_ += count;
  plain_range_.reset();
  if (!field.length) return true;
  if (!has_room(count)) return false;
  const size_t index = field.variable;
  const Variable& variable = variable_of(field);
  Plan& plan = plans_[index];
  plan.values.clear();
  if (!variable.role.is_in_rows) plan.shape = choose_shape(index, count);
  if (variable.type.is_string()) plan_marks(index, count);
  const bool has_steady_range = !variable.index || !variable.bounds_use(*variable.index);
  const bool must_fit_totals =
      variable.role.is_totalled && !field.on_totals.empty() && has_steady_range && !variable.source;
  if (variable.type.is_string() || fixed_value(index) != nullptr) return true;
  if (!variable.order.any() && !must_fit_totals) {
    const bool is_plain = has_steady_range && field.on_value.empty() && !variable.sum && !variable.source &&
                          style_->relation == Relation::kNone && retries() == 0;
    const Range range = is_plain ? capped(index, variable.range(values_), count) : Range{1, 0};
    if (!range.empty()) plain_range_ = range;
    return true;
  }

  chose_freely_ = true;
  Range range = variable.range(values_);
  const auto is_same_for_all = [&](const Requirement& each) {
    return each.beside.empty() &&
           !(variable.index && format().conditions[each.condition].uses(*variable.index));
  };
  if (!field.on_value.empty() && !range.empty() && std::ranges::all_of(field.on_value, is_same_for_all)) {
    const std::optional<Range> allowed =
        allowed_near(unknown(field.on_value, index), range, mixed_value(range, *random_));
    if (allowed && (!variable.order.distinct || allowed->count() >= count)) range = *allowed;
  }
  if (!plan_series(index, range, count)) return false;
  if (must_fit_totals)
    fit_totals(
        variable, range, [&](size_t slot) { return unknown(field.on_totals, slot); }, plan.values);
  return true;
}

bool Drawer::begin_rows(const Repeat& repeat, Range counts) {
  rows_.push_back({.repeat = &repeat});
  const Range room = possible_rows(format(), repeat, values_);
  const std::optional<Value> chosen = choose_count(repeat.count, counts.within(room.low, room.high), {});
  if (!chosen) return false;
  const auto count = static_cast<uint64_t>(*chosen);
  rows_.back().count = count;
  const bool has_branches = std::holds_alternative<Either>(repeat.body[0].kind);
  if (!has_room(has_branches ? count : count * repeat.members.size()) || !plan_columns(repeat, count))
    return false;
  std::optional<EdgePlan>& edges = rows_.back().edges;
  edges = EdgePlan::make(format(), repeat, count, values_, *style_, *random_);
  if (!edges) return true;
  chose_freely_ = true;
  if (edges->size() < count) note_shortfall(repeat, edges->size());
  return edges->size() == count;
}

bool Drawer::plan_columns(const Repeat& repeat, uint64_t count) {
  std::vector<size_t> to_fit;
  for (const size_t member : repeat.members) {
    const Variable& variable = format().variables[member];
    plans_[member].shape = choose_shape(member, count);
    plans_[member].values.clear();
    if (variable.role.is_array) continue;
    if (variable.type.is_string()) {
      plan_marks(member, count);
      continue;
    }
    const bool must_fit_totals = variable.role.is_totalled && !repeat.on_totals.empty() &&
                                 has_steady_bounds(variable, repeat) && !variable.role.is_in_branch &&
                                 !variable.source;
    if (!variable.order.any() && !must_fit_totals) continue;
    const Range range = variable.range(values_);
    // Only some rows may have it, so it need not have a distinct value for each.
    const Wide planned =
        variable.role.is_in_branch && variable.order.distinct ? std::min<Wide>(count, range.count()) : count;
    if (!plan_series(member, range, static_cast<uint64_t>(planned))) return false;
    if (!must_fit_totals) continue;
    to_fit.push_back(member);
    values_[variable.totals.length] = count;
    set_totals(variable.totals, plans_[member].values, values_);
  }
  for (const size_t member : to_fit) {
    const Variable& variable = format().variables[member];
    fit_totals(
        variable, variable.range(values_), [&](size_t slot) { return unknown(repeat.on_totals, slot); },
        plans_[member].values);
  }
  return true;
}

bool Drawer::has_row(const Repeat& /*repeat*/, uint64_t row, Range /*counts*/) {
  Rows& rows = rows_.back();
  rows.row = row;
  rows.retries = 0;
  furthest_ = std::max<uint64_t>(furthest_, values_so_far());
  // Checking the graph needs memory of its own.
  if (row == rows.count) rows.edges.reset();
  return row < rows.count;
}

bool Drawer::retries_row() {
  constexpr uint64_t kUsualRetries = 30;
  // Drawing every one of n distinct rows takes about n ln n draws.
  constexpr uint64_t kWorkForEachValue = 40;
  constexpr uint64_t kLeastWork = 500;
  Rows& rows = rows_.back();
  const bool needs_new_row = rows.repeat->has_distinct_rows;
  ++work_;
  ++rows.retries;
  if (is_too_large_) return false;
  furthest_ = std::max<uint64_t>(furthest_, values_so_far());
  if (work_ < kLeastWork + kWorkForEachValue * furthest_ &&
      (needs_new_row || rows.retries <= kUsualRetries)) {
    shortfall_.reset();
    return true;
  }
  if (rows.row > 0) note_shortfall(*rows.repeat, rows.row);
  return false;
}

void Drawer::note_shortfall(const Repeat& repeat, uint64_t reached) {
  const std::optional<size_t> slot =
      repeat.count.is_free ? repeat.count.slot : repeat.count.most.as_variable();
  const auto has_distinct = [&](size_t member) { return format().variables[member].order.distinct; };
  const bool can_run_out =
      repeat.graph || repeat.has_distinct_rows || std::ranges::any_of(repeat.members, has_distinct);
  if (slot && can_run_out && !shortfall_) shortfall_ = {*slot, reached};
}

void Drawer::end_rows(bool /*are_legal*/) {
  rows_.pop_back();
}

size_t Drawer::next_branch(const Either& either) {
  chose_freely_ = true;
  const size_t branches = either.branches.size();
  if (rows_.empty() || retries() > 0) return random_->below(branches);
  Rows& rows = rows_.back();
  if (!rows.mix) rows.mix = style_->mix ? *style_->mix : Mix::drawn(*random_);
  return rows.mix->branch(branches, rows.row, rows.count, *random_);
}

}  // namespace prejudge
