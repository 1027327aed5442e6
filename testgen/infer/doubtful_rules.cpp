#include "testgen/infer/loosen.h"

namespace prejudge::infer {
namespace {

/// A rule is believed once it has held so many times, each of which could have broken it.
constexpr size_t kTimesToBelieve = 8;
/// An order is believed after more, as people write their samples in order.
constexpr size_t kStepsToBelieveOrder = 12;

/// The reach from which a rule is dropped. Nothing for one that always stays.
using Doubt = std::optional<Reach>;

class RuleDoubter {
 public:
  RuleDoubter(const Model& model, Guessed& variable, Reach reach)
      : model_(model), variable_(variable), reach_(reach) {}

  void drop() {
    if (variable_.is_vertex) return keep_one_count_of_vertices();
    if (variable_.is_permutation || variable_.source) return;
    if (is_equality()) {
      drop_equality();
    } else {
      drop_relations();
    }
    if (count_different() < kTimesToBelieve) variable_.keeps_parity = false;
    if (reach_ < Reach::kPromises) return;
    drop_order();
    if (!is_believed()) variable_.avoids_place = false;
    // In a grid they are a start and a goal.
    if (!variable_.role.has_series() && !is_believed()) variable_.marks.clear();
  }

 private:
  bool is_believed() const { return variable_.values.size() >= kTimesToBelieve; }

  size_t count_different() const {
    std::set<Value> different;
    for (size_t i = 0; i < variable_.values.size() && different.size() < kTimesToBelieve; ++i)
      different.insert(variable_.values[i]);
    return different.size();
  }

  bool is_equality() const {
    return variable_.at_least.size() == 1 && variable_.at_least == variable_.at_most;
  }

  /// That of a length or a count is structure.
  void drop_equality() {
    if (variable_.has_length() || variable_.role.is_size || variable_.role.has_series() || is_believed())
      return;
    variable_.at_least = variable_.at_most = {};
    variable_.range = variable_.seen;
  }

  bool is_sizing(const Bound& bound) const {
    if (bound.form != Size::Form::kPlain) return false;
    const Guessed& other = model_.variables[bound.variable];
    return other.role.is_size || (other.has_length() && !variable_.has_length());
  }

  /// As the height and the width of a grid do.
  bool shapes_one_part_with(size_t other) const {
    const auto is_of = [](const Size& size, size_t id) {
      return size.form != Size::Form::kConstant && size.variable == id;
    };
    const auto is_width = [&](const Guessed& cell) {
      const Part& part = model_.layout.parts[cell.part];
      if (!part.has_rows() || !is_of(part.count, other)) return false;
      if (cell.has_length()) return !cell.at_most.empty() && is_of(cell.at_most[0], variable_.id);
      return cell.role.is_array && is_of(part.lines[0].length, variable_.id);
    };
    return std::ranges::any_of(model_.order, [&](size_t id) { return is_width(model_.variables[id]); });
  }

  /// The least room that the values leave under a size.
  Value slack_under(const Bound& bound) const {
    const Values sizes = model_.values_at(bound.variable, variable_.id);
    Value slack = INT64_MAX;
    for (size_t i = 0; i < sizes.size(); ++i) slack = std::min(slack, sizes[i] - variable_.values[i]);
    return slack;
  }

  /// Of the sizes that it stays within, the one that it is likeliest to be an index into.
  std::optional<Bound> find_indexed() const {
    std::optional<Bound> nearest;
    for (const Bound& bound : variable_.at_most) {
      if (!is_sizing(bound) || variable_.has_length() || shapes_one_part_with(bound.variable)) continue;
      if (!nearest || slack_under(bound) < slack_under(*nearest)) nearest = bound;
    }
    return variable_.seen.low >= 0 ? nearest : std::nullopt;
  }

  bool is_neighbour(const Bound& bound) const {
    return bound.variable + 1 == variable_.id && model_.variables[bound.variable].part == variable_.part;
  }

