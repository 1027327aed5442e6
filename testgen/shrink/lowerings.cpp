#include "testgen/shrink/lowerings.h"

#include "testgen/shapes.h"
#include "testgen/shrink/table.h"

namespace prejudge {
namespace {

bool is_simpler_value(int64_t a, int64_t b) {
  return simplicity_rank(a) < simplicity_rank(b);
}

/// Members of `range` that are simpler than `value`, simplest first.
std::vector<int64_t> ladder(Range range, int64_t value, bool wide) {
  const int64_t origin = range.simplest();
  const Wide span = magnitude(Wide{value} - origin) / range.step;
  std::vector<Wide> distances{0, 1, 2, span};
  // A bisection on the bits, whose steps recur from round to round and so are not run twice.
  for (Wide bit = 1; bit <= span; bit *= 2) {
    if ((span & bit) != 0) distances.insert(distances.end(), {span - bit, (span - bit) | (bit - 1)});
  }
  std::vector<int64_t> values;
  if (wide) {
    constexpr int kPoints = 1000;
    for (int i = 1; i <= kPoints; ++i) distances.insert(distances.end(), {i, span - i, span * i / kPoints});
    for (Wide gap = kPoints; gap < span; gap += gap / 50)
      distances.insert(distances.end(), {gap, span - gap});
    values = edge_values(range);
  }
  for (const Wide distance : distances) {
    for (const int sign : {1, -1}) {
      const Wide candidate = origin + sign * distance * range.step;
      const bool worth_trying = wide || distance <= 2 || distance == span || (sign > 0) == (value > origin);
      if (worth_trying && range.contains(candidate)) values.push_back(static_cast<int64_t>(candidate));
    }
  }
  std::erase_if(values, [&](int64_t candidate) { return !is_simpler_value(candidate, value); });
  std::sort(values.begin(), values.end(), is_simpler_value);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

enum class Follow { kKeep, kFromTop, kTop, kBottom, kSameShift, kOppositeShift };

bool follow(const Format& format, const Case& old, size_t lowered, Follow how, Case& values) {
  const Wide shift = Wide{values[lowered]} - old[lowered];
  for (size_t i = lowered + 1; i < values.size(); ++i) {
    const Range range = format.variables[i].range(values);
    if (range.empty()) return false;
    const Wide from_top = Wide{range.high} - format.variables[i].range(old).high + old[i];
    const std::array<Wide, 6> targets{old[i],    from_top,       range.high,
                                      range.low, old[i] + shift, old[i] - shift};
    values[i] = range.clamp(targets[static_cast<size_t>(how)]);
  }
  return true;
}

using Edit = std::function<void(Table&)>;

CaseSource edited(Table table, std::vector<Edit> edits) {
  const uint64_t count = edits.size();
  return {count, [shared = std::make_shared<const Table>(std::move(table)), edits = std::move(edits)](
                     uint64_t index, Case& result) {
            Table copy = *shared;
            edits[index](copy);
            return copy.repair_into(result);
          }};
}

Range any_value(const Variable& variable) {
  if (variable.is_string()) return {0, static_cast<int64_t>(variable.chars.size()) - 1};
  return Range::of(variable.hull.low, variable.hull.high, variable.min.is_constant() ? variable.step : 1);
}

/// Keeps signs, order and equalities, with values as near zero as that allows.
void renumber(const std::vector<int64_t*>& values, Range range) {
  std::map<int64_t, int64_t> renumbered;
  for (const int64_t* value : values) renumbered[*value];
  const int64_t origin = range.simplest();
  Wide next = origin - std::distance(renumbered.begin(), renumbered.lower_bound(origin)) * Wide{range.step};
  for (auto& [old, fresh] : renumbered) {
    if (next == origin && old != origin && origin == 0) next += range.step;
    fresh = range.clamp(std::exchange(next, next + range.step));
  }
  for (int64_t* value : values) *value = renumbered[*value];
}

/// Numbers a graph's vertices in the order that its edges first name them.
void relabel(const Format& format, const Line& line, Table& table) {
  const int64_t least = format.vertices(line, table.scalars()).low;
  std::map<int64_t, int64_t> labels;
  for (size_t row = 0; row < table[line.first].size(); ++row) {
    for (const size_t end : {line.first, line.first + 1}) {
      int64_t& vertex = table[end][row][0];
      vertex = labels.try_emplace(vertex, least + static_cast<int64_t>(labels.size())).first->second;
    }
  }
}

}  // namespace

CaseSource flat_lowerings(const Format& format, const Case& values, size_t variable, bool wide) {
  std::vector<Case> cases;
  using enum Follow;
  for (const int64_t lower : ladder(format.variables[variable].range(values), values[variable], wide)) {
    const size_t first = cases.size();
    for (const Follow how : {kKeep, kFromTop, kTop, kBottom, kSameShift, kOppositeShift}) {
      Case candidate = values;
      candidate[variable] = lower;
      if (follow(format, values, variable, how, candidate) &&
          std::find(cases.begin() + static_cast<ptrdiff_t>(first), cases.end(), candidate) == cases.end()) {
        cases.push_back(std::move(candidate));
      }
    }
  }
  return CaseSource::of(std::move(cases));
}

CaseSource column_lowerings(const Format& format, const Case& values) {
  std::vector<Edit> edits;
  for (const Line& line : format.lines) {
    if (line.graph.any())
      edits.emplace_back([&format, &line](Table& table) { relabel(format, line, table); });
  }
  for (size_t i = 0; i < format.variables.size(); ++i) {
    if (format.variables[i].is_size) continue;
    const Range range = any_value(format.variables[i]);
    edits.emplace_back([i, range](Table& table) {
      for (int64_t* value : values_of(table[i])) *value = range.simplest();
    });
    edits.emplace_back([i, range](Table& table) { renumber(values_of(table[i]), range); });
    for (const int64_t divisor : {65536, 256, 16, 2}) {
      edits.emplace_back([i, divisor](Table& table) {
        for (int64_t* value : values_of(table[i])) *value /= divisor;
      });
    }
    edits.emplace_back([i](Table& table) {
      for (Table::Cell& cell : table[i]) std::sort(cell.begin(), cell.end(), is_simpler_value);
    });
  }
  return edited(Table(format, values), std::move(edits));
}

CaseSource block_lowerings(const Format& format, const Case& values) {
  constexpr size_t kMostBlocks = 8;
  Table table(format, values);
  std::vector<Edit> edits;
  for (size_t blocks = 1; blocks <= kMostBlocks; blocks *= 2) {
    for (size_t i = 0; i < format.variables.size(); ++i) {
      if (format.variables[i].is_size || values_of(table[i]).size() < 2) continue;
      const int64_t simplest = any_value(format.variables[i]).simplest();
      for (size_t block = 0; block < blocks; ++block) {
        edits.emplace_back([=](Table& copy) {
          std::vector<int64_t*> others = values_of(copy[i]);
          std::erase_if(others, [&](const int64_t* value) { return *value == simplest; });
          const size_t end = others.size() * (block + 1) / blocks;
          for (size_t at = others.size() * block / blocks; at < end; ++at) *others[at] = simplest;
        });
      }
    }
  }
  return edited(std::move(table), std::move(edits));
}

std::optional<CaseSource> value_lowerings(const Format& format, const Case& values, size_t& next) {
  constexpr size_t kReach = 8;
  size_t position = next;
  Table table(format, values);
  for (const Line& line : format.lines) {
    for (size_t i = line.first; i < line.end; ++i) {
      const std::vector<int64_t*> column = values_of(table[i]);
      const Range range = any_value(format.variables[i]);
      // A row may still move, or an edge turn round, where its value is the simplest.
      const bool moves_with_row = line.repeat && line.end - line.first > 1;
      for (; !moves_with_row && position < column.size() && *column[position] == range.simplest(); ++position)
        ++next;
      if (position >= column.size()) {
        position -= column.size();
        continue;
      }
      const int64_t old = *column[position];
      const bool recurs = std::count_if(column.begin(), column.end(),
                                        [&](const int64_t* value) { return *value == old; }) > 1;
      const bool has_next = position + 1 < column.size();
      std::vector<Edit> edits;
      for (const int64_t lower : ladder(range, old, false)) {
        edits.emplace_back([=](Table& copy) { *values_of(copy[i])[position] = lower; });
        // The fault may need equal values to stay equal, or a sum to stay large.
        if (recurs) {
          edits.emplace_back([=](Table& copy) {
            for (int64_t* value : values_of(copy[i])) *value = *value == old ? lower : *value;
          });
        }
        if (has_next && magnitude(old) > 1000) {
          edits.emplace_back([=](Table& copy) {
            const std::vector<int64_t*> all = values_of(copy[i]);
            *all[position] = lower;
            for (size_t later = position + 1; later < all.size(); ++later)
              *all[later] = old > 0 ? range.high : range.low;
          });
        }
      }
      for (size_t later = position + 1; later < std::min(column.size(), position + kReach); ++later) {
        const bool whole_rows = line.repeat && column.size() == table[i].size();
        if (!whole_rows && !is_simpler_value(*column[later], old)) continue;
        edits.emplace_back([=, first = line.first, end = line.end](Table& copy) {
          if (!whole_rows) std::swap(*values_of(copy[i])[position], *values_of(copy[i])[later]);
          for (size_t other = first; whole_rows && other < end; ++other)
            std::swap(copy[other][position], copy[other][later]);
        });
      }
      if (line.graph.any() && i == line.first) {
        edits.emplace_back([=](Table& copy) { std::swap(copy[i][position], copy[i + 1][position]); });
      }
      return edited(std::move(table), std::move(edits));
    }
  }
  return std::nullopt;
}

}  // namespace prejudge
