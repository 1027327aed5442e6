// The values, sequences and graphs that break solutions.
#pragma once

#include "testgen/format.h"
#include "testgen/random.h"

namespace prejudge {

/// The bounds and their neighbours, and the values around zero and around where number types give out.
std::vector<int64_t> edge_values(Range range);

/// A mix of uniform, log-uniform, small and extreme values, so that every magnitude appears.
int64_t mixed_value(Range range, Random& random);

/// How the values of one array, string or column relate to one another.
class Shape {
 public:
  enum Kind {
    kAllMax,
    kUniform,
    kAscending,
    kDescending,
    kAllMin,
    kAllEqual,
    kAlternating,
    kFewValues,
    kMixed,
    kKinds
  };
  Shape() = default;
  Shape(Kind kind, Random& random) : kind_(kind), salt_(random.next()) {}

  int64_t value(Range range, uint64_t position, uint64_t total, Random& random) const;

  /// Appends `count` values that keep the variable's `distinct` and `sorted`. False if there are too few.
  bool fill(const Variable& variable, Range range, uint64_t count, Random& random,
            std::vector<int64_t>& values) const;

 private:
  Kind kind_ = kUniform;
  uint64_t salt_ = 0;
};

using Edge = std::pair<int64_t, int64_t>;

/// A path, a star, a random tree, a binary tree or a broom, by `variant`, plus random edges.
/// `count` must be among possible_edge_counts().
std::vector<Edge> make_graph(const GraphRules& rules, Range vertices, uint64_t count, uint64_t variant,
                             Random& random);

}  // namespace prejudge
