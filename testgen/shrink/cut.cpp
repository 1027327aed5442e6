#include "testgen/shrink/cut.h"

#include "testgen/format/case_sizes.h"

namespace prejudge {
namespace {

/// Closes the gaps between the values, keeping their order.
void rerank(std::vector<Value*> values, Value least) {
  std::ranges::stable_sort(values, [](const Value* a, const Value* b) { return *a < *b; });
  for (Value* value : values) *value = least++;
}

/// Merges each cut vertex into a kept neighbour, so that a tree stays a tree and a connected graph connected.
class Contraction {
 public:
  Contraction(const Format& format, CaseTree::Rows& edges, Cut cut)
      : format_(format),
        graph_(edges.repeat->graph.value()),
        rows_(edges.rows),
        cut_(cut),
        base_(first_vertex(format, graph_)),
        has_distinct_edges_(needs_distinct_edges(*edges.repeat)) {}

  void run() {
    // A merger could close a cycle, and a DAG need not stay in one piece.
    if (!graph_.acyclic || graph_.is_spanning()) find_neighbours_to_keep();
    std::vector<CaseTree> kept;
    for (CaseTree& row : rows_) {
      if (move_edge(row)) kept.push_back(std::move(row));
    }
    rows_ = std::move(kept);
  }

 private:
  bool is_cut(Value vertex) const { return vertex - base_ >= cut_.from && vertex - base_ < cut_.to; }

  void find_neighbours_to_keep() {
    std::multimap<Value, Value> cut_neighbours;
    std::vector<std::pair<Value, Value>> reached;
    const auto follow = [&](Value here, Value there) {
      if (!is_cut(there)) return;
      if (is_cut(here)) {
        cut_neighbours.emplace(here, there);
      } else {
        reached.emplace_back(there, here);
      }
    };
    for (const CaseTree& row : rows_) {
      const Value from = row.find(graph_.from)->values[0];
      const Value to = row.find(graph_.to)->values[0];
      follow(from, to);
      if (!graph_.reachable) follow(to, from);
    }
    for (size_t next = 0; next < reached.size(); ++next) {
      const auto [vertex, target] = reached[next];
      if (!merged_into_.emplace(vertex, target).second) continue;
      for (auto [at, end] = cut_neighbours.equal_range(vertex); at != end; ++at)
        reached.emplace_back(at->second, target);
    }
  }

  /// False if the edge vanishes.
  bool move_edge(CaseTree& row) {
    Value& from = row.find(graph_.from)->values[0];
    Value& to = row.find(graph_.to)->values[0];
    const bool is_touched = is_cut(from) || is_cut(to);
    for (Value* vertex : {&from, &to}) {
      if (is_cut(*vertex) && !merged_into_.contains(*vertex)) return false;
      if (is_cut(*vertex)) *vertex = merged_into_[*vertex];
      if (*vertex - base_ >= cut_.to) *vertex -= cut_.length();
    }
    const Variable& second = format_.variables[graph_.to];
    const Expression& bound_at_risk = from > to ? second.min : second.max;
    if (bound_at_risk.uses(graph_.from) && !graph_.is_directed()) std::swap(from, to);
    if (is_touched && from == to) return false;
    if (graph_.simple && !graph_.is_directed()) return present_.insert(std::minmax(from, to)).second;
    return (!graph_.simple && !has_distinct_edges_) || present_.emplace(from, to).second;
  }

  const Format& format_;
  const Graph& graph_;
  std::vector<CaseTree>& rows_;
  Cut cut_;
  Value base_;
  bool has_distinct_edges_;
  std::map<Value, Value> merged_into_;
  std::set<std::pair<Value, Value>> present_;
};

class Cutter {
 public:
  Cutter(const Format& format, size_t slot, Cut cut) : format_(format), slot_(slot), cut_(cut) {
    for (const Field* field : fields_in(format.body)) {
      if (field->length && follows_slot(*field->length)) arrays_to_cut_.insert(field->variable);
    }
  }

  /// The ends of `contracted`, if that is not null, have been seen to.
  void cut(CaseTree& tree, const Graph* contracted) const {
    for (const size_t array : arrays_to_cut_) {
      if (format_.variables[array].type.is_string()) cut_array_of_strings(array, tree);
    }
    for (CaseTree::Cell& cell : tree.cells) {
      const bool is_end =
          contracted != nullptr && (cell.variable == contracted->from || cell.variable == contracted->to);
      if (!is_end) cut_cell(cell);
    }
    for (CaseTree::Rows& rows : tree.repeats) cut_rows(rows, tree);
  }

