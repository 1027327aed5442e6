#include "testgen/shrink/reductions.h"

namespace prejudge {
namespace {

Range any_value(const Variable& variable) {
  if (variable.type.is_signed) return variable.type.first_letters();
  if (variable.type.is_string()) return variable.type.common_letters();
  return Range::of(variable.extent.low, variable.extent.high, variable.min.is_constant() ? variable.step : 1);
}

/// Its values but for its marks, and those of the variables that are taken from it: all must change together.
std::vector<Value*> free_values(const Format& format, CaseTree& tree, size_t variable) {
  std::vector<Value*> values = values_of(tree, variable);
  for (size_t later = variable + 1; later < format.variables.size(); ++later) {
    if (format.variables[later].source != variable) continue;
    const std::vector<Value*> taken = values_of(tree, later);
    extend(values, taken);
  }
  const Type& type = format.variables[variable].type;
  if (type.marks > 0)
    std::erase_if(values, [&](const Value* letter) { return *letter > type.common_letters().high; });
  return values;
}

/// Keeps signs, order and equalities, with values as near zero as that allows.
void renumber(const std::vector<Value*>& values, Range range) {
  std::map<Value, Value> renumbered;
  for (const Value* value : values) renumbered.emplace(*value, 0);
  const Value origin = range.simplest();
  const auto below_origin = std::distance(renumbered.begin(), renumbered.lower_bound(origin));
  Value next = origin - below_origin * range.step;
  for (auto& [old, fresh] : renumbered) {
    const bool would_become_zero = next == 0 && origin == 0 && old != 0;
    if (would_become_zero) next += range.step;
    fresh = range.clamp(next);
    next += range.step;
  }
  for (Value* value : values) *value = renumbered[*value];
}

/// Numbers a graph's vertices in the order that its edges first name them.
void relabel(const Format& format, const Graph& graph, std::vector<CaseTree>& rows) {
  const Value first = first_vertex(format, graph);
  std::map<Value, Value> labels;
  if (graph.reachable) labels[first] = first;
  for (CaseTree& row : rows) {
    for (const size_t end : {graph.from, graph.to}) {
      Value& vertex = row.find(end)->values[0];
      vertex = labels.try_emplace(vertex, first + labels.size()).first->second;
    }
  }
}

void relabel_graphs(const Format& format, CaseTree& tree) {
  for (CaseTree* subtree : subtrees_of(tree)) {
    for (CaseTree::Rows& rows : subtree->repeats) {
      if (rows.repeat->graph) relabel(format, *rows.repeat->graph, rows.rows);
    }
  }
}

/// Numbers that are no sizes but share one range, such as vertices, are renumbered together.
void renumber_alike(const Format& format, size_t variable, CaseTree& tree) {
  const Variable& model = format.variables[variable];
  std::vector<Value*> values;
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& other = format.variables[i];
    if (other.adds_length() || other.type != model.type || other.extent != model.extent || other.role.is_used)
      continue;
    const std::vector<Value*> own = values_of(tree, i);
    extend(values, own);
  }
  renumber(values, any_value(model));
}

/// The edits at one value of one variable.
class ValueEdits {
 public:
  ValueEdits(const Format& format, CaseTree& tree, size_t variable, size_t position)
      : format_(format),
        variable_(variable),
        position_(position),
        range_(any_value(format.variables[variable])),
        spots_(spots_of(tree, variable)),
        column_(values_of(tree, variable)) {}

  std::vector<Edit> all() {
    for (const Value lower : ladder(range_, *column_[position_], Rungs::kFew)) add_lowerings(lower);
    const bool has_own_row = spots_[0].rows != nullptr && column_.size() == spots_.size();
    constexpr size_t kReach = 8;
    for (size_t later = position_ + 1; later < std::min(column_.size(), position_ + kReach); ++later) {
      if (has_own_row) {
        add_row_swap(later);
      } else if (is_simpler_value(*column_[later], *column_[position_])) {
        add_value_swap(later);
      }
    }
    if (has_own_row) add_edge_reversal();
    return std::move(edits_);
  }

 private:
  void add_lowerings(Value lower) {
    constexpr Value kLarge = 1000;
    const Value old = *column_[position_];
    const size_t variable = variable_;
    const size_t position = position_;
    edits_.emplace_back([=](CaseTree& tree) { *values_of(tree, variable)[position] = lower; });
    // The fault may need equal values to stay equal, or a sum to stay large.
    const bool recurs = std::ranges::count_if(column_, [&](const Value* value) { return *value == old; }) > 1;
    if (recurs || format_.variables[variable].role.is_recalled) {
      edits_.emplace_back([=, &format = format_](CaseTree& tree) {
        for (Value* value : free_values(format, tree, variable)) {
          if (*value == old) *value = lower;
        }
      });
    }
    if (position + 1 == column_.size() || magnitude(old) <= kLarge) return;
    edits_.emplace_back([=, extreme = old > 0 ? range_.high : range_.low](CaseTree& tree) {
      const std::vector<Value*> all = values_of(tree, variable);
      *all[position] = lower;
      for (size_t later = position + 1; later < all.size(); ++later) *all[later] = extreme;
    });
  }

