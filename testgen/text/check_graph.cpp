#include <numeric>

#include "testgen/text/place_set.h"
#include "testgen/text/structure.h"

namespace prejudge {
namespace {

class Components {
 public:
  explicit Components(size_t count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

  /// False if they were joined already.
  bool join(size_t a, size_t b) {
    const size_t root_of_a = root_of(a);
    const size_t root_of_b = root_of(b);
    parent_[root_of_a] = static_cast<uint32_t>(root_of_b);
    return root_of_a != root_of_b;
  }

 private:
  size_t root_of(size_t item) {
    while (parent_[item] != item) {
      parent_[item] = parent_[parent_[item]];
      item = parent_[item];
    }
    return item;
  }

  std::vector<uint32_t> parent_;
};

/// The edges that leave each vertex. Its memory follows the edges, however many vertices there are.
class Digraph {
 public:
  Digraph(const EdgeList& edges, Wide vertices) : next_edge_(edges.size()), targets_(edges.size()) {
    // Where there are few enough, each vertex is simply its own number.
    const bool are_few = vertices <= 2 * edges.size() + 1;
    add_vertices(are_few ? static_cast<size_t>(std::max<Wide>(vertices, 1)) : 1);
    own_numbers_ = states_.size();
    for (size_t i = edges.size(); i-- > 0;) {
      const uint32_t from = number_of(edges[i].first);
      targets_[i] = number_of(edges[i].second);
      next_edge_[i] = std::exchange(first_edge_[from], static_cast<uint32_t>(i));
    }
  }

  /// Of those that the first one leads to, with itself.
  size_t count_reachable() {
    search_from(0);
    return static_cast<size_t>(std::ranges::count(states_, State::kLeft));
  }

  /// An edge on some cycle.
  std::optional<size_t> find_cycle() {
    for (uint32_t vertex = 0; vertex < states_.size(); ++vertex) search_from(vertex);
    return edge_on_cycle_;
  }

 private:
  static constexpr uint32_t kNone = UINT32_MAX;
  enum class State : uint8_t { kUnseen, kEntered, kLeft };

  void add_vertices(size_t count) {
    first_edge_.resize(first_edge_.size() + count, kNone);
    states_.resize(first_edge_.size(), State::kUnseen);
  }

  uint32_t number_of(uint64_t label) {
    if (label < own_numbers_) return static_cast<uint32_t>(label);
    size_t place = labels_.size();
    const auto is_same = [&](size_t other) {
      if (labels_[other] == label) place = other;
      return labels_[other] == label;
    };
    if (known_.add(place, PlaceSet::hash_of(label), is_same)) {
      labels_.push_back(label);
      add_vertices(1);
    }
    return static_cast<uint32_t>(own_numbers_ + place);
  }

  /// Depth first. It uses up the edges that it follows.
  void search_from(uint32_t start) {
    if (states_[start] != State::kUnseen) return;
    states_[start] = State::kEntered;
    std::vector<uint32_t> path{start};
    while (!path.empty()) {
      const uint32_t edge = first_edge_[path.back()];
      if (edge == kNone) {
        states_[path.back()] = State::kLeft;
        path.pop_back();
        continue;
      }
      first_edge_[path.back()] = next_edge_[edge];
      const uint32_t target = targets_[edge];
      if (states_[target] == State::kEntered && !edge_on_cycle_) edge_on_cycle_ = edge;
      if (states_[target] != State::kUnseen) continue;
      states_[target] = State::kEntered;
      path.push_back(target);
    }
  }

  size_t own_numbers_ = 0;
  /// The vertices beyond those.
  PlaceSet known_;
  std::vector<uint64_t> labels_;
  /// By vertex.
  std::vector<uint32_t> first_edge_;
  std::vector<State> states_;
  /// By edge.
  std::vector<uint32_t> next_edge_;
  std::vector<uint32_t> targets_;
  std::optional<size_t> edge_on_cycle_;
};

class GraphCheck {
 public:
  GraphCheck(const Graph& graph, Range vertices, const EdgeList& edges)
      : graph_(graph), vertices_(vertices), edges_(edges) {}

  std::optional<Breach> simple() const {
    for (size_t i = 0; i < edges_.size(); ++i) {
      if (edges_[i].first == edges_[i].second) return at_edge(i, "is a loop, but the graph must be simple");
    }
    // Where edges have a direction, one may come back the other way.
    const auto ends = [&](size_t i) { return graph_.is_directed() ? edges_[i] : ascending(edges_[i]); };
    if (const std::optional<size_t> repeat = first_repeat(edges_.size(), ends))
      return at_edge(*repeat, "appears twice, but the graph must be simple");
    return std::nullopt;
  }

  std::optional<Breach> connected() const {
    const Breach apart = at_end("the graph must be connected, but its edges do not reach every vertex");
    if (vertices_.count() > edges_.size() + 1) return apart;
    const auto size = static_cast<size_t>(vertices_.count());
    size_t parts = size;
    Components components(size);
    for (size_t i = 0; i < edges_.size(); ++i) {
      const auto [from, to] = edges_[i];
      if (from >= size || to >= size) return at_edge(i, "leaves the graph's vertices");
      if (components.join(from, to)) {
        --parts;
      } else if (graph_.tree) {
        return at_edge(i, "closes a cycle, but the graph must be a tree");
      }
    }
    return parts > 1 ? std::optional(apart) : std::nullopt;
  }

  std::optional<Breach> directed() const {
    Digraph digraph(edges_, vertices_.count());
    if (graph_.reachable && digraph.count_reachable() < vertices_.count())
      return at_end(fmt::format("every vertex must be reachable from {}, but some are not", vertices_.low));
    const std::optional<size_t> edge = graph_.acyclic ? digraph.find_cycle() : std::nullopt;
    if (edge) return at_edge(*edge, "lies on a cycle, but the graph must be a DAG");
    return std::nullopt;
  }

 private:
  /// An end below the first vertex has wrapped round.
  Value label(uint64_t end) const {
    return vertices_.low + (end < vertices_.count() ? Value{end} : Value{static_cast<int64_t>(end)});
  }

  Breach at_edge(size_t i, std::string_view fault) const {
    return {fmt::format("the edge {} {} {}", label(edges_[i].first), label(edges_[i].second), fault), i};
  }

  Breach at_end(std::string message) const {
    return {std::move(message), edges_.empty() ? std::nullopt : std::optional(edges_.size() - 1)};
  }

  const Graph& graph_;
  Range vertices_;
  const EdgeList& edges_;
};

}  // namespace

std::optional<Breach> check_graph(const Graph& graph, Range vertices, const EdgeList& edges) {
  const GraphCheck check(graph, vertices, edges);
  std::optional<Breach> breach;
  if (graph.simple) breach = check.simple();
  if (!breach && graph.connected) breach = check.connected();
  if (!breach && graph.is_directed()) breach = check.directed();
  return breach;
}

}  // namespace prejudge
