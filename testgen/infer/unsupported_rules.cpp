#include "testgen/infer/model.h"

namespace prejudge::infer {
namespace {

/// The arrays of each run of rows.
std::vector<std::vector<Column::Series>> matrices_of(const Model& model, const Guessed& variable) {
  const Size& count = model.layout.parts[variable.part].count;
  std::vector<std::vector<Column::Series>> matrices;
  const std::vector<Column::Series> rows = model.evidence.columns[variable.id].series();
  auto next = rows.begin();
  for (const Value height : model.variables[count.variable].values) {
    const auto end = next + static_cast<ptrdiff_t>(height);
    matrices.emplace_back(std::exchange(next, end), end);
  }
  return matrices;
}

bool is_symmetric(const Values& values, const std::vector<Column::Series>& rows) {
  if (std::ranges::any_of(rows, [&](Column::Series row) { return row.size() != rows.size(); })) return false;
  for (size_t i = 0; i < rows.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (values[rows[i].begin + j] != values[rows[j].begin + i]) return false;
    }
  }
  return true;
}

/// Whether it holds each number from 1 on once.
bool is_numbered(const Values& values, const std::vector<Column::Series>& rows) {
  if (rows.empty()) return true;
  const auto cells = within(values, {rows.front().begin, rows.back().end});
  return cells.empty() || (are_distinct(cells) && std::ranges::max(cells) <= cells.size());
}

bool is_special_matrix(const Model& model, const Guessed& variable) {
  constexpr Value kTellingRows = 3;
  const bool is_matrix = variable.role.is_array && model.layout.parts[variable.part].count.is_plain();
  if (!is_matrix || !variable.is_integer() || variable.seen.count() == 1) return false;
  if (model.evidence.parts[variable.part].rows.high < kTellingRows) return false;
  const auto matrices = matrices_of(model, variable);
  const auto all_are = [&](auto holds) {
    return std::ranges::all_of(matrices, [&](const auto& rows) { return holds(variable.values, rows); });
  };
  return all_are(is_symmetric) || (variable.seen.low >= 0 && all_are(is_numbered));
}

/// Its brackets open in one word and close in another.
bool is_formula(const Model& model, const Guessed& variable) {
  const auto is_open = [](std::string_view word) {
    return std::ranges::count(word, '(') > std::ranges::count(word, ')');
  };
  return variable.role.is_array && std::ranges::any_of(model.evidence.columns[variable.id].words, is_open);
}

}  // namespace

bool has_unsupported_rule(const Model& model) {
  return std::ranges::any_of(model.order, [&](size_t id) {
    return is_special_matrix(model, model.variables[id]) || is_formula(model, model.variables[id]);
  });
}

}  // namespace prejudge::infer