  Doubt doubt_upper(const Bound& bound) const {
    if (bound.form == Size::Form::kConstant)
      return is_believed() && variable_.seen.low >= 0 ? Doubt() : Reach::kAccidents;
    if (bound.form == Size::Form::kProduct)
      return variable_.role.is_size ? Reach::kAccidents : Reach::kPromises;
    if (variable_.has_length() || variable_.seen.low < 0 || shapes_one_part_with(bound.variable))
      return Reach::kAccidents;
    const bool is_near = slack_under(bound) <= 1;
    if (is_believed() && is_near) return {};
    const bool is_usual =
        is_neighbour(bound) || bound.variable == model_.order[0] || variable_.role.has_series();
    return is_usual ? Reach::kPromises : Reach::kAccidents;
  }

  Doubt doubt_lower(const Bound& bound) const {
    if (bound.form != Size::Form::kPlain) return Reach::kAccidents;
    const Guessed& other = model_.variables[bound.variable];
    if (variable_.has_length() || (variable_.role.is_size && other.role.is_size)) return Reach::kAccidents;
    if (!is_neighbour(bound)) return is_believed() ? Reach::kPromises : Reach::kAccidents;
    // Rows are so often intervals that half the evidence will do.
    const bool is_interval = variable_.role.is_column() && 2 * variable_.values.size() >= kTimesToBelieve;
    return is_believed() || is_interval ? Doubt() : Reach::kPromises;
  }

  void drop_relations() {
    const std::optional<Bound> indexed = find_indexed();
    const auto is_reached = [&](Doubt doubt) { return doubt && *doubt <= reach_; };
    std::erase_if(variable_.at_most,
                  [&](const Bound& bound) { return bound != indexed && is_reached(doubt_upper(bound)); });
    std::erase_if(variable_.at_least, [&](const Bound& bound) { return is_reached(doubt_lower(bound)); });

    // k < n is more often k <= n, unless k counts from 0.
    if (is_believed() || reach_ < Reach::kPromises) return;
    for (Bound& bound : variable_.at_most) {
      if (bound.form == Size::Form::kPlain && variable_.seen.low > 0) bound.plus = 0;
    }
    for (Bound& bound : variable_.at_least) bound.plus = 0;
  }

  void keep_one_count_of_vertices() {
    const std::optional<Bound> count = find_indexed();
    const size_t first_end = model_.layout.parts[variable_.part].lines[0].first;
    // Both ends need the same one.
    const std::vector<Bound>& of_first = model_.variables[first_end].at_most;
    std::erase_if(variable_.at_most, [&](const Bound& bound) {
      if (variable_.id != first_end)
        return bound.variable != first_end && !has_item(of_first, bound.variable, &Bound::variable);
      return count && !is_sizing(bound);
    });
  }

  void drop_order() {
    // So many repeats would have come by chance, were they allowed.
    constexpr double kMissingRepeatsToBelieve = 3;
    size_t steps = 0;
    double pairs = 0;
    for (const Column::Series& series : model_.evidence.columns[variable_.id].series()) {
      if (series.size() == 0) continue;
      steps += series.size() - 1;
      pairs += static_cast<double>(series.size() * (series.size() - 1)) / 2;
    }
    if (steps < kStepsToBelieveOrder) variable_.order.sorted = Order::Sorted::kNo;
    const bool is_number = !variable_.has_length() && variable_.kind != Guessed::Kind::kWords;
    if (!is_number || pairs < kMissingRepeatsToBelieve * static_cast<double>(variable_.seen.count()))
      variable_.order.distinct = false;
  }

  const Model& model_;
  Guessed& variable_;
  Reach reach_;
};

}  // namespace

void drop_doubtful_rules(Model& model, Reach reach) {
  for (const size_t id : model.order) RuleDoubter(model, model.variables[id], reach).drop();
  if (reach < Reach::kPromises) return;

  std::erase_if(model.conditions, [&](const Condition& condition) {
    const Guessed& right = model.variables[condition.right];
    const bool is_structure = condition.sums_left || condition.only_where || right.is_vertex;
    return !is_structure && right.values.size() < kTimesToBelieve;
  });
  for (size_t part = 0; part < model.rows.size(); ++part) {
    RowRules& rules = model.rows[part];
    if (rules.are_distinct && rules.graph.empty() &&
        model.variables[model.singles_of(part)[0]].values.size() < 2 * kStepsToBelieveOrder)
      rules.are_distinct = false;
  }
}

}  // namespace prejudge::infer
