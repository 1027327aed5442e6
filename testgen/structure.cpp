#include "testgen/structure.h"

#include <numeric>

#include "common/text.h"

namespace prejudge {
namespace {

/// The earliest position whose key has appeared before.
template <class Key>
std::optional<size_t> first_repeat(size_t count, Key key) {
  std::vector<size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) { return key(a) < key(b); });
  std::optional<size_t> first;
  for (size_t i = 1; i < count; ++i) {
    if (key(order[i]) == key(order[i - 1])) first = std::min(order[i], first.value_or(count));
  }
  return first;
}

class Components {
 public:
  explicit Components(size_t count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }
  size_t find(size_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }
  bool join(size_t a, size_t b) {
    const size_t root = find(b);
    return std::exchange(parent_[find(a)], root) != root;
  }

 private:
  std::vector<size_t> parent_;
};

}  // namespace

std::optional<Breach> check_order(const Variable& variable, std::span<const int64_t> values) {
  const auto shown = [&](size_t i) { return format_scaled(values[i], variable.decimals); };
  const bool ascending = variable.sorted == Variable::Sorted::kAscending;
  for (size_t i = 1; i < values.size() && variable.sorted != Variable::Sorted::kNo; ++i) {
    if (ascending ? values[i] < values[i - 1] : values[i] > values[i - 1]) {
      return Breach{i, fmt::format("{} must be sorted {}, but {} follows {}", variable.name,
                                   ascending ? "ascending" : "descending", shown(i), shown(i - 1))};
    }
  }
  if (!variable.distinct) return std::nullopt;
  const std::optional<size_t> repeat = first_repeat(values.size(), [&](size_t i) { return values[i]; });
  if (!repeat) return std::nullopt;
  return Breach{*repeat,
                fmt::format("{} must be distinct, but {} appears twice", variable.name, shown(*repeat))};
}

Range possible_edge_counts(const GraphRules& rules, Range vertices) {
  const Wide count = std::min<Wide>(vertices.count(), INT32_MAX);
  const auto spanning = static_cast<int64_t>(std::max<Wide>(count - 1, 0));
  if (rules.tree) return {spanning, spanning};
  return {rules.connected ? spanning : 0, rules.simple ? static_cast<int64_t>(count * spanning / 2)
                                          : count > 0  ? INT64_MAX
                                                       : 0};
}

std::optional<Breach> check_graph(const GraphRules& rules, Range vertices, std::span<const int64_t> from,
                                  std::span<const int64_t> to) {
  const size_t edges = from.size();
  const auto at_edge = [&](size_t i, std::string_view fault) {
    return Breach{i, fmt::format("the edge {} {} {}", from[i], to[i], fault)};
  };
  if (rules.simple) {
    for (size_t i = 0; i < edges; ++i) {
      if (from[i] == to[i]) return at_edge(i, "is a loop, but the graph must be simple");
    }
    const auto ends = [&](size_t i) { return std::pair(std::min(from[i], to[i]), std::max(from[i], to[i])); };
    if (const std::optional<size_t> repeat = first_repeat(edges, ends))
      return at_edge(*repeat, "appears twice, but the graph must be simple");
  }
  if (!rules.connected) return std::nullopt;
  const Breach apart{edges == 0 ? 0 : edges - 1,
                     "the graph must be connected, but its edges do not reach every vertex"};
  if (vertices.count() > edges + 1) return apart;
  auto left = static_cast<size_t>(vertices.count());
  Components components(left);
  for (size_t i = 0; i < edges; ++i) {
    if (!vertices.contains(from[i]) || !vertices.contains(to[i]))
      return at_edge(i, "leaves the graph's vertices");
    if (components.join(static_cast<size_t>(from[i] - vertices.low),
                        static_cast<size_t>(to[i] - vertices.low))) {
      --left;
    } else if (rules.tree) {
      return at_edge(i, "closes a cycle, but the graph must be a tree");
    }
  }
  return left > 1 ? std::optional(apart) : std::nullopt;
}

}  // namespace prejudge
