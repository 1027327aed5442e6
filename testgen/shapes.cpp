#include "testgen/shapes.h"

#include <numeric>

namespace prejudge {
namespace {

uint64_t tree_parent(uint64_t vertex, uint64_t vertices, uint64_t variant, Random& random) {
  switch (variant % 5) {
    case 0:
      return vertex - 1;
    case 1:
      return 0;
    case 2:
      return random.below(vertex);
    case 3:
      return (vertex - 1) / 2;
    default:
      return std::min(vertex - 1, vertices / 2);
  }
}

}  // namespace

std::vector<int64_t> edge_values(Range range) {
  std::vector<int64_t> values;
  if (range.empty()) return values;
  const auto add_around = [&](Wide centre) {
    if (centre < Wide{range.low} - 1 || centre > Wide{range.high} + 1) return;
    for (const int steps : {-1, 0, 1}) values.push_back(range.clamp(centre + Wide{steps} * range.step));
  };
  for (const int64_t centre : {range.low, range.high, int64_t{0}}) add_around(centre);
  for (const int sign : {1, -1}) {
    for (int bits = 1; bits < 64; ++bits) add_around(sign * (Wide{1} << bits));
    // Where a cube or a square passes 2^31, and a square 2^63.
    for (const int64_t root : {int64_t{1291}, int64_t{46341}, int64_t{3037000500}})
      add_around(Wide{sign} * root);
  }
  std::sort(values.begin(), values.end(),
            [](int64_t a, int64_t b) { return simplicity_rank(a) < simplicity_rank(b); });
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

int64_t mixed_value(Range range, Random& random) {
  const uint64_t kind = random.below(12);
  const Wide count = range.count();
  if (kind < 4) return range.at(random.below(count));
  if (kind == 4) {
    const Wide inward = random.below(std::min<Wide>(count, 3));
    return range.at(random.one_in(3) ? inward : count - 1 - inward);
  }
  const Wide origin = range.index_of(range.simplest());
  const bool down = origin > 0 && (origin == count - 1 || random.one_in(2));
  const Wide room = down ? origin + 1 : count - origin;
  const Wide distance = kind < 7 ? random.below(std::min<Wide>(room, 10)) : random.log_below(room);
  return range.at(down ? origin - distance : origin + distance);
}

int64_t Shape::value(Range range, uint64_t position, uint64_t total, Random& random) const {
  const Wide count = range.count();
  switch (kind_) {
    case kAllMax:
      return range.high;
    case kAllMin:
      return range.low;
    case kUniform:
      return range.at(random.below(count));
    case kAscending:
      return range.at((position * count + random.below(count)) / total);
    case kDescending:
      return range.at(((total - 1 - position) * count + random.below(count)) / total);
    case kAlternating:
      return (position + salt_) % 2 == 0 ? range.low : range.high;
    case kAllEqual:
    case kFewValues: {
      Random same(salt_, kind_ == kAllEqual ? 0 : random.below(3));
      return mixed_value(range, same);
    }
    default:
      return mixed_value(range, random);
  }
}

bool Shape::fill(const Variable& variable, Range range, uint64_t count, Random& random,
                 std::vector<int64_t>& values) const {
  if (count == 0) return true;
  if (range.count() < (variable.distinct ? count : 1)) return false;
  // Distinct values: draw from a shorter range, sort, and push each one up by its position.
  if (variable.distinct) range.high = range.at(range.count() - count);
  std::vector<int64_t> drawn(count);
  for (uint64_t i = 0; i < count; ++i) drawn[i] = value(range, i, count, random);
  if (variable.is_ordered()) {
    std::sort(drawn.begin(), drawn.end());
    for (uint64_t i = 0; i < count && variable.distinct; ++i)
      drawn[i] = static_cast<int64_t>(drawn[i] + Wide{i} * range.step);
    const bool free = variable.sorted == Variable::Sorted::kNo;
    if (free ? kind_ == kDescending : variable.sorted == Variable::Sorted::kDescending) {
      std::reverse(drawn.begin(), drawn.end());
    } else if (free && kind_ != kAscending) {
      random.shuffle(drawn);
    }
  }
  values.insert(values.end(), drawn.begin(), drawn.end());
  return true;
}

std::vector<Edge> make_graph(const GraphRules& rules, Range vertices, uint64_t count, uint64_t variant,
                             Random& random) {
  const auto size = static_cast<uint64_t>(std::min<Wide>(vertices.count(), INT64_MAX));
  std::vector<Edge> edges;
  std::set<Edge> present;
  const auto add = [&](uint64_t a, uint64_t b) {
    const Edge edge(std::min(a, b), std::max(a, b));
    if (!rules.simple || rules.tree || (a != b && present.insert(edge).second)) edges.push_back(edge);
  };
  const uint64_t spanned = rules.connected || variant % 5 < 2 ? std::min(size, count + 1) : 0;
  for (uint64_t vertex = 1; vertex < spanned; ++vertex)
    add(tree_parent(vertex, spanned, variant, random), vertex);
  while (edges.size() < count) {
    const uint64_t from = random.below(size);
    add(from, random.below(size));
  }
  // The first five variants keep their natural labels and order, in which a path is at its deepest.
  if (variant >= 5) {
    std::vector<int64_t> label(spanned);
    std::iota(label.begin(), label.end(), 0);
    random.shuffle(label);
    for (auto& [a, b] : edges) {
      for (int64_t* end : {&a, &b})
        *end = static_cast<uint64_t>(*end) < spanned ? label[static_cast<size_t>(*end)] : *end;
      if (random.one_in(2)) std::swap(a, b);
    }
    random.shuffle(edges);
  }
  for (auto& [a, b] : edges) std::tie(a, b) = Edge(vertices.at(a), vertices.at(b));
  return edges;
}

}  // namespace prejudge
