#include "testgen/generate/graphs.h"

#include <numeric>

#include "testgen/text/place_set.h"

namespace prejudge {
namespace {

enum class Tree { kPath, kStar, kRandom, kBinary, kBroom };
constexpr uint64_t kTrees = 5;

uint64_t parent_in(Tree tree, uint64_t vertex, uint64_t vertices, Random& random) {
  switch (tree) {
    case Tree::kPath:
      return vertex - 1;
    case Tree::kStar:
      return 0;
    case Tree::kRandom:
      return random.below(vertex);
    case Tree::kBinary:
      return (vertex - 1) / 2;
    default:
      return std::min(vertex - 1, vertices / 2);
  }
}

class GraphBuilder {
 public:
  GraphBuilder(const GraphRequest& request, Random& random)
      : request_(request), rules_(request.rules), random_(random) {
    edges_.reserve(request.edges);
    if (refuses_repeats()) present_ = PlaceSet(request.edges);
    const Edge longest{0, request.vertices - 1};
    runs_downward_ = rules_.acyclic && !rules_.reachable && request.vertices > 1 && !allows(longest) &&
                     allows(reversed(longest));
  }

  /// False if the rules leave it out.
  bool add(Edge edge) {
    const bool is_ordered_pair = rules_.reachable || (request_.has_distinct_edges && !rules_.simple);
    const bool keeps_direction = is_ordered_pair && !rules_.acyclic;
    if (!keeps_direction) edge = ascending(edge);
    if (runs_downward_) edge = reversed(edge);
    if (edge.first == edge.second && (rules_.simple || rules_.acyclic)) return false;
    const std::optional<Edge> written = as_allowed(edge);
    if (!written || !is_new(*written)) return false;
    edges_.add(*written);
    return true;
  }

  void add_tree(Tree tree, uint64_t vertices) {
    constexpr int kOtherParents = 20;
    for (uint64_t vertex = 1; vertex < vertices; ++vertex) {
      bool is_added = add({parent_in(tree, vertex, vertices, random_), vertex});
      // Where the ends are constrained, the likeliest parents are the nearest and the first.
      for (int attempt = 0; attempt < kOtherParents && !is_added; ++attempt) {
        const Tree other = std::array{Tree::kPath, Tree::kStar, Tree::kRandom}[std::min(attempt, 2)];
        is_added = add({parent_in(other, vertex, vertices, random_), vertex});
      }
    }
  }

  void fill_at_random() {
    // The last edge of a complete graph takes as many draws as the graph has edges.
    const auto most_misses = [&] { return 1000 + 40 * edges_.size(); };
    for (uint64_t misses = 0; edges_.size() < request_.edges && misses < most_misses();) {
      const uint64_t from = random_.below(request_.vertices);
      const uint64_t to = random_.below(request_.vertices);
      misses = add({from, to}) ? 0 : misses + 1;
    }
  }

  /// Renames the first `renamed` vertices, turns edges round and shuffles them, as far as the rules allow.
  void scramble(uint64_t renamed) {
    present_ = PlaceSet();
    const std::function<uint64_t(uint64_t)> label = make_labels(renamed);
    const auto rename = [&](Edge edge) { return Edge(label(edge.first), label(edge.second)); };
    const bool may_turn = !rules_.is_directed() && (!request_.has_distinct_edges || rules_.simple);
    const auto stays_allowed = [&](Edge edge) {
      return allows(rename(edge)) || (may_turn && allows(reversed(rename(edge))));
    };
    bool may_rename = true;
    for (size_t i = 0; i < edges_.size() && may_rename && request_.allows; ++i)
      may_rename = stays_allowed(edges_[i]);
    for (size_t i = 0; i < edges_.size(); ++i) {
      Edge edge = may_rename ? rename(edges_[i]) : edges_[i];
      if (may_turn && random_.one_in(2)) edge = reversed(edge);
      if (may_turn && !allows(edge)) edge = reversed(edge);
      edges_.set(i, edge);
    }
    random_.shuffle(edges_.size(), [&](size_t a, size_t b) {
      const Edge first = edges_[a];
      edges_.set(a, edges_[b]);
      edges_.set(b, first);
    });
  }

  size_t size() const { return edges_.size(); }
  EdgeList take() { return std::move(edges_); }

 private:
  bool allows(Edge edge) const { return !request_.allows || request_.allows(edge); }

  std::optional<Edge> as_allowed(Edge edge) const {
    if (allows(edge)) return edge;
    if (!rules_.is_directed() && allows(reversed(edge))) return reversed(edge);
    return std::nullopt;
  }

  bool refuses_repeats() const { return !rules_.tree && (rules_.simple || request_.has_distinct_edges); }

