#include "testgen/generate/shapes.h"
#include "testgen/shrink/reductions.h"

namespace prejudge {
namespace {

/// In steps from the simplest value, where the present one is `span` away.
std::vector<Wide> distances_to_try(Wide span, Rungs rungs) {
  constexpr int kPoints = 1000;
  std::vector<Wide> distances{0, 1, 2, span};
  // A bisection on the bits, whose steps recur from round to round and so are not run twice.
  for (Wide bit = 1; bit <= span; bit *= 2) {
    if ((span & bit) != 0) distances.insert(distances.end(), {span - bit, (span - bit) | (bit - 1)});
  }
  if (rungs == Rungs::kFew) return distances;
  for (int i = 1; i <= kPoints; ++i) distances.insert(distances.end(), {i, span - i, span * i / kPoints});
  for (Wide gap = kPoints; gap < span; gap += gap / 50) distances.insert(distances.end(), {gap, span - gap});
  return distances;
}

}  // namespace

Values ladder(Range range, Value value, Rungs rungs) {
  const Value origin = range.simplest();
  const Wide span = magnitude(value - origin) / range.step;
  const int own_side = value > origin ? 1 : -1;
  Values values;
  if (rungs == Rungs::kThousands) values = edge_values(range);
  for (const Wide distance : distances_to_try(span, rungs)) {
    values.push_back(origin + own_side * distance * range.step);
    const bool try_other_side = rungs == Rungs::kThousands || distance <= 2 || distance == span;
    if (try_other_side) values.push_back(origin - own_side * distance * range.step);
  }
  std::erase_if(values, [&](Value candidate) {
    return !range.contains(candidate) || !is_simpler_value(candidate, value);
  });
  sort_unique(values, is_simpler_value);
  return values;
}

}  // namespace prejudge
