#include "testgen/infer/model.h"

namespace prejudge::infer {
namespace {

using Kind = Guessed::Kind;

/// The rows of a grid differ by chance, and a narrow grid has few different rows.
bool is_grid_row(const Guessed& variable) {
  return variable.has_length() && !variable.at_most.empty();
}

void find_order(const Column& column, Guessed& variable) {
  using enum Order::Sorted;
  if (column.lengths().high < 2 || variable.is_vertex || variable.role.is_size || is_grid_row(variable))
    return;
  const std::vector<Column::Series> all = column.series();
  const auto each_series = [&](const auto& items, auto holds) {
    return std::ranges::all_of(all, [&](Column::Series series) { return holds(within(items, series)); });
  };
  if (!variable.is_integer() && variable.kind != Kind::kDecimal) {
    variable.order.distinct = each_series(column.words, are_distinct<std::string_view>);
    return;
  }
  const Values& values = variable.values;
  variable.order.distinct = each_series(values, are_distinct<Value>);
  if (variable.seen.count() == 1 || variable.role.is_in_branch) return;
  if (each_series(values, [](auto some) { return std::ranges::is_sorted(some); })) {
    variable.order.sorted = kAscending;
  } else if (each_series(values, [](auto some) { return std::ranges::is_sorted(some, std::greater()); })) {
    variable.order.sorted = kDescending;
  }
  const Value first = variable.seen.low;
  const auto has_no_gap = [&](auto some) {
    return some.empty() || std::ranges::max(some) < first + some.size();
  };
  variable.is_permutation = variable.is_integer() && variable.order.distinct &&
                            variable.order.sorted == kNo && (first == 0 || first == 1) &&
                            each_series(values, has_no_gap);
}

bool is_drawn_from(const Model& model, const Guessed& variable, const Guessed& source) {
  constexpr size_t kTelling = 3;
  const Column& pool = model.evidence.columns[source.id];
  const Column& column = model.evidence.columns[variable.id];
  const bool is_one_series = source.role.is_array != source.role.is_in_rows && !source.role.is_in_branch;
  if (!is_one_series || source.part >= variable.part || source.source || column.words.size() < kTelling)
    return false;
  if (source.is_integer() != variable.is_integer() || !source.marks.empty()) return false;
  // Numbers that fill their range hold any other by chance.
  if (source.is_integer() && source.seen.count() <= 2 * pool.lengths().high) return false;

  const std::vector<Column::Series> pools = pool.series();
  size_t next = 0;
  std::set<std::string_view> known;
  for (size_t i = 0; i < column.words.size(); ++i) {
    for (; next < pools.size() &&
           (pools[next].size() == 0 || pool.places[pools[next].begin] < column.places[i]);
         ++next) {
      const auto words = within(pool.words, pools[next]);
      if (!words.empty()) known = {words.begin(), words.end()};
    }
    if (!known.contains(column.words[i])) return false;
  }
  return true;
}

void find_source(const Model& model, Guessed& variable) {
  if (variable.is_vertex || variable.role.is_size || is_grid_row(variable)) return;
  for (const size_t id : model.order) {
    if (!variable.source && is_drawn_from(model, variable, model.variables[id])) variable.source = id;
  }
}

bool has_distinct_rows(const Model& model, size_t index) {
  const Part& part = model.layout.parts[index];
  const std::vector<size_t> members = model.singles_of(index);
  if (!part.has_rows() || part.has_kinds || members.size() < 2 || part.lines.size() > 1) return false;
  if (part.lines[0].tail != LineShape::Tail::kNone || !model.rows[index].graph.empty()) return false;
  if (std::ranges::any_of(members, [&](size_t id) { return model.variables[id].order.distinct; }))
    return false;
  return std::ranges::all_of(model.evidence.columns[members[0]].series(), [&](Column::Series series) {
    std::vector<std::vector<std::string_view>> rows(series.size());
    for (const size_t id : members) {
      for (size_t row = 0; row < rows.size(); ++row)
        rows[row].push_back(model.evidence.columns[id].words[series.begin + row]);
    }
    return are_distinct<std::vector<std::string_view>>(rows);
  });
}

}  // namespace

void find_orders(Model& model) {
  for (const size_t id : model.order) {
    Guessed& variable = model.variables[id];
    if (variable.role.has_series()) find_order(model.evidence.columns[id], variable);
    if (variable.role.is_column() && model.layout.parts[variable.part].repetition == Part::Repetition::kUntil)
      variable.is_permutation = false;
    if (!variable.is_permutation) find_source(model, variable);
  }
  for (size_t part = 0; part < model.rows.size(); ++part) {
    if (has_distinct_rows(model, part)) model.rows[part].are_distinct = true;
  }
}

}  // namespace prejudge::infer