 private:
  bool follows_slot(const Count& count) const { return count.slot == slot_ || count.most.uses(slot_); }
  bool is_index(const Variable& variable) const {
    return !variable.adds_length() && variable.max.uses(slot_);
  }

  /// An index of something that was cut goes to what follows that, and a parent to what precedes it.
  void renumber(const Variable& variable, Value& value, Value if_cut) const {
    const Value position = value - variable.extent.low;
    if (position >= cut_.to) {
      value -= cut_.length();
    } else if (position >= cut_.from) {
      value = variable.extent.low + if_cut;
    }
  }

  void cut_array_of_strings(size_t array, CaseTree& tree) const {
    const auto is_other = [&](const CaseTree::Cell& cell) { return cell.variable != array; };
    const auto first_string = std::stable_partition(tree.cells.begin(), tree.cells.end(), is_other);
    std::vector<CaseTree::Cell> strings(first_string, tree.cells.end());
    tree.cells.erase(first_string, tree.cells.end());
    cut_.apply_to(strings);
    extend(tree.cells, strings);
  }

  void cut_cell(CaseTree::Cell& cell) const {
    const Variable& variable = format_.variables[cell.variable];
    if (variable.type.is_string()) {
      if (variable.max.uses(slot_)) cut_.apply_to(cell.values);
      return;
    }
    const bool is_cut = arrays_to_cut_.contains(cell.variable);
    if (is_cut && variable.index && variable.max.uses(*variable.index)) {
      cut_.among_parents(cell.values.size()).apply_to(cell.values);
      for (Value& parent : cell.values) renumber(variable, parent, cut_.from - 1);
      return;
    }
    if (is_cut) cut_.apply_to(cell.values);
    if (!is_index(variable)) return;
    if (!variable.order.distinct) {
      for (Value& value : cell.values) renumber(variable, value, cut_.from);
    } else if (variable.role.is_array) {
      std::vector<Value*> values;
      values.reserve(cell.values.size());
      for (Value& value : cell.values) values.push_back(&value);
      rerank(values, variable.extent.low);
    }
  }

  static std::vector<Value*> column_of(CaseTree::Rows& rows, size_t member) {
    std::vector<Value*> values;
    for (CaseTree& row : rows.rows) {
      if (CaseTree::Cell* cell = row.find(member)) values.push_back(cell->values.data());
    }
    return values;
  }

  void remove_rows(CaseTree::Rows& rows) const {
    const Repeat& repeat = *rows.repeat;
    const auto parent = std::ranges::find_if(repeat.members, [&](size_t member) {
      const Variable& variable = format_.variables[member];
      return repeat.index && variable.role.is_column() && !variable.adds_length() &&
             variable.max.uses(*repeat.index);
    });
    if (parent == repeat.members.end()) return cut_.apply_to(rows.rows);
    cut_.among_parents(rows.rows.size()).apply_to(rows.rows);
    for (Value* value : column_of(rows, *parent)) renumber(format_.variables[*parent], *value, cut_.from - 1);
  }

  void cut_rows(CaseTree::Rows& rows, CaseTree& holder) const {
    const Repeat& repeat = *rows.repeat;
    const std::optional<Graph>& graph = repeat.graph;
    const bool cuts_vertices = graph && (format_.variables[graph->from].max.uses(slot_) ||
                                         format_.variables[graph->to].max.uses(slot_));
    if (cuts_vertices) {
      Contraction(format_, rows, cut_).run();
      const std::optional<size_t> count =
          repeat.count.is_free ? std::nullopt : repeat.count.most.as_variable();
      CaseTree::Cell* cell = count && count != slot_ ? holder.find(*count) : nullptr;
      if (cell != nullptr && !format_.variables[*count].type.is_string()) cell->values = {rows.rows.size()};
    } else if (follows_slot(repeat.count)) {
      remove_rows(rows);
    }
    for (CaseTree& row : rows.rows) cut(row, cuts_vertices ? &*graph : nullptr);
    for (const size_t member : repeat.members) {
      const Variable& variable = format_.variables[member];
      if (variable.role.is_column() && variable.order.distinct && is_index(variable))
        rerank(column_of(rows, member), variable.extent.low);
    }
  }

  const Format& format_;
  size_t slot_;
  Cut cut_;
  std::set<size_t> arrays_to_cut_;
};

}  // namespace

void cut_what_is_counted(const Format& format, size_t slot, Cut cut, CaseTree& tree) {
  Cutter(format, slot, cut).cut(tree, nullptr);
}

}  // namespace prejudge