  void add_value_swap(size_t later) {
    edits_.emplace_back([variable = variable_, position = position_, later](CaseTree& tree) {
      const std::vector<Value*> all = values_of(tree, variable);
      std::swap(*all[position], *all[later]);
    });
  }

  void add_row_swap(size_t later) {
    edits_.emplace_back([variable = variable_, position = position_, later](CaseTree& tree) {
      const std::vector<Spot> spots = spots_of(tree, variable);
      if (spots[position].rows == spots[later].rows) std::swap(*spots[position].row, *spots[later].row);
    });
  }

  void add_edge_reversal() {
    const std::optional<Graph>& graph = spots_[0].rows->repeat->graph;
    if (!graph || graph->from != variable_) return;
    edits_.emplace_back([ends = *graph, position = position_](CaseTree& tree) {
      CaseTree& row = *spots_of(tree, ends.from)[position].row;
      std::swap(row.find(ends.from)->values, row.find(ends.to)->values);
    });
  }

  const Format& format_;
  size_t variable_;
  size_t position_;
  Range range_;
  std::vector<Spot> spots_;
  std::vector<Value*> column_;
  std::vector<Edit> edits_;
};

/// Then a row may still move, or an edge turn round, where its value is the simplest.
bool shares_its_rows(CaseTree& tree, size_t variable) {
  const std::vector<Spot> spots = spots_of(tree, variable);
  return !spots.empty() && spots[0].rows != nullptr && spots[0].rows->repeat->members.size() > 1;
}

}  // namespace

CaseSource column_lowerings(const Format& format, const Case& values) {
  std::vector<Edit> edits{[&format](CaseTree& tree) { relabel_graphs(format, tree); }};
  for (size_t i = 0; i < format.variables.size(); ++i) {
    if (format.variables[i].role.is_size) continue;
    const Range range = any_value(format.variables[i]);
    edits.emplace_back([&format, i, range](CaseTree& tree) {
      for (Value* value : free_values(format, tree, i)) *value = range.simplest();
    });
    edits.emplace_back(
        [&format, i, range](CaseTree& tree) { renumber(free_values(format, tree, i), range); });
    if (!format.variables[i].type.is_string())
      edits.emplace_back([&format, i](CaseTree& tree) { renumber_alike(format, i, tree); });
    for (const int divisor : {65536, 256, 16, 2}) {
      edits.emplace_back([&format, i, divisor](CaseTree& tree) {
        for (Value* value : free_values(format, tree, i)) *value /= divisor;
      });
    }
    edits.emplace_back([i](CaseTree& tree) {
      for (const Spot& spot : spots_of(tree, i)) std::ranges::sort(spot.cell->values, is_simpler_value);
    });
  }
  return edited(format, CaseTree::of(format, values), std::move(edits));
}

CaseSource block_lowerings(const Format& format, const Case& values) {
  constexpr size_t kMostBlocks = 8;
  CaseTree original = CaseTree::of(format, values);
  std::vector<Edit> edits;
  for (size_t blocks = 1; blocks <= kMostBlocks; blocks *= 2) {
    for (size_t i = 0; i < format.variables.size(); ++i) {
      if (format.variables[i].role.is_size || values_of(original, i).size() < 2) continue;
      const Value simplest = any_value(format.variables[i]).simplest();
      for (size_t block = 0; block < blocks; ++block) {
        edits.emplace_back([=, &format](CaseTree& tree) {
          std::vector<Value*> others = free_values(format, tree, i);
          std::erase_if(others, [&](const Value* value) { return *value == simplest; });
          const size_t end = others.size() * (block + 1) / blocks;
          for (size_t at = others.size() * block / blocks; at < end; ++at) *others[at] = simplest;
        });
      }
    }
  }
  return edited(format, std::move(original), std::move(edits));
}

CaseSource branch_changes(const Format& format, const Case& values) {
  constexpr size_t kMostChanges = 200;
  CaseTree original = CaseTree::of(format, values);
  const std::vector<CaseTree*> subtrees = subtrees_of(original);
  std::vector<Edit> edits;
  for (size_t place = 0; place < subtrees.size() && edits.size() < kMostChanges; ++place) {
    for (size_t i = 0; i < subtrees[place]->choices.size(); ++i) {
      for (size_t branch = 0; branch < subtrees[place]->choices[i].either->branches.size(); ++branch)
        edits.emplace_back([=](CaseTree& tree) { subtrees_of(tree)[place]->choices[i].branch = branch; });
    }
  }
  return edited(format, std::move(original), std::move(edits));
}

std::optional<CaseSource> value_lowerings(const Format& format, const Case& values, size_t& next) {
  CaseTree tree = CaseTree::of(format, values);
  size_t first = 0;
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const std::vector<Value*> column = values_of(tree, i);
    const size_t end = first + column.size();
    if (!shares_its_rows(tree, i)) {
      const Value simplest = any_value(format.variables[i]).simplest();
      while (next < end && *column[next - first] == simplest) ++next;
    }
    if (next < end) {
      std::vector<Edit> edits = ValueEdits(format, tree, i, next - first).all();
      return edited(format, std::move(tree), std::move(edits));
    }
    first = end;
  }
  return std::nullopt;
}

}  // namespace prejudge
