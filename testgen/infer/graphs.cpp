#include "testgen/infer/model.h"

namespace prejudge::infer {
namespace {

using Edges = std::vector<std::pair<size_t, size_t>>;

/// What is true of every graph so far.
struct Traits {
  bool has_no_loop = true;
  bool has_no_arc_twice = true;
  bool is_simple = true;
  bool is_connected = true;
  bool is_tree = true;
  bool is_acyclic = true;
  bool is_reachable = true;
};

enum class Ways { kForward, kBoth };

size_t count_reached(size_t vertices, const Edges& edges, Ways ways) {
  std::vector<std::vector<size_t>> next(vertices);
  for (const auto& [from, to] : edges) {
    next[from].push_back(to);
    if (ways == Ways::kBoth) next[to].push_back(from);
  }
  std::vector<bool> is_reached(vertices);
  std::vector<size_t> reached{0};
  is_reached[0] = true;
  for (size_t i = 0; i < reached.size(); ++i) {
    for (const size_t vertex : next[reached[i]]) {
      if (!is_reached[vertex]) reached.push_back(vertex);
      is_reached[vertex] = true;
    }
  }
  return reached.size();
}

/// Gives each vertex its rank among those that have an edge. Returns how many those are.
size_t renumber(Edges& edges) {
  std::vector<size_t> vertices;
  for (const auto& [from, to] : edges) vertices.insert(vertices.end(), {from, to});
  sort_unique(vertices);
  const auto rank = [&](size_t vertex) {
    return static_cast<size_t>(std::ranges::lower_bound(vertices, vertex) - vertices.begin());
  };
  for (auto& [from, to] : edges) std::tie(from, to) = std::pair(rank(from), rank(to));
  return vertices.size();
}

bool is_acyclic(Edges edges) {
  if (std::ranges::all_of(edges, [](const auto& edge) { return edge.first < edge.second; })) return true;
  const size_t vertices = renumber(edges);
  std::vector<std::vector<size_t>> next(vertices);
  std::vector<size_t> entering(vertices);
  for (const auto& [from, to] : edges) {
    next[from].push_back(to);
    ++entering[to];
  }
  std::vector<size_t> free;
  for (size_t vertex = 0; vertex < vertices; ++vertex) {
    if (entering[vertex] == 0) free.push_back(vertex);
  }
  for (size_t i = 0; i < free.size(); ++i) {
    for (const size_t vertex : next[free[i]]) {
      if (--entering[vertex] == 0) free.push_back(vertex);
    }
  }
  return free.size() == vertices;
}

bool has_repeats(Edges edges) {
  std::ranges::sort(edges);
  return std::ranges::adjacent_find(edges) != edges.end();
}

void add_graph(Value vertices, Edges edges, Traits& traits) {
  const bool may_span = vertices <= Value{edges.size()} + 1;
  const auto spans = [&](Ways ways) {
    return may_span && count_reached(static_cast<size_t>(vertices), edges, ways) == vertices;
  };
  traits.is_connected = traits.is_connected && spans(Ways::kBoth);
  traits.is_reachable = traits.is_reachable && spans(Ways::kForward);
  traits.is_tree = traits.is_tree && traits.is_connected && vertices == Value{edges.size()} + 1;
  traits.is_acyclic = traits.is_acyclic && is_acyclic(edges);
  traits.has_no_arc_twice = traits.has_no_arc_twice && !has_repeats(edges);
  for (auto& [from, to] : edges) {
    if (from == to) traits.has_no_loop = false;
    if (from > to) std::swap(from, to);
  }
  traits.is_simple = traits.is_simple && traits.has_no_loop && !has_repeats(edges);
}

class GraphFinder {
 public:
  GraphFinder(Model& model, size_t part)
      : model_(model),
        part_(part),
        from_(model.variables[model.layout.parts[part].lines[0].first]),
        to_(model.variables[from_.id + 1]) {}

  void find() {
    if (!from_.is_integer() || !to_.is_integer()) return;
    first_ = std::min<Value>({from_.seen.low, to_.seen.low, 1});
    if (first_ < 0) return;
    const std::vector<LastVertex> lasts = find_last_vertices();
    if (lasts.empty()) return;
    const Traits& traits = lasts[0].traits;
    if (!traits.is_tree && starts_with_kind()) return;
    if (!traits.is_connected && has_distinct_column()) return;
    const bool rises = always(from_.values, to_.values, std::less());
    const bool falls = always(from_.values, to_.values, std::greater());
    model_.rows[part_].graph = spell_rules(traits, rises || falls);
    if (model_.rows[part_].graph.empty()) return;

    for (Guessed* end : {&from_, &to_}) {
      end->is_vertex = true;
      end->range = {first_, std::max(from_.seen.high, to_.seen.high)};
      for (const LastVertex& last : lasts) end->at_most.push_back(last.bound);
    }
    for (const LastVertex& last : lasts) {
      if (last.is_reached) model_.variables[last.bound.variable].role.is_size = true;
    }
    bound_by_first_end(rises, falls);
    if (model_.rows[part_].graph[0] == "simple" || traits.is_tree) return;
    model_.rows[part_].are_distinct = traits.has_no_arc_twice && model_.singles_of(part_).size() == 2;
    if (traits.has_no_loop && !traits.is_acyclic) model_.conditions.push_back({from_.id, "!=", to_.id});
  }

