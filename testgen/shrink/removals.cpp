#include "testgen/shrink/removals.h"

#include "testgen/shrink/table.h"

namespace prejudge {
namespace {

/// Of a long sequence, only this many cuts of each length are tried.
constexpr int64_t kCutsPerLength = 64;

int64_t widest_gap(int64_t size, int64_t length, Cuts where) {
  constexpr int64_t kFewCuts = 8;
  if (where == Cuts::kAtTheEnds) return size - length;
  return size / (where == Cuts::kFew ? kFewCuts : kCutsPerLength);
}

/// The positions from `from` up to `to` of whatever `variable` counts, or of that string in `row`.
struct Cut {
  size_t variable;
  size_t row;
  int64_t from;
  int64_t to;
};

template <class Item>
void erase_cut(std::vector<Item>& items, const Cut& cut) {
  const auto size = static_cast<int64_t>(items.size());
  // A sequence that is shorter than its count (n - 1 items) loses its last ones instead.
  const int64_t to = std::min(cut.to, size);
  items.erase(items.begin() + std::max<int64_t>(to - (cut.to - cut.from), 0), items.begin() + to);
}

/// Closes the gaps between the values, keeping their order.
void rerank(Table::Column& column, int64_t least) {
  std::vector<int64_t*> values = values_of(column);
  std::stable_sort(values.begin(), values.end(), [](const int64_t* a, const int64_t* b) { return *a < *b; });
  for (int64_t* value : values) *value = least++;
}

/// Merges each cut vertex into a kept neighbour, so that a tree stays a tree and a connected graph connected.
void contract(const Format& format, const Line& line, const Cut& cut, Table& table) {
  const int64_t base = format.vertices(line, table.scalars()).low;
  const auto is_cut = [&](int64_t vertex) { return vertex - base >= cut.from && vertex - base < cut.to; };
  const size_t rows = table[line.first].size();
  const auto end_of = [&](size_t row, size_t side) -> int64_t& { return table[line.first + side][row][0]; };
  std::multimap<int64_t, int64_t> cut_neighbours;
  std::vector<std::pair<int64_t, int64_t>> reached;
  for (size_t row = 0; row < rows; ++row) {
    for (const size_t side : {size_t{0}, size_t{1}}) {
      const int64_t here = end_of(row, side);
      const int64_t there = end_of(row, 1 - side);
      if (is_cut(there) && is_cut(here)) cut_neighbours.emplace(here, there);
      if (is_cut(there) && !is_cut(here)) reached.emplace_back(there, here);
    }
  }
  std::map<int64_t, int64_t> merged_into;
  for (size_t next = 0; next < reached.size(); ++next) {
    const auto [vertex, target] = reached[next];
    if (!merged_into.emplace(vertex, target).second) continue;
    for (auto [at, end] = cut_neighbours.equal_range(vertex); at != end; ++at)
      reached.emplace_back(at->second, target);
  }

  const Variable& second = format.variables[line.first + 1];
  std::set<std::pair<int64_t, int64_t>> present;
  size_t kept = 0;
  for (size_t row = 0; row < rows; ++row) {
    int64_t& from = end_of(row, 0);
    int64_t& to = end_of(row, 1);
    const bool touched = is_cut(from) || is_cut(to);
    if (touched && !merged_into.contains(is_cut(from) ? from : to)) continue;
    for (int64_t* vertex : {&from, &to}) {
      if (is_cut(*vertex)) *vertex = merged_into[*vertex];
      if (*vertex - base >= cut.to) *vertex -= cut.to - cut.from;
    }
    if (from > to ? second.min.uses(line.first) : second.max.uses(line.first)) std::swap(from, to);
    if ((touched && from == to) || (line.graph.simple && !present.insert(std::minmax(from, to)).second))
      continue;
    for (size_t i = line.first; i < line.end; ++i) std::swap(table[i][kept], table[i][row]);
    ++kept;
  }
  for (size_t i = line.first; i < line.end; ++i) table[i].resize(kept);
  const std::optional<size_t> count = line.repeat->as_variable();
  if (count && *count != cut.variable) table[*count][0][0] = static_cast<int64_t>(kept);
}

void cut_column(const Format& format, size_t index, const Cut& cut, Table& table) {
  const Variable& variable = format.variables[index];
  Table::Column& column = table[index];
  const bool same_row = format.variables[cut.variable].repeated;
  const bool shortens = variable.is_string() ? variable.max.uses(cut.variable)
                                             : variable.length && variable.length->uses(cut.variable);
  const bool indexes =
      !variable.is_string() && !variable.is_size && !same_row && variable.max.uses(cut.variable);
  for (size_t row = 0; row < column.size(); ++row) {
    if (shortens && (!same_row || row == cut.row)) erase_cut(column[row], cut);
    for (int64_t& value : column[row]) {
      const Wide position = Wide{value} - variable.hull.low;
      if (indexes && !variable.distinct && position >= cut.from)
        value -= static_cast<int64_t>(std::min<Wide>(position, cut.to) - cut.from);
    }
  }
  if (indexes && variable.distinct && (column.size() == 1 || !variable.length))
    rerank(column, variable.hull.low);
}

void apply(const Format& format, const Cut& cut, Table& table) {
  if (format.variables[cut.variable].is_string()) return erase_cut(table[cut.variable][cut.row], cut);
  table[cut.variable][cut.row][0] -= cut.to - cut.from;
  for (const Line& line : format.lines) {
    const bool cuts_vertices = line.graph.any() && (format.variables[line.first].max.uses(cut.variable) ||
                                                    format.variables[line.first + 1].max.uses(cut.variable));
    if (cuts_vertices) contract(format, line, cut, table);
    for (size_t i = line.first + (cuts_vertices ? 2 : 0); i < line.end; ++i) {
      if (!cuts_vertices && line.repeat && line.repeat->uses(cut.variable)) erase_cut(table[i], cut);
      if (i != cut.variable) cut_column(format, i, cut, table);
    }
  }
}

}  // namespace

CaseSource removals(const Format& format, const Case& values, Cuts where) {
  const auto table = std::make_shared<const Table>(format, values);
  std::vector<Cut> cuts;
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    const bool own_length = variable.is_string() && variable.min.text() != variable.max.text();
    // A graph's number of vertices counts too, though no length depends on it.
    const bool counts =
        variable.is_size || (variable.is_used && !variable.repeated && (*table)[i][0][0] > 0 &&
                             (*table)[i][0][0] <= static_cast<int64_t>(kMaxValuesInCase));
    for (size_t row = 0; row < (*table)[i].size() && row < kCutsPerLength && (counts || own_length); ++row) {
      const int64_t size = own_length ? static_cast<int64_t>((*table)[i][row].size()) : (*table)[i][row][0];
      for (int64_t length = size; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
        const int64_t stride = std::max(length, widest_gap(size, length, where));
        for (int64_t to = size; to > 0; to -= stride)
          cuts.push_back({i, row, std::max<int64_t>(to - length, 0), to});
      }
    }
  }
  std::stable_sort(cuts.begin(), cuts.end(),
                   [](const Cut& a, const Cut& b) { return a.to - a.from > b.to - b.from; });
  const uint64_t count = cuts.size();
  return {count, [&format, table, cuts = std::move(cuts)](uint64_t index, Case& result) {
            Table edited = *table;
            apply(format, cuts[index], edited);
            return edited.repair_into(result);
          }};
}

}  // namespace prejudge