  bool is_new(Edge edge) {
    if (!refuses_repeats()) return true;
    const auto key_of = [&](Edge each) {
      return rules_.simple && !rules_.is_directed() ? ascending(each) : each;
    };
    const Edge key = key_of(edge);
    return present_.add(edges_.size(), PlaceSet::hash_of(key),
                        [&](size_t other) { return key_of(edges_[other]) == key; });
  }

  std::function<uint64_t(uint64_t)> make_labels(uint64_t renamed) {
    const uint64_t size = request_.vertices;
    if (rules_.acyclic && renamed < size && !rules_.reachable) {
      // Or the labels would give the order away. There may be too many vertices for a table.
      uint64_t factor = random_.below(size);
      while (std::gcd(factor, size) != 1) ++factor;
      const uint64_t shift = random_.below(size);
      return [=](uint64_t vertex) { return static_cast<uint64_t>((Wide{vertex} * factor + shift) % size); };
    }
    std::vector<uint64_t> labels(renamed);
    std::iota(labels.begin(), labels.end(), 0);
    random_.shuffle(labels);
    if (rules_.reachable && renamed > 0) std::iter_swap(labels.begin(), std::ranges::find(labels, 0));
    return [labels = std::move(labels)](uint64_t vertex) {
      return vertex < labels.size() ? labels[vertex] : vertex;
    };
  }

  const GraphRequest& request_;
  const Graph& rules_;
  Random& random_;
  /// Whether the edges of a DAG must lead from greater labels to lesser.
  bool runs_downward_ = false;
  EdgeList edges_;
  PlaceSet present_;
};

}  // namespace

EdgeList make_graph(const GraphRequest& request, uint64_t variant, Random& random) {
  const auto tree = static_cast<Tree>(variant % kTrees);
  const bool has_tree = request.rules.is_spanning() || tree == Tree::kPath || tree == Tree::kStar;
  const uint64_t spanned = has_tree ? std::min(request.vertices, request.edges + 1) : 0;
  GraphBuilder builder(request, random);
  builder.add_tree(tree, spanned);
  if (!request.rules.tree) builder.fill_at_random();
  // The first variants keep their natural labels and order, in which a path is at its deepest.
  if (variant >= kTrees) builder.scramble(spanned);
  return builder.take();
}

std::optional<EdgeList> make_layers(const GraphRequest& request, Random& random) {
  const uint64_t vertices =
      request.rules.is_spanning() ? request.vertices : std::min(request.vertices, request.edges / 2);
  if (vertices < 2 || request.edges < vertices) return std::nullopt;
  // Wide enough to take all the edges, since any others would be short cuts.
  const uint64_t width = request.edges / vertices + 1;
  GraphBuilder builder(request, random);
  for (uint64_t round = 0; round < width; ++round) {
    for (uint64_t vertex = 1; vertex < vertices && builder.size() < request.edges; ++vertex) {
      const uint64_t layer = (vertex - 1) / width;
      if (layer > 0) builder.add({1 + (layer - 1) * width + (vertex + round) % width, vertex});
      if (layer == 0 && round == 0) builder.add({0, vertex});
    }
  }
  builder.fill_at_random();
  if (builder.size() < request.edges) return std::nullopt;
  return builder.take();
}

std::optional<WeightedGraph> make_hub(const GraphRequest& request, Range weights, Random& random) {
  // The ways are vertices 1 to `ways`. The hub comes next, and its leaves after it.
  Wide most = std::min(request.edges / 3, request.vertices / 2);
  if (request.rules.is_spanning()) most = std::min<Wide>(most, Wide{request.edges} + 2 - request.vertices);
  if (most < 3 || weights.empty()) return std::nullopt;
  const auto ways = static_cast<uint64_t>(most);
  const uint64_t hub = ways + 1;
  const Wide rise = std::min<Wide>((weights.count() - 1) / 2, ways);
  GraphBuilder builder(request, random);
  WeightedGraph result;
  for (uint64_t way = 1; way <= ways; ++way) {
    // Each way is found later than the one before it, and ends sooner.
    const Wide lateness = rise * way / ways;
    if (!builder.add({0, way}) || !builder.add({way, hub})) return std::nullopt;
    result.weights.insert(result.weights.end(), {weights.at(lateness), weights.at(2 * (rise - lateness))});
  }
  const uint64_t leaves = request.vertices - hub - 1;
  for (uint64_t i = 0; 2 * ways + i < request.edges; ++i) {
    if (!builder.add({hub, hub + 1 + i % leaves})) break;
  }
  builder.fill_at_random();
  result.edges = builder.take();
  return result;
}

}  // namespace prejudge