 private:
  /// An earlier number that may say how many vertices there are.
  struct LastVertex {
    Bound bound;
    bool is_reached;
    bool counts_rows;
    Traits traits;
  };

  /// One alone if the edges span it. Otherwise any of them may be meant.
  std::vector<LastVertex> find_last_vertices() const {
    const Size& count = model_.layout.parts[part_].count;
    std::vector<LastVertex> lasts;
    for (const size_t id : from_.visible) {
      if (!model_.variables[id].is_integer()) continue;
      Values last = model_.values_at(id, from_.id);
      const auto bounds_both = [&](auto holds) {
        return always(from_.values, last, holds) && always(to_.values, last, holds);
      };
      if (!bounds_both(std::less_equal())) continue;
      const int plus = bounds_both(std::less()) ? -1 : 0;
      for (Value& value : last) value += plus;
      const Bound bound{.form = Size::Form::kPlain, .variable = id, .plus = plus};
      lasts.push_back({bound, are_ever_equal(from_.values, last) || are_ever_equal(to_.values, last),
                       count.is_plain() && count.variable == id, survey(bound)});
      if (lasts.back().traits.is_connected) return {lasts.back()};
    }
    if (std::ranges::any_of(lasts,
                            [](const LastVertex& last) { return last.is_reached && !last.counts_rows; }))
      std::erase_if(lasts, [](const LastVertex& last) { return last.counts_rows; });
    return lasts;
  }

  Traits survey(const Bound& last) const {
    const Values& counts = model_.variables[last.variable].values;
    const std::vector<Column::Series> graphs = model_.evidence.columns[from_.id].series();
    Traits traits;
    for (size_t i = 0; i < graphs.size(); ++i) {
      Edges edges;
      for (size_t row = graphs[i].begin; row < graphs[i].end; ++row)
        edges.emplace_back(from_.values[row] - first_, to_.values[row] - first_);
      add_graph(std::max<Value>(counts[i] + last.plus - first_ + 1, 1), std::move(edges), traits);
    }
    return traits;
  }

  /// As in "1 x" and "2 x", where the first number says what to do.
  bool starts_with_kind() const { return from_.seen.high <= 2 && to_.seen.high >= from_.seen.high + 2; }

  /// As for rooks on a board. That says more than that no pair comes twice.
  bool has_distinct_column() const {
    constexpr Value kTelling = 3;
    const Column& column = model_.evidence.columns[from_.id];
    const auto is_distinct = [&](const Values& values) {
      return std::ranges::all_of(
          column.series(), [&](const Column::Series& rows) { return are_distinct(within(values, rows)); });
    };
    return column.lengths().high >= kTelling && is_distinct(from_.values) && is_distinct(to_.values);
  }

  static Strings spell_rules(const Traits& traits, bool is_one_way) {
    if (traits.is_tree) return traits.is_reachable ? Strings{"tree", "reachable"} : Strings{"tree"};
    Strings rules;
    // Beside `reachable`, `simple` allows an edge in each direction.
    const bool is_reachable = traits.is_reachable && (traits.is_acyclic || !traits.is_simple);
    if (traits.is_simple || (is_reachable && traits.has_no_loop && traits.has_no_arc_twice))
      rules.emplace_back("simple");
    if (traits.is_connected) rules.emplace_back(is_reachable ? "reachable" : "connected");
    if (traits.is_acyclic && (!is_one_way || is_reachable)) rules.emplace_back("dag");
    return rules;
  }

  void bound_by_first_end(bool rises, bool falls) {
    const auto first_end = [&](int plus) {
      return Bound{.form = Size::Form::kPlain, .variable = from_.id, .plus = plus};
    };
    if (rises) {
      --from_.range.high;
      for (Bound& last : from_.at_most) --last.plus;
      to_.at_least = {first_end(1)};
    } else if (falls) {
      ++from_.range.low;
      to_.at_most = {first_end(-1)};
    } else if (always(from_.values, to_.values, std::less_equal())) {
      to_.at_least = {first_end(0)};
    }
  }

  Model& model_;
  size_t part_;
  Guessed& from_;
  Guessed& to_;
  Value first_ = 1;
};

}  // namespace

void find_graphs(Model& model) {
  for (size_t index = 0; index < model.layout.parts.size(); ++index) {
    const Part& part = model.layout.parts[index];
    if (part.has_rows() && !part.has_kinds && part.lines[0].singles >= 2) GraphFinder(model, index).find();
  }
}

}  // namespace prejudge::infer
