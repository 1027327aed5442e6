#include <numeric>

#include "testgen/infer/model.h"

namespace prejudge::infer {
namespace {

bool follows(const std::vector<Bound>& bounds, size_t variable) {
  return std::ranges::any_of(bounds, [&](const Bound& bound) {
    return bound.form == Size::Form::kPlain && bound.variable == variable;
  });
}

bool are_ordered(const Guessed& earlier, const Guessed& later) {
  return follows(later.at_least, earlier.id) || follows(later.at_most, earlier.id);
}

bool share_upper_bound(const Guessed& a, const Guessed& b) {
  return std::ranges::any_of(a.at_most, [&](const Bound& bound) {
    return bound.form == Size::Form::kPlain && follows(b.at_most, bound.variable);
  });
}

/// As for the two ends of a way.
void find_unequal_neighbours(Model& model, const Guessed& later) {
  if (later.role.is_array || later.is_vertex || later.visible.empty()) return;
  const Guessed& earlier = model.variables[later.visible.back()];
  if (earlier.part != later.part || !earlier.is_integer() || are_ordered(earlier, later)) return;
  if (share_upper_bound(earlier, later) &&
      !are_ever_equal(later.values, model.values_at(earlier.id, later.id)))
    model.conditions.push_back({earlier.id, "!=", later.id});
}

/// Two arrays of one length, place by place.
void compare_arrays(Model& model, const Guessed& earlier, const Guessed& later) {
  const auto is_lone_array = [](const Guessed& each) {
    return each.is_integer() && each.role.is_array && !each.role.is_in_rows;
  };
  if (!is_lone_array(earlier) || !is_lone_array(later) || earlier.part >= later.part) return;
  const Size& length = model.layout.parts[earlier.part].lines[0].length;
  const Size& other = model.layout.parts[later.part].lines[0].length;
  const bool overlap = earlier.range.low <= later.range.high && later.range.low <= earlier.range.high;
  if (!overlap || !length.is_plain() || !other.is_plain() || length.variable != other.variable) return;
  const Values& left = earlier.values;
  const Values& right = later.values;
  if (always(left, right, std::less_equal())) {
    model.conditions.push_back({earlier.id, are_ever_equal(left, right) ? "<=" : "<", later.id});
  } else if (always(left, right, std::greater_equal())) {
    model.conditions.push_back({earlier.id, are_ever_equal(left, right) ? ">=" : ">", later.id});
  }
}

void find_stated_sum(Model& model, const Guessed& series) {
  if (series.role.is_array == series.role.is_in_rows || series.role.is_in_branch) return;
  Values sums;
  for (const Column::Series& each : model.evidence.columns[series.id].series()) {
    const auto some = within(series.values, each);
    sums.push_back(std::accumulate(some.begin(), some.end(), Value{0}));
  }
  for (const size_t id : series.visible) {
    const Guessed& total = model.variables[id];
    if (total.is_integer() && !total.role.has_series() && sums.size() > 1 && total.values == sums)
      model.conditions.push_back({.left = series.id, .sign = "==", .right = id, .sums_left = true});
  }
}

/// In rows such as "1 i x" and "2 l r", what holds for one first number alone.
void find_rules_of_kinds(Model& model, size_t part) {
  constexpr Value kMostKinds = 4;
  const std::vector<size_t> members = model.singles_of(part);
  if (members.size() < 2 || model.layout.parts[part].has_kinds) return;
  const Guessed& kind = model.variables[members[0]];
  const bool is_kind =
      kind.is_integer() && !kind.is_vertex && kind.seen.low >= 0 && kind.seen.high <= kMostKinds;
  if (!is_kind || kind.seen.count() == 1 || kind.values.size() < 2 * kind.seen.count()) return;
  for (const size_t id : std::span(members).subspan(1)) {
    const Guessed& member = model.variables[id];
    for (const size_t earlier_id : member.visible) {
      const Guessed& earlier = model.variables[earlier_id];
      const bool is_neighbour = earlier_id + 1 == id && earlier_id != kind.id;
      const auto is_bounded = [&](size_t each) {
        return each != kind.id && follows(model.variables[each].at_most, earlier_id);
      };
      const bool is_limit =
          earlier.role.is_size || (earlier.part != part && std::ranges::any_of(members, is_bounded));
      if (!member.is_integer() || !earlier.is_integer() || !(is_neighbour || is_limit)) continue;
      const Values others = model.values_at(earlier_id, id);
      const auto holds = [&](size_t row) {
        return is_neighbour ? member.values[row] >= others[row] : member.values[row] <= others[row];
      };
      std::map<Value, bool> holds_for;
      for (size_t row = 0; row < others.size(); ++row)
        holds_for.try_emplace(kind.values[row], true).first->second &= holds(row);
      if (std::ranges::all_of(holds_for, [](const auto& each) { return each.second; })) continue;
      for (const auto& [value, is_kept] : holds_for) {
        if (is_kept)
          model.conditions.push_back({.left = id,
                                      .sign = is_neighbour ? ">=" : "<=",
                                      .right = earlier_id,
                                      .only_where = {{kind.id, value}}});
      }
    }
  }
}

}  // namespace

void find_conditions(Model& model) {
  for (const size_t id : model.order) {
    const Guessed& variable = model.variables[id];
    if (!variable.is_integer()) continue;
    find_unequal_neighbours(model, variable);
    find_stated_sum(model, variable);
    for (const size_t earlier : model.order) compare_arrays(model, model.variables[earlier], variable);
  }
  for (size_t part = 0; part < model.layout.parts.size(); ++part) {
    if (model.layout.parts[part].has_rows()) find_rules_of_kinds(model, part);
  }
}

}  // namespace prejudge::infer
